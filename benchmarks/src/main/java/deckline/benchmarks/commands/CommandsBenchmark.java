package deckline.benchmarks.commands;

import com.google.auto.service.AutoService;
import deckline.benchmarks.Benchmark;
import deckline.benchmarks.Report;
import deckline.benchmarks.Timings;
import deckline.benchmarks.window.GrownProject;
import deckline.content.files.Folders;
import deckline.content.project.ProjectStore;
import deckline.content.project.Starter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Every command from a cold start, through the launcher that DECKLINE names, on the starter and on ten times it. */
@AutoService(Benchmark.class)
public final class CommandsBenchmark implements Benchmark {
    private static final int RUNS = 3;

    /** In seconds, for the starter project. */
    private static final Map<String, Double> TARGETS =
            Map.of("--help", 0.3, "inspect", 0.3, "check", 3.0, "export", 3.0);

    /** {@code #} becomes the number of the run, where a second one needs a fresh name. */
    private static final List<String> ON_A_PROJECT = List.of(
            "check project",
            "export project --out out",
            "solve project kraken",
            "balance project proxy-fight --games 200",
            "cipher project takezo --count 1000",
            "audio render project --machine takezo --state planning-triad --out triad.wav",
            "import project words.txt");

    private static final List<String> ON_THEIR_OWN = List.of(
            "--help",
            "new fresh-#",
            "inspect out/takezo.kn86",
            "play out/ice-breaker.kn86 --mission 1 --keys eval,cons,cons,cons,cdr --screen run.png",
            "flash out/takezo.kn86 --to card --yes",
            "lisp sum.lsp");

    @Override
    public String name() {
        return "commands";
    }

    @Override
    public void run(Report report) throws IOException, InterruptedException {
        String launcher = Report.peer("DECKLINE")
                .orElseThrow(() -> new IllegalStateException("set DECKLINE to the path of the launcher"));
        int starter = Starter.project().assets().size();
        for (int times : List.of(1, 10)) {
            Path folder = Files.createTempDirectory("deckline-commands");
            try {
                prepare(folder, starter * times, 100 * times);
                List<String> commands = new ArrayList<>(ON_A_PROJECT);
                commands.addAll(times == 1 ? ON_THEIR_OWN : List.of());
                for (String command : commands) {
                    String name = command.split(" ", 2)[0];
                    double seconds = median(launcher, command, folder, times == 1 ? RUNS : 1);
                    if (times == 1 && TARGETS.containsKey(name)) {
                        report.atMost("`" + name + "`", "s", seconds, TARGETS.get(name));
                    } else {
                        report.note("`" + name + "`" + (times == 1 ? "" : ", ten times the project"), "s", seconds);
                    }
                }
            } finally {
                Folders.delete(folder);
            }
        }
    }

    private static void prepare(Path folder, int assets, int words) throws IOException {
        ProjectStore.create(folder.resolve("project"), GrownProject.to(assets));
        Files.createDirectory(folder.resolve("card"));
        Files.write(
                folder.resolve("words.txt"),
                IntStream.range(0, words).mapToObj(n -> "w" + n).toList());
        Files.writeString(folder.resolve("sum.lsp"), "(print (fold-left + 0 (range 0 1000)))");
    }

    private static double median(String launcher, String command, Path folder, int runs)
            throws IOException, InterruptedException {
        double[] seconds = new double[runs];
        Path errors = folder.resolve("errors.txt");
        for (int run = 0; run < runs; run++) {
            List<String> words = new ArrayList<>(List.of(launcher));
            words.addAll(List.of(command.replace("#", String.valueOf(run)).split(" ")));
            long start = System.nanoTime();
            int status = new ProcessBuilder(words)
                    .directory(folder.toFile())
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(errors.toFile())
                    .start()
                    .waitFor();
            seconds[run] = (System.nanoTime() - start) / 1e9;
            if (status != 0) {
                throw new IllegalStateException(command + " failed: " + Files.readString(errors));
            }
        }
        return Timings.median(seconds);
    }
}
