package deckline.preview.session;

import deckline.engine.cipher.OledFrame;
import deckline.engine.deck.CartFault;
import deckline.engine.deck.Deck;
import deckline.engine.deck.DeckListener;
import deckline.engine.deck.Engine;
import deckline.engine.display.Frame;
import deckline.engine.form.Form;
import deckline.engine.probe.Profiler;
import deckline.engine.probe.Replies;
import deckline.engine.probe.Speeches;
import deckline.engine.symbols.SymbolTable;
import deckline.preview.session.DeckStatus.Phase;
import deckline.preview.session.DeckWorker.Report;
import deckline.psg.output.AudioOut;
import deckline.psg.track.SoundCall;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One deck on its way through a plan. The worker's lock guards {@code plan} and {@code taken}, which say where it is
 * going; the rest belongs to the worker's thread.
 */
final class Run implements DeckListener {
    /** A long replay shows its first frame this soon, and then one at each interval. */
    private static final int FIRST_GLIMPSE_MS = 15;

    private static final int GLIMPSE_MS = 120;

    /** With so few steps left, a glimpse would only flicker. */
    private static final int NEARLY_THERE = 1;

    private final DeckWorker worker;
    private final AudioOut audio;
    private final Deck deck;
    private final Replies replies;
    private final Profiler profiler;
    private Plan plan;
    private int taken = Plan.BOOT;
    private volatile boolean cancelled;
    private boolean reported;
    private boolean live;
    private boolean diverged;
    private @Nullable String fault;
    private List<CartFault.Frame> frames = List.of();
    private long nextGlimpse = now() + FIRST_GLIMPSE_MS;
    private long clockRead = now();
    private OledFrame oledShown = OledFrame.BLANK;

    Run(DeckWorker worker, AudioOut audio, Plan plan) {
        this.worker = worker;
        this.audio = audio;
        this.plan = plan;
        deck = new Deck(
                plan.cart().container(), plan.cart().profile(), plan.timeline().launch(), Engine.METERED, this);
        profiler = new Profiler(plan.cart().symbols());
        replies = new Replies(deck, plan.cart().symbols());
        Speeches.transcribe(deck, plan.cart().symbols(), () -> taken);
    }

    /** A deck that has loaded this cart's code but not its data, and so is ready for the next edit. */
    Run spare() {
        Run spare = new Run(worker, audio, plan);
        spare.deck.preload(plan.cart().symbols().code());
        return spare;
    }

    boolean wantsSpare() {
        return fault == null && !plan.cart().symbols().code().isEmpty();
    }

    /** Whether this spare can start the plan, in which case it now has. */
    boolean takesOn(Plan wanted) {
        nextGlimpse = now() + FIRST_GLIMPSE_MS;
        clockRead = now();
        boolean fits = !wanted.profiling()
                && wanted.timeline().launch().equals(plan.timeline().launch())
                && wanted.cart().profile().equals(plan.cart().profile())
                && wanted.cart().symbols().equals(plan.cart().symbols())
                && deck.exchange(wanted.cart().container());
        plan = wanted;
        return fits;
    }

    boolean leadsTo(Plan wanted) {
        boolean restarts =
                wanted.liveFrom() == Plan.BOOT && wanted.timeline().steps().isEmpty();
        return !restarts && wanted.passesThrough(plan, Math.max(0, taken));
    }

    Run aimedAt(Plan wanted) {
        plan = wanted;
        reported = false;
        return this;
    }

    void cancel() {
        cancelled = true;
        deck.cancel();
    }

    boolean isSettled() {
        return reported && !hasStepsLeft();
    }

    /** The next thing to do, which is done outside the worker's lock. */
    Runnable nextMove() {
        if (!hasStepsLeft()) {
            return this::settle;
        }
        int index = taken++;
        return () -> play(index);
    }

    void answer(BiConsumer<Deck, SymbolTable> question) {
        live = true;
        Frame before = deck.frame();
        question.accept(deck, plan.cart().symbols());
        if (!before.equals(deck.frame())) {
            report(null);
        }
    }

    void idle() {
        keepTime();
        if (!deck.voice().frame().equals(oledShown)) {
            oledShown = deck.voice().frame();
            worker.report(plan, new Report(null, oledShown, null));
        }
    }

    @Override
    public void presented() {
        if (live) {
            report(null);
            // A key that is already waiting cuts the animation short.
            if (plan.paceMs() > 0 || !hasStepsLeft()) {
                worker.pause(plan.cart().profile().timing().frameMs());
            }
            clockRead = now();
        }
    }

    @Override
    public void sounded(SoundCall call) {
        if (live && !cancelled) {
            audio.send(worker, deck.sound(), call);
        }
    }

    private boolean hasStepsLeft() {
        return fault == null && !diverged && taken < plan.timeline().position();
    }

    private void play(int index) {
        live = index >= plan.liveFrom();
        try {
            Runnable move = index == Plan.BOOT
                    ? this::boot
                    : () -> play(plan.timeline().steps().get(index));
            if (plan.profiling()) {
                profiler.measure(deck, move);
            } else {
                move.run();
            }
        } catch (CartFault stopped) {
            fault = stopped.describe(plan.cart().symbols());
            frames = stopped.frames(plan.cart().symbols());
        } catch (RuntimeException bug) {
            // Cancelling raises too, but a cancelled run is never heard from again.
            fault = "the emulated deck failed: " + bug;
        }
        if (!hasStepsLeft()) {
            settle();
        } else if (live || (now() >= nextGlimpse && plan.timeline().position() - taken > NEARLY_THERE)) {
            nextGlimpse = now() + GLIMPSE_MS;
            report(status(Phase.REPLAYING));
            worker.pause(live ? plan.paceMs() : 0);
        }
    }

    private void boot() {
        if (live) {
            audio.stop(worker);
        }
        deck.boot();
    }

    private void play(Step step) {
        Optional<Form> recorded = step.replies();
        recorded.ifPresent(replies::offer);
        if (live) {
            keepTime();
            deck.send(step.input());
        } else {
            deck.play(step.input());
        }
        diverged = replies.withdraw();
        if (recorded.isEmpty()) {
            replies.made().ifPresent(step::record);
        }
    }

    private void settle() {
        reported = true;
        report(status(fault != null ? Phase.FAULTED : diverged ? Phase.DIVERGED : Phase.READY));
        if (cancelled) {
            return;
        }
        if (fault != null) {
            audio.stop(worker);
        } else if (!live && audio.isOwner(worker)) {
            audio.follow(worker, deck.sound());
        }
    }

    private DeckStatus status(Phase phase) {
        return new DeckStatus(
                phase,
                taken,
                deck.lastCost(),
                deck.result().orElse(null),
                fault,
                frames,
                deck.warnings(),
                deck.gestureKeys(),
                plan.profiling() ? profiler.rows() : List.of());
    }

    private void report(@Nullable DeckStatus status) {
        if (!cancelled) {
            oledShown = deck.voice().frame();
            worker.report(plan, new Report(deck.frame(), oledShown, status));
        }
    }

    private void keepTime() {
        long time = now();
        deck.pass(time - clockRead);
        clockRead = time;
    }

    private static long now() {
        return System.nanoTime() / 1_000_000;
    }
}
