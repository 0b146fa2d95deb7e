package deckline.benchmarks.commands;

import com.google.auto.service.AutoService;
import deckline.benchmarks.Benchmark;
import deckline.benchmarks.Report;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.files.Folders;
import deckline.content.json.Records;
import deckline.content.project.AssetText;
import deckline.content.project.ProjectStore;
import deckline.content.project.Starter;
import deckline.content.replay.Replay;
import deckline.engine.container.Container;
import deckline.engine.deck.Deck;
import deckline.engine.deck.Input;
import deckline.engine.playtest.RunLog;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.replay.Replayer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * A thousand runs, each a file of its own, imported and analysed by the two commands from a cold start. They are spread
 * evenly over the starter's missions: half are whole wins, and the others stop somewhere on the way.
 */
@AutoService(Benchmark.class)
public final class PlaytestsBenchmark implements Benchmark {
    private static final int RUNS = 1000;
    private static final int TESTERS = 50;

    @Override
    public String name() {
        return "playtests";
    }

    @Override
    public void run(Report report) throws IOException, InterruptedException {
        String launcher = deckline.benchmarks.Launcher.path();
        Path folder = Files.createTempDirectory("deckline-playtests");
        try {
            Project project = Starter.project();
            ProjectStore.create(folder.resolve("project"), project);
            String files = String.join(" ", write(project, folder));
            // The testers' page had to be exported first, which leaves the linked code in the cache.
            CommandsBenchmark.median(launcher, "export project --out out", folder, 1, true);
            double importing = CommandsBenchmark.median(launcher, "import project " + files, folder, 1, true);
            String analyse = "playtests project --json --no-bots";
            double analysing = CommandsBenchmark.median(launcher, analyse, folder, 1, true);
            report.atMost("1,000 runs imported and analysed", "s", importing + analysing, 5);
            report.note("`playtests`, 1,000 runs", "s", analysing);
            report.note(
                    "The same with every mission's bots, the first time",
                    "s",
                    CommandsBenchmark.median(launcher, "playtests project --json", folder, 1, true));
            for (Map.Entry<String, Cart> cart : project.all(Cart.class).entrySet()) {
                AssetRef ref =
                        cart.getValue().mission(cart.getValue().missions().get(0));
                Files.writeString(
                        folder.resolve("project").resolve(ref.path()),
                        AssetText.write(Records.with(project.get(ref), "/name", "Edited")));
            }
            report.note(
                    "`playtests`, 1,000 runs from older builds",
                    "s",
                    CommandsBenchmark.median(launcher, analyse, folder, 1, true));
        } finally {
            Folders.delete(folder);
        }
    }

    /** Returns the files' names. */
    public static List<String> write(Project project, Path folder) throws IOException {
        CartBuilder builder = new CartBuilder();
        Replayer replayer = new Replayer(builder, project);
        Map<String, Container> carts = new HashMap<>();
        List<Replay> replays = List.copyOf(project.all(Replay.class).values());
        Random random = new Random(1);
        List<String> names = new ArrayList<>();
        for (int n = 0; n < RUNS; n++) {
            Replay replay = replays.get(n % replays.size());
            Container cart = carts.computeIfAbsent(
                    replay.cart(), id -> builder.build(project, id).container());
            String id = Long.toHexString(random.nextLong());
            String run = replayer.onDeck(
                    replay,
                    (deck, image) -> play(
                                    new RunLog(
                                            id,
                                            image.container(),
                                            image.missions(),
                                            replay.launch(image.missions().indexOf(replay.mission()) + 1)),
                                    deck,
                                    replay.inputs(),
                                    random)
                            // The fast deck plays the same cart, linked another way.
                            .replace(RunLog.build(image.container()), RunLog.build(cart)));
            names.add(n + RunLog.EXTENSION);
            Files.writeString(folder.resolve(names.get(n)), RunLog.file("Tester " + n % TESTERS, List.of(run)));
        }
        return names;
    }

    private static String play(RunLog log, Deck deck, List<Input> win, Random random) {
        log.boot(deck);
        for (Input input : win.subList(0, random.nextBoolean() ? win.size() : 1 + random.nextInt(win.size()))) {
            deck.pass(random.nextInt(60) == 0 ? 12_000 : 200 + random.nextInt(900));
            log.send(deck, input);
            if (random.nextInt(500) == 0) {
                log.note(deck, "I do not see what to do here.");
            }
        }
        return log.json();
    }
}
