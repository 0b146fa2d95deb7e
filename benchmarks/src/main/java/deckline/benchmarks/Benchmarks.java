package deckline.benchmarks;

import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.ServiceLoader;

/** Runs the named benchmarks, or all but the slow ones, one after another. */
public final class Benchmarks {
    private Benchmarks() {}

    public static void main(String[] args) throws Exception {
        List<String> wanted = List.of(args);
        List<Benchmark> all = ServiceLoader.load(Benchmark.class).stream()
                .map(ServiceLoader.Provider::get)
                .sorted(Comparator.comparing(Benchmark::name))
                .toList();
        List<String> names = all.stream().map(Benchmark::name).toList();
        if (!names.containsAll(wanted)) {
            System.err.println("The benchmarks are: " + String.join(", ", names));
            System.exit(2);
        }
        Report report = new Report(new PrintStream(System.out, true, StandardCharsets.UTF_8));
        for (Benchmark benchmark : all) {
            if (wanted.isEmpty() ? !benchmark.slow() : wanted.contains(benchmark.name())) {
                benchmark.run(report);
            }
        }
        System.exit(0);
    }
}
