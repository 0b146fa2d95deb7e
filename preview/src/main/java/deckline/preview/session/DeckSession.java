package deckline.preview.session;

import deckline.engine.cipher.OledFrame;
import deckline.engine.deck.Deck;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.engine.display.Frame;
import deckline.engine.display.Phosphor;
import deckline.engine.symbols.SymbolTable;
import deckline.preview.session.DeckStatus.Phase;
import deckline.psg.output.AudioOut;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/**
 * The live deck, as the window sees it. Each method only says what the deck should be showing, and returns at once; a
 * worker gets it there, and a newer wish cancels an older one. Use it from one thread, that of its executor.
 */
public final class DeckSession implements AutoCloseable {
    private static final int MAX_BRANCHES = 12;

    /** Slow enough to follow a solution as it is played. */
    private static final int WATCH_PACE_MS = 220;

    private final Executor ui;
    private final AudioOut audio;
    private final DeckWorker worker;
    private final ObjectProperty<@Nullable CartImage> cart = new SimpleObjectProperty<>();
    private final ObjectProperty<Timeline> timeline = new SimpleObjectProperty<>(Timeline.EMPTY);
    private final ObjectProperty<Frame> frame = new SimpleObjectProperty<>(Frame.BLANK);
    private final ObjectProperty<Phosphor> phosphor = new SimpleObjectProperty<>(Phosphor.AMBER);
    private final ObjectProperty<OledFrame> oled = new SimpleObjectProperty<>(OledFrame.BLANK);
    private final ObjectProperty<DeckStatus> status = new SimpleObjectProperty<>(DeckStatus.EMPTY);
    private final ObservableList<Timeline> branches = FXCollections.observableArrayList();
    private final ObservableList<Timeline> readOnlyBranches = FXCollections.unmodifiableObservableList(branches);
    private @Nullable Plan plan;
    private boolean profiling;

    /** @param ui where the properties change: {@code Platform::runLater} in a window */
    public DeckSession(AudioOut audio, Executor ui) {
        this.ui = ui;
        this.audio = audio;
        worker = new DeckWorker(audio, (forPlan, report) -> ui.execute(() -> show(forPlan, report)));
    }

    /** Puts in a new build of the cart, and replays the keys pressed so far. */
    public void load(CartImage rebuilt) {
        load(rebuilt, timeline().launch());
    }

    /** The same, where the edit has also changed the launch, as when the mission has moved in its cart. */
    public void load(CartImage rebuilt, Launch launch) {
        cart.set(rebuilt);
        replay(timeline().with(launch));
    }

    /** Starts a new run, and goes straight to the end of the given inputs. */
    public void start(CartImage image, Launch launch, List<Input> inputs) {
        branches.clear();
        cart.set(image);
        request(Timeline.of(launch, inputs), inputs.isEmpty() ? Plan.BOOT : inputs.size(), 0);
    }

    /** Starts a new run, hurries through so many inputs, and plays the rest at a pace that can be followed. */
    public void watch(CartImage image, Launch launch, List<Input> inputs, int from) {
        branches.clear();
        cart.set(image);
        request(Timeline.of(launch, inputs), from == 0 ? Plan.BOOT : from, WATCH_PACE_MS);
    }

    /** Starts again with no keys. The run so far is kept as a branch. */
    public void restart() {
        keepBranch();
        request(Timeline.of(timeline().launch(), List.of()), Plan.BOOT, 0);
    }

    /** Replays the keys so far from another launch. Under a new seed, the opponent thinks again. */
    public void relaunch(Launch launch) {
        Timeline run = timeline();
        boolean reseeded = launch.seed() != run.launch().seed();
        replay(
                reseeded
                        ? Timeline.of(launch, run.at(Integer.MAX_VALUE).inputs())
                                .at(run.position())
                        : run.with(launch));
    }

    public void eject() {
        branches.clear();
        cart.set(null);
        request(Timeline.EMPTY, 0, 0);
    }

    /** Plays an input. In the middle of the timeline this branches, and what lay ahead is kept. */
    public void send(Input input) {
        if (plan == null || status().phase() == Phase.FAULTED) {
            return;
        }
        Timeline from = timeline().at(position());
        if (!from.isAtEnd()) {
            keepBranch();
        }
        if (status().phase() == Phase.DIVERGED) {
            // The reply on the screen is a new one, so the recorded one is forgotten.
            from = from.at(from.position() - 1)
                    .then(from.steps().get(from.position() - 1).input());
        }
        request(from.then(input), isWatching() ? from.position() : Math.min(plan.liveFrom(), from.position()), 0);
    }

