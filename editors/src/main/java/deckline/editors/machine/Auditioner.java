package deckline.editors.machine;

import static java.util.Objects.requireNonNull;

import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.event.Signals;
import deckline.content.machine.Cue;
import deckline.content.machine.Machine;
import deckline.content.machine.Part;
import deckline.content.machine.State;
import deckline.content.machine.Step;
import deckline.content.machine.Transition;
import deckline.content.machine.Voice;
import deckline.content.machine.rules.MachineKind;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.job.Job;
import deckline.editors.sound.Listening;
import deckline.engine.deck.DeckListener;
import deckline.exporters.machine.Audition;
import deckline.exporters.machine.Move;
import deckline.preview.session.DeckSession;
import deckline.psg.output.AudioOut;
import deckline.psg.track.SoundCall;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.LongProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Plays the edited machine through the studio's output, and knows which state is sounding, here or on the deck. After
 * an edit it makes the same moves on the new machine, so the music carries on from the same moment.
 */
final class Auditioner {
    /** Past this many moves, an edit starts again from the present state. */
    private static final int MOST_REPLAYED = 400;

    private static final long GAP_BEFORE_REPEAT_MILLIS = 400;

    private final EditorContext<Machine> context;
    private final AudioOut audio;
    private final Job build;
    private final Map<String, Integer> values = new LinkedHashMap<>();
    private final List<Move> moves = new ArrayList<>();
    private final List<Runnable> waiting = new ArrayList<>();
    private final BooleanProperty playing = new SimpleBooleanProperty();
    private final BooleanProperty looping = new SimpleBooleanProperty();
    private final ObjectProperty<Optional<String>> live = new SimpleObjectProperty<>(Optional.empty());
    private final LongProperty elapsed = new SimpleLongProperty(-1);
    private final Timeline ticker = new Timeline(new KeyFrame(Duration.millis(33), event -> tick()));
    private final ChangeListener<Object> onDeck = (value, before, now) -> followDeck();
    private @Nullable Audition audition;
    private boolean replaying;
    private long movedUpTo;

    /** What was last started by hand, while nothing has replaced it. */
    private @Nullable Move solo;

    private long soloStart;
    private UnaryOperator<Machine> narrowing = machine -> machine;

    Auditioner(EditorContext<Machine> context) {
        this.context = context;
        audio = context.bench().audio();
        build = context.job("Compiling the machine");
        ticker.setCycleCount(Animation.INDEFINITE);
        context.project().addListener((value, before, now) -> rebuild());
        context.showing().addListener((value, before, now) -> watchDeck(now));
        rebuild();
    }

    Signals signals() {
        return MachineKind.signals(context.project().getValue(), context.ref().id());
    }

    ObservableValue<Boolean> playing() {
        return playing;
    }

    /** Whether a state or cue that was started by hand starts again when it has played through. */
    BooleanProperty looping() {
        return looping;
    }

    /** The id of the state that is sounding. */
    ObservableValue<Optional<String>> live() {
        return live;
    }

    /** Changes on every frame while a part that was started by hand plays. */
    ObservableValue<Number> progress() {
        return elapsed;
    }

    /** How far a part has got in milliseconds, or -1 if it is not the one that was started by hand. */
    long elapsed(Part part) {
        return moveFor(part).equals(solo) ? elapsed.get() : -1;
    }

    /** All that has been done since a state was last started by hand. */
    List<Move> walk() {
        catchUp();
        return List.copyOf(moves);
    }

    int value(String name) {
        return values.getOrDefault(name, 0);
    }

    void play(Part part) {
        play(part, 0);
    }

    /** A state can be joined part of the way through. */
    void play(Part part, long fromMillis) {
        make(moveFor(part), fromMillis);
    }

    /** From now on, what is played is the edited machine after this change. */
    void narrow(UnaryOperator<Machine> change) {
        narrowing = change;
        rebuild();
    }

    void assign(String name, int number) {
        values.put(name, number);
        if (playing.get()) {
            make(new Move.Assign(name, number));
        }
    }

    void make(Move move) {
        make(move, 0);
    }

    private void make(Move move, long skipped) {
        if (audition == null || build.running().get()) {
            waiting.add(() -> make(move, skipped));
            return;
        }
        catchUp();
        if (move instanceof Move.Enter enter) {
            begin(enter, skipped == 0, skipped);
        } else {
            if (!playing.get()) {
                // Only the move itself should be heard, and not the start state's opening before it.
                context.get().stateIds().stream().findFirst().ifPresent(id -> begin(new Move.Enter(id), false, 0));
            }
            perform(move);
        }
        if (!(move instanceof Move.Assign)) {
            solo = move instanceof Move.Raise ? null : move;
            soloStart = now() - skipped;
        }
        playing.set(true);
        live.set(requireNonNull(audition).state());
        ticker.play();
        tick();
    }

    void stop() {
        waiting.clear();
        audio.stop(this);
        playing.set(false);
        solo = null;
        elapsed.set(-1);
        ticker.stop();
        live.set(Optional.empty());
    }

    /** Sounds a step alone, as a piano key does. While the machine plays, edits are heard in their place instead. */
    void touch(Step step, int channel) {
        if (!playing.get()) {
            Listening.step(
                    audio,
                    this,
                    context.get(),
                    MachineKind.clock(context.project().getValue()),
                    step,
                    channel);
        }
    }

