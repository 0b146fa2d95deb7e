package deckline.benchmarks.window;

import com.google.auto.service.AutoService;
import deckline.benchmarks.Benchmark;
import deckline.benchmarks.Report;
import deckline.benchmarks.Timings;
import deckline.benchmarks.Toolkit;
import deckline.content.asset.AssetRef;
import deckline.content.project.Starter;
import deckline.engine.deck.Input;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Square;
import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javafx.scene.control.ChoiceBox;

/** The scenario editor on the starter project's largest board, while the deck, the overlays and a balance run all work. */
@AutoService(Benchmark.class)
public final class BoardBenchmark implements Benchmark {
    private static final AssetRef SCENARIO = AssetRef.of(Scenario.class, "sekigahara");
    private static final int WARM_UPS = 200;
    private static final int ROUNDS = 40;
    private static final int PASSES = 5;

    /** The deck's own frame: a longer wait would show. */
    private static final double FRAME_MILLIS = 50;

    @Override
    public String name() {
        return "board";
    }

    @Override
    public void run(Report report) throws IOException {
        if (!Toolkit.hasDisplay()) {
            return;
        }
        try (LiveStudio live = new LiveStudio(1280, 800)) {
            live.open("starter", Starter.project());
            live.frameAfter(() -> live.window().open(SCENARIO, ""));
            live.settle();
            report.atMost(
                    "Board: a unit moved, to the deck's new pixels, p95 of the first " + WARM_UPS + " edits",
                    "ms",
                    p95(IntStream.range(0, WARM_UPS).mapToDouble(round -> moveUnit(live, round))),
                    FRAME_MILLIS);
            report.atMost(
                    "Board: the same after those",
                    "ms",
                    p95(IntStream.range(0, ROUNDS).mapToDouble(round -> moveUnit(live, round))),
                    FRAME_MILLIS);
            live.settle();
            report.atMost(
                    "Board: a frame while a threat 5 opponent thinks, p95",
                    "ms",
                    p95(framesWhileThinking(live)),
                    FRAME_MILLIS);
            live.frameAfter(() -> live.window().deck().session().restart());
            report.atMost(
                    "Board: a keystroke during a balance run, p95", "ms", p95(typingDuringGames(live)), FRAME_MILLIS);
        }
    }

    private static double moveUnit(LiveStudio live, int round) {
        var screen = live.window().deck().session().frameProperty();
        var before = LiveStudio.ask(screen::getValue);
        double millis = live.frameWhen(
                () -> live.set(SCENARIO, "/operator/units/0/at", new Square(6, round % 10), null),
                () -> !screen.getValue().equals(before));
        live.awaitDeck();
        return millis;
    }

    private static DoubleStream framesWhileThinking(LiveStudio live) {
        var session = live.window().deck().session();
        List<Input> keys = Input.parse("pad-0 eval ".repeat(PASSES));
        DoubleStream.Builder frames = DoubleStream.builder();
        frames.add(live.frameAfter(() -> keys.forEach(session::send)));
        while (LiveStudio.ask(() -> session.status().position() < keys.size())) {
            frames.add(live.frameAfter(() -> {}));
        }
        return frames.build();
    }

    private static DoubleStream typingDuringGames(LiveStudio live) {
        live.frameAfter(() -> live.window().showPanel("Balance"));
        live.frameAfter(() -> {
            ChoiceBox<?> games = (ChoiceBox<?>) live.stage().getScene().lookup("#balance-games");
            games.getSelectionModel().selectLast();
        });
        Supplier<Boolean> playing = () -> live.window().background().running().stream()
                .anyMatch(job -> job.label().contains("balance"));
        live.frameWhen(() -> {}, playing::get);
        Object typing = new Object();
        double[] frames = IntStream.range(0, ROUNDS)
                .mapToDouble(round -> live.frameAfter(() -> live.set(SCENARIO, "/briefing", "x".repeat(round), typing)))
                .toArray();
        if (!LiveStudio.ask(playing)) {
            throw new IllegalStateException("the balance run ended before the typing did");
        }
        return DoubleStream.of(frames);
    }

    private static double p95(DoubleStream millis) {
        return Timings.p95(millis.toArray());
    }
}
