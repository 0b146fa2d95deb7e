package deckline.preview.session;

import deckline.engine.cipher.OledFrame;
import deckline.engine.deck.Deck;
import deckline.engine.display.Frame;
import deckline.engine.symbols.SymbolTable;
import deckline.psg.output.AudioOut;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The deck's thread. It works towards the latest plan, answers questions, and keeps the OLED's clock going. */
final class DeckWorker implements AutoCloseable {
    /** The OLED fades in 120 ms, so this gives it three steps. */
    private static final int IDLE_TICK_MS = 40;

    /** What has changed: a null part has not. */
    record Report(
            @Nullable Frame frame, OledFrame oled, @Nullable DeckStatus status) {}

    private final AudioOut audio;
    private final BiConsumer<Plan, Report> reports;
    private final Thread thread = new Thread(this::work, "deck");

    /** Only the worker's thread touches it. */
    private @Nullable Run spare;

    // Guarded by this.
    private final Queue<BiConsumer<Deck, SymbolTable>> questions = new ArrayDeque<>();
    private @Nullable Plan plan;
    private long plansGiven;
    private long plansTaken;
    private @Nullable Run run;
    private boolean closed;

    DeckWorker(AudioOut audio, BiConsumer<Plan, Report> reports) {
        this.audio = audio;
        this.reports = reports;
        thread.setDaemon(true);
    }

    synchronized void follow(@Nullable Plan wanted) {
        plan = wanted;
        plansGiven++;
        if (run != null && (wanted == null || !run.leadsTo(wanted))) {
            run.cancel();
            run = null;
        }
        if (wanted == null) {
            audio.stop(this);
        }
        wake();
    }

    synchronized void ask(BiConsumer<Deck, SymbolTable> question) {
        questions.add(question);
        wake();
    }

    @Override
    public synchronized void close() {
        closed = true;
        follow(null);
    }

    void report(Plan forPlan, Report report) {
        reports.accept(forPlan, report);
    }

    /** Waits that long, unless a newer plan comes first. */
    synchronized void pause(long millis) {
        long end = System.nanoTime() + millis * 1_000_000;
        for (long left = millis; left > 0 && plansTaken == plansGiven; left = (end - System.nanoTime()) / 1_000_000) {
            sleep(left);
        }
    }

    private void wake() {
        if (thread.getState() == Thread.State.NEW) {
            thread.start();
        }
        notifyAll();
    }

    private void work() {
        for (boolean working = true; working; ) {
            try {
                Runnable job = nextJob();
                working = job != null;
                if (job != null) {
                    job.run();
                }
            } catch (RuntimeException | StackOverflowError | OutOfMemoryError | LinkageError | AssertionError failure) {
                giveUp(failure);
            }
        }
    }

    /** Shows the failure as the plan's fault. The next plan starts on a new deck. */
    private synchronized void giveUp(Throwable failure) {
        spare = null;
        run = null;
        audio.stop(this);
        if (plan != null && plansTaken == plansGiven) {
            report(plan, new Report(Frame.BLANK, OledFrame.BLANK, DeckStatus.failed(failure)));
        }
    }

    private synchronized @Nullable Runnable nextJob() {
        while (!closed) {
            if (plansTaken != plansGiven) {
                plansTaken = plansGiven;
                if (plan != null) {
                    run = run == null ? startRun(plan) : run.aimedAt(plan);
                }
            }
            Run current = run;
            if (current != null && !current.isSettled()) {
                return current.nextMove();
            }
            BiConsumer<Deck, SymbolTable> question = questions.poll();
            if (question != null) {
                return current == null ? () -> {} : () -> current.answer(question);
            }
            if (spare == null && current != null && current.wantsSpare()) {
                return () -> spare = current.spare();
            }
            sleep(current == null ? 0 : IDLE_TICK_MS);
            if (current != null && plansTaken == plansGiven) {
                return current::idle;
            }
        }
        return null;
    }

    private Run startRun(Plan wanted) {
        Run ready = spare;
        spare = null;
        return ready != null && ready.takesOn(wanted) ? ready : new Run(this, audio, wanted);
    }

    @SuppressWarnings("WaitNotInLoop") // Both callers loop.
    private synchronized void sleep(long millis) {
        try {
            wait(millis);
        } catch (InterruptedException e) {
            close();
        }
    }
}
