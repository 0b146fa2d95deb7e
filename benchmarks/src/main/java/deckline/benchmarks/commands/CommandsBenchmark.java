package deckline.benchmarks.commands;

import com.google.auto.service.AutoService;
import deckline.benchmarks.Benchmark;
import deckline.benchmarks.Launcher;
import deckline.benchmarks.Report;
import deckline.benchmarks.Timings;
import deckline.benchmarks.projects.GeneratedProject;
import deckline.benchmarks.projects.GrownProject;
import deckline.content.asset.Asset;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.files.Folders;
import deckline.content.json.Records;
import deckline.content.project.AssetText;
import deckline.content.project.ProjectStore;
import deckline.content.project.Starter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every command from a cold start and an empty cache, through the launcher that DECKLINE names, on the starter, generated missions and ten times the starter. */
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
            "difficulty project takezo",
            "record project kraken-win",
            "cipher project takezo --count 1000",
            "audio render project --machine takezo --state planning-triad --out triad.wav",
            "import project words.txt");

    private static final List<String> ON_THEIR_OWN = List.of(
            "--help",
            "new fresh-#",
            "inspect out/takezo.kn86",
            "play out/ice-breaker.kn86 --mission 1 --keys eval,cons,cons,cons,cdr --screen run.png",
            "flash out/takezo.kn86 --to card --yes",
            "hardware-check --out out",
            "completion",
            "lisp sum.lsp");

    @Override
    public String name() {
        return "commands";
    }

    @Override
    public void run(Report report) throws IOException, InterruptedException {
        String launcher = Launcher.path();
        Project starter = Starter.project();
        List<String> all =
                Stream.concat(ON_A_PROJECT.stream(), ON_THEIR_OWN.stream()).toList();
        time(launcher, starter, all, RUNS, (name, seconds) -> {
            if (TARGETS.containsKey(name)) {
                report.atMost("`" + name + "`", "s", seconds, TARGETS.get(name));
            } else {
                report.note("`" + name + "`", "s", seconds);
            }
        });
        time(
                launcher,
                GeneratedProject.make(),
                ON_A_PROJECT,
                1,
                (name, seconds) -> report.note("`" + name + "`, generated missions", "s", seconds));
        time(
                launcher,
                GrownProject.to(10 * starter.assets().size()),
                ON_A_PROJECT,
                1,
                (name, seconds) -> report.note("`" + name + "`, ten times the project", "s", seconds));
        afterOneEdit(launcher, report);
    }

    /** Each cart carries missions of its own, and one mission of each game in turn is changed. */
    private static void afterOneEdit(String launcher, Report report) throws IOException, InterruptedException {
        Project project = GrownProject.withCarts(20);
        Path folder = Files.createTempDirectory("deckline-commands");
        try {
            prepare(folder, project);
            report.note("`check`, 20 carts, empty cache", "s", median(launcher, "check project", folder, 1, true));
            report.note("`check`, 20 carts, no edit", "s", median(launcher, "check project", folder, RUNS, true));
            for (Game game : Game.all(project)) {
                AssetRef ref = project.get(Cart.class, game.id())
                        .mission(project.get(Cart.class, game.id()).missions().get(1));
                for (String command : List.of("check project", "export project --out out")) {
                    Asset renamed = Records.with(project.get(ref), "/name", "After " + command.split(" ", 2)[0]);
                    Files.writeString(folder.resolve("project").resolve(ref.path()), AssetText.write(renamed));
                    report.atMost(
                            "`" + command.split(" ", 2)[0] + "`, 20 carts, after an edit in " + game.title(),
                            "s",
                            median(launcher, command, folder, 1, true),
                            1.5);
                }
            }
        } finally {
            Folders.delete(folder);
        }
    }

    private static void time(
            String launcher, Project project, List<String> commands, int runs, ObjDoubleConsumer<String> result)
            throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("deckline-commands");
        try {
            prepare(folder, project);
            for (String command : commands) {
                result.accept(command.split(" ", 2)[0], median(launcher, command, folder, runs, false));
            }
        } finally {
            Folders.delete(folder);
        }
    }

    private static void prepare(Path folder, Project project) throws IOException {
        int words = 2 * project.assets().size();
        ProjectStore.create(folder.resolve("project"), project);
        Files.createDirectory(folder.resolve("card"));
        Files.write(
                folder.resolve("words.txt"),
                IntStream.range(0, words).mapToObj(n -> "w" + n).toList());
        Files.writeString(folder.resolve("sum.lsp"), "(print (fold-left + 0 (range 0 1000)))");
    }

    static double median(String launcher, String command, Path folder, int runs, boolean cached)
            throws IOException, InterruptedException {
        double[] seconds = new double[runs];
        Path errors = folder.resolve("errors.txt");
        for (int run = 0; run < runs; run++) {
            List<String> words = new ArrayList<>(List.of(launcher));
            words.addAll(List.of(command.replace("#", String.valueOf(run)).split(" ")));
            long start = System.nanoTime();
            ProcessBuilder process = new ProcessBuilder(words);
            process.environment()
                    .put(
                            "DECKLINE_CACHE",
                            folder.resolve(cached ? "cache" : "cache-" + System.nanoTime())
                                    .toString());
            int status = process.directory(folder.toFile())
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
