package deckline.benchmarks;

/** One subject's measurements. Register it with {@code @AutoService(Benchmark.class)}. */
public interface Benchmark {
    /** The word that selects it on the command line. */
    String name();

    /** Whether it takes minutes, and so runs only when named. */
    default boolean slow() {
        return false;
    }

    void run(Report report) throws Exception;
}