    /** Goes to the moment after that many inputs. */
    public void seek(int position) {
        replay(timeline().at(position));
    }

    /** Goes that many inputs on from what the deck shows, or back if it is negative. */
    public void step(int inputs) {
        seek(position() + inputs);
    }

    /** The timeline's position, unless the deck is showing its way there or has stopped short of it. */
    public int position() {
        Phase phase = status().phase();
        boolean behind = isWatching() || phase == Phase.FAULTED || phase == Phase.DIVERGED;
        return Math.min(timeline().position(), behind ? status().position() : Integer.MAX_VALUE);
    }

    /** Plays on from the position, or from the start if it is at the end, at a pace that can be followed. */
    public void resume() {
        Timeline whole = timeline().at(Integer.MAX_VALUE);
        if (timeline().isAtEnd()) {
            request(Timeline.of(whole.launch(), whole.inputs()), Plan.BOOT, WATCH_PACE_MS);
        } else {
            request(whole, timeline().position(), WATCH_PACE_MS);
        }
    }

    /** Whether inputs are being played at a watching pace. */
    public boolean isWatching() {
        return plan != null && plan.paceMs() > 0 && status().phase() == Phase.REPLAYING;
    }

    /** Returns to one of the {@link #branches}, and keeps the present run in its place. */
    public void switchTo(Timeline branch) {
        branches.remove(branch);
        keepBranch();
        replay(branch);
    }

    /**
     * Puts a question to the deck, on the deck's thread, once it has caught up. The answer comes on this session's thread,
     * and never if there is no cart. Whatever the question draws is shown.
     */
    public <T> void ask(BiFunction<Deck, SymbolTable, T> question, Consumer<? super T> answer) {
        worker.ask((deck, symbols) -> {
            try {
                T value = question.apply(deck, symbols);
                ui.execute(() -> answer.accept(value));
            } catch (RuntimeException bug) {
                // The window reports it, and the deck's thread lives on.
                ui.execute(() -> {
                    throw bug;
                });
            }
        });
    }

    /** Whether each status carries a profile. Turning it on replays the run, so as to count all of it. */
    public void setProfiling(boolean on) {
        if (profiling != on) {
            profiling = on;
            replay(timeline());
        }
    }

    public Optional<CartImage> cart() {
        return Optional.ofNullable(cart.get());
    }

    public ReadOnlyObjectProperty<@Nullable CartImage> cartProperty() {
        return cart;
    }

    /** The launch and the inputs: all that is needed to play this run again. */
    public Timeline timeline() {
        return timeline.get();
    }

    public ReadOnlyObjectProperty<Timeline> timelineProperty() {
        return timeline;
    }

    public DeckStatus status() {
        return status.get();
    }

    /** Invalidated after every input and every rebuild. */
    public ReadOnlyObjectProperty<DeckStatus> statusProperty() {
        return status;
    }

    public ReadOnlyObjectProperty<Frame> frameProperty() {
        return frame;
    }

    public ReadOnlyObjectProperty<OledFrame> oledProperty() {
        return oled;
    }

    /** Runs that were left by a restart or by branching, the latest first. */
    public ObservableList<Timeline> branches() {
        return readOnlyBranches;
    }

    /** The colour in which frames are shown and saved. */
    public ObjectProperty<Phosphor> phosphorProperty() {
        return phosphor;
    }

    public AudioOut audio() {
        return audio;
    }

    @Override
    public void close() {
        worker.close();
    }

    private void keepBranch() {
        if (!timeline().steps().isEmpty()) {
            branches.add(0, timeline().at(Integer.MAX_VALUE));
            branches.remove(Math.min(branches.size(), MAX_BRANCHES), branches.size());
        }
    }

    private void replay(Timeline wanted) {
        request(wanted, wanted.position(), 0);
    }

    private void request(Timeline wanted, int liveFrom, int paceMs) {
        plan = cart().map(image -> new Plan(image, wanted, liveFrom, paceMs, profiling))
                .orElse(null);
        worker.follow(plan);
        timeline.set(wanted);
        if (plan == null) {
            frame.set(Frame.BLANK);
            oled.set(OledFrame.BLANK);
            status.set(DeckStatus.EMPTY);
        } else if (status().phase() != Phase.READY) {
            status.set(status().replaying());
        }
    }

    private void show(Plan forPlan, DeckWorker.Report report) {
        if (plan == null || !plan.continues(forPlan)) {
            return;
        }
        oled.set(report.oled());
        if (report.frame() != null) {
            frame.set(report.frame());
        }
        if (report.status() != null) {
            status.set(report.status());
        }
    }
}
