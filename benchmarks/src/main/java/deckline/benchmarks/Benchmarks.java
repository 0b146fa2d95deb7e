package deckline.benchmarks;

import java.io.IOException;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.ServiceLoader;

/** Runs the named benchmarks, or all but the slow ones, one after another. */
public final class Benchmarks {
    private static final String ALONE = "deckline.benchmark.alone";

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
        if (Boolean.getBoolean(ALONE)) {
            // JavaFX's thread would keep a failed benchmark's JVM alive.
            Thread.currentThread().setUncaughtExceptionHandler((thread, fault) -> {
                fault.printStackTrace();
                System.exit(1);
            });
            all.get(names.indexOf(wanted.get(0))).run(report);
            System.exit(0);
        }
        report.heading();
        int status = 0;
        for (Benchmark benchmark : all) {
            if (wanted.isEmpty() ? !benchmark.slow() : wanted.contains(benchmark.name())) {
                status |= runAlone(benchmark.name());
            }
        }
        System.exit(status);
    }

    /** In a JVM of its own with this one's options, so that no benchmark inherits another's heap or compiled code. */
    private static int runAlone(String name) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of(
                "-D" + ALONE + "=true",
                "-cp",
                System.getProperty("java.class.path"),
                Benchmarks.class.getName(),
                name));
        return new ProcessBuilder(command).inheritIO().start().waitFor();
    }
}
