package deckline.benchmarks;

import java.lang.management.ManagementFactory;
import java.util.stream.DoubleStream;

/** Clocks, and the summaries of repeated measurements. A percentile is by nearest rank, so it is one of the values. */
public final class Timings {
    private Timings() {}

    /** How long the work took by the wall clock. */
    public static double millis(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }

    /** The processor time that this thread has had so far. */
    public static double cpuSeconds() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9;
    }

    public static double median(double... values) {
        return percentile(50, values);
    }

    public static double p95(double... values) {
        return percentile(95, values);
    }

    public static double percentile(int percent, double[] values) {
        return DoubleStream.of(values).sorted().toArray()[(percent * values.length + 99) / 100 - 1];
    }
}
