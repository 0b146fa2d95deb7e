package deckline.engine.search;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Shares numbered tasks among threads. The results come back in order, so the number of threads cannot change them. */
public record Cores(int threads) {
    private static final int PROGRESS_MILLIS = 50;

    public static Cores all() {
        return new Cores(Runtime.getRuntime().availableProcessors());
    }

    /** Interrupting the caller interrupts the tasks. Progress runs from 0 to 1, and comes on the caller's thread. */
    public <R> List<R> map(int count, IntFunction<R> task, DoubleConsumer progress) {
        ExecutorService pool = Executors.newFixedThreadPool(threads, work -> {
            Thread thread = new Thread(work, "search");
            thread.setDaemon(true);
            return thread;
        });
        try {
            List<Future<R>> futures = IntStream.range(0, count)
                    .mapToObj(i -> pool.submit(() -> task.apply(i)))
                    .toList();
            pool.shutdown();
            List<R> results = new ArrayList<>();
            while (results.size() < count) {
                // Waking for each task would take time from the cores that are playing.
                pool.awaitTermination(PROGRESS_MILLIS, TimeUnit.MILLISECONDS);
                while (results.size() < count && futures.get(results.size()).isDone()) {
                    results.add(futures.get(results.size()).get());
                }
                progress.accept((double) results.size() / count);
                Interrupts.checkpoint();
            }
            return List.copyOf(results);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the run was cancelled");
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e.getCause());
        } finally {
            pool.shutdownNow();
        }
    }
}
