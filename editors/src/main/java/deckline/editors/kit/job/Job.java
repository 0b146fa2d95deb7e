package deckline.editors.kit.job;

import static java.util.Objects.requireNonNull;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import org.jspecify.annotations.Nullable;

/**
 * One line of background work, where the latest request wins: starting it again cancels the run before, whose answer
 * is then never delivered. Call it on the FX thread. While it runs, the status bar shows it and offers to cancel it.
 */
public final class Job {
    /** The slow part. It must touch no node: hand it the immutable values that it needs. */
    @FunctionalInterface
    public interface Work<R> {
        R run(Progress progress) throws Exception;
    }

    private final String label;
    private final Background background;
    private final ReadOnlyBooleanWrapper running = new ReadOnlyBooleanWrapper();
    private final ReadOnlyDoubleWrapper progress = new ReadOnlyDoubleWrapper(-1);
    private @Nullable Run current;

    Job(String label, Background background) {
        this.label = label;
        this.background = background;
    }

    public String label() {
        return label;
    }

    public ReadOnlyBooleanProperty running() {
        return running.getReadOnlyProperty();
    }

    /** From 0 to 1, or -1 while unknown. */
    public ReadOnlyDoubleProperty progress() {
        return progress.getReadOnlyProperty();
    }

    /** The answer arrives on the FX thread. A failure becomes a notice in the window. */
    public <R> void start(Work<R> work, Consumer<? super R> done) {
        start(work, done, failure -> background.failed(label, failure));
    }

    public <R> void start(Work<R> work, Consumer<? super R> done, Consumer<Throwable> failed) {
        if (current != null) {
            current.cancel();
        }
        Run run = new Run();
        current = run;
        progress.set(-1);
        setRunning(true);
        run.future = background.submit(() -> {
            try {
                R answer = work.run(run);
                run.finish(() -> done.accept(answer));
            } catch (Exception | StackOverflowError | LinkageError | AssertionError | OutOfMemoryError failure) {
                run.finish(() -> failed.accept(failure));
            }
        });
    }

    public void cancel() {
        if (current != null) {
            current.cancel();
            current = null;
            setRunning(false);
        }
    }

    private void setRunning(boolean now) {
        if (running.get() != now) {
            background.track(this, now);
            running.set(now);
        }
    }

    private final class Run implements Progress {
        private final Queue<Runnable> stoppers = new ConcurrentLinkedQueue<>();
        private final AtomicReference<@Nullable Double> unshown = new AtomicReference<>();
        private volatile boolean cancelled;
        private @Nullable Future<?> future;

        @Override
        public void report(double share) {
            if (unshown.getAndSet(share) == null) {
                publish(() -> progress.set(requireNonNull(unshown.getAndSet(null))));
            }
        }

        @Override
        public boolean cancelled() {
            return cancelled;
        }

        @Override
        public void onCancel(Runnable stopper) {
            stoppers.add(stopper);
            if (cancelled) {
                stop();
            }
        }

        @Override
        public void publish(Runnable update) {
            Platform.runLater(() -> {
                if (!cancelled) {
                    update.run();
                }
            });
        }

        void finish(Runnable delivery) {
            publish(() -> {
                current = null;
                setRunning(false);
                delivery.run();
            });
        }

        void cancel() {
            cancelled = true;
            stop();
            if (future != null) {
                future.cancel(true);
            }
        }

        private void stop() {
            for (Runnable stopper = stoppers.poll(); stopper != null; stopper = stoppers.poll()) {
                stopper.run();
            }
        }
    }
}