    void close() {
        watchDeck(false);
    }

    private void begin(Move.Enter enter, boolean heard, long skipped) {
        moves.clear();
        movedUpTo = now();
        replaying = !heard;
        perform(enter);
        values.forEach((name, number) -> perform(new Move.Assign(name, number)));
        perform(new Move.Wait(skipped));
        replaying = false;
        if (!playing.get() || !heard) {
            audio.follow(this, requireNonNull(audition).player());
        }
    }

    private void perform(Move move) {
        if (move instanceof Move.Wait more && moves.get(moves.size() - 1) instanceof Move.Wait waited) {
            moves.set(moves.size() - 1, new Move.Wait(waited.millis() + more.millis()));
        } else {
            moves.add(move);
        }
        requireNonNull(audition).make(move);
    }

    private void catchUp() {
        long waited = now() - movedUpTo;
        if (playing.get() && waited > 0) {
            movedUpTo += waited;
            perform(new Move.Wait(waited));
        }
    }

    private void rebuild() {
        Project project = context.project().getValue().with(context.ref(), narrowing.apply(context.get()));
        DeckListener output = new DeckListener() {
            @Override
            public void sounded(SoundCall call) {
                if (!replaying) {
                    audio.send(Auditioner.this, requireNonNull(audition).player(), call);
                }
            }
        };
        build.start(progress -> new Audition(project, context.ref().id(), output), this::adopt);
    }

    private void adopt(Audition next) {
        catchUp();
        Optional<String> state = live.get();
        audition = next;
        if (playing.get() && moves.size() > MOST_REPLAYED && state.isPresent()) {
            begin(new Move.Enter(state.get()), true, 0);
        } else if (playing.get() && audio.isOwner(this)) {
            replaying = true;
            moves.forEach(next::make);
            replaying = false;
            audio.follow(this, next.player());
            live.set(next.state());
        }
        List<Runnable> due = List.copyOf(waiting);
        waiting.clear();
        due.forEach(Runnable::run);
    }

    private void tick() {
        if (!audio.isOwner(this)) {
            stop();
            followDeck();
            return;
        }
        Move repeated = solo;
        elapsed.set(repeated == null ? -1 : now() - soloStart);
        if (repeated instanceof Move.Enter enter) {
            live.set(timedState(enter.state()));
        }
        if (repeated != null && looping.get() && waiting.isEmpty() && elapsed.get() >= passMillis(repeated)) {
            make(repeated);
        }
    }

    /** The cart cannot tell when a timer runs out, but the studio has a clock. */
    private Optional<String> timedState(String first) {
        Machine machine = context.get();
        String id = first;
        long ticks = elapsed.get() / Math.max(1, machine.tickMs());
        for (Optional<Transition> timer = machine.timerOf(id); timer.isPresent(); timer = machine.timerOf(id)) {
            ticks -= machine.ticks(timer.map(Transition::after).orElseThrow());
            if (ticks < 0) {
                break;
            }
            id = timer.get().to();
        }
        return Optional.of(id);
    }

    /** Once through the part's steps. One that does not loop by itself is given a breath before it comes again.
     * A song is never started again: it loops in its own track.
     */
    private long passMillis(Move move) {
        Machine machine = context.get();
        List<Part> parts = Stream.<Part>concat(machine.states().stream(), machine.cues().stream())
                .filter(part -> moveFor(part).equals(move))
                .toList();
        if (parts.stream().anyMatch(part -> part instanceof State state && state.song() != null)) {
            return Long.MAX_VALUE;
        }
        List<Voice> voices =
                parts.stream().flatMap(part -> part.voices().stream()).toList();
        long ticks = voices.stream()
                .mapToLong(voice -> voice.steps().stream()
                        .mapToLong(step -> machine.ticks(step.seconds()))
                        .sum())
                .max()
                .orElse(0);
        boolean loops = move instanceof Move.Enter && voices.stream().anyMatch(voice -> voice.loop() != null);
        return Math.max(1, ticks * machine.tickMs()) + (loops ? 0 : GAP_BEFORE_REPEAT_MILLIS);
    }

    private void watchDeck(boolean showing) {
        ObservableValue<?> status = context.bench().deck().session().statusProperty();
        status.removeListener(onDeck);
        if (showing) {
            status.addListener(onDeck);
            followDeck();
        } else {
            stop();
        }
    }

    private void followDeck() {
        DeckSession session = context.bench().deck().session();
        boolean ours = context.bench()
                .deck()
                .request()
                .getValue()
                .flatMap(request -> context.project().getValue().find(Cart.class, request.cartId()))
                .filter(cart -> context.ref().id().equals(cart.machine()))
                .isPresent();
        if (ours) {
            session.ask(Audition::stateOf, state -> {
                List<String> ids = context.get().stateIds();
                if (!playing.get()) {
                    live.set(state.stream()
                            .filter(index -> index < ids.size())
                            .mapToObj(ids::get)
                            .findFirst());
                }
            });
        } else if (!playing.get()) {
            live.set(Optional.empty());
        }
    }

    private static Move moveFor(Part part) {
        return part instanceof Cue ? new Move.Strike(part.id()) : new Move.Enter(part.id());
    }

    private static long now() {
        return System.nanoTime() / 1_000_000;
    }
}
