package deckline.editors.kit.job;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The threads that do a window's slow work, and the list of what they are doing. */
public final class Background implements AutoCloseable {
    private final ExecutorService threads = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "studio-background");
        thread.setDaemon(true);
        return thread;
    });
    private final ObservableList<Job> running = FXCollections.observableArrayList();
    private final BiConsumer<String, Throwable> onFailure;
    private Future<?> gate = CompletableFuture.completedFuture(null);

    /** Failures that a job does not handle itself are passed on, with the job's label. */
    public Background(BiConsumer<String, Throwable> onFailure) {
        this.onFailure = onFailure;
    }

    /** The label says what is going on, as in "Solving the chain". */
    public Job job(String label) {
        return new Job(label, this);
    }

    /** The jobs now running. Only the jobs themselves change this list. */
    public ObservableList<Job> running() {
        return running;
    }

    /** Keeps work waiting, as while the window's first frame needs the processor. */
    public void holdUntil(Future<?> moment) {
        gate = moment;
    }

    Future<?> submit(Runnable work) {
        Future<?> moment = gate;
        return threads.isShutdown()
                ? CompletableFuture.completedFuture(null)
                : threads.submit(() -> {
                    moment.get();
                    work.run();
                    return null;
                });
    }

    void track(Job job, boolean isRunning) {
        if (isRunning) {
            running.add(job);
        } else {
            running.remove(job);
        }
    }

    void failed(String label, Throwable failure) {
        onFailure.accept(label, failure);
    }

    @Override
    public void close() {
        List.copyOf(running).forEach(Job::cancel);
        threads.shutdownNow();
    }
}
