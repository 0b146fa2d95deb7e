package deckline.benchmarks.window;

import com.google.auto.service.AutoService;
import deckline.benchmarks.Benchmark;
import deckline.benchmarks.Report;
import deckline.benchmarks.Timings;
import deckline.benchmarks.Toolkit;
import deckline.benchmarks.projects.GrownProject;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.cart.Cart;
import deckline.content.project.Starter;
import deckline.engine.display.Frame;
import deckline.games.icebreaker.chain.Chain;
import deckline.studio.window.ProjectWindow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.stage.Window;

/**
 * The window's everyday actions, each from the request to the frame that shows it, with the deck, the solver and the
 * budget all running. The projects are the starter, one ten times its size and one of 2,000 assets.
 */
@AutoService(Benchmark.class)
public final class ActionsBenchmark implements Benchmark {
    private static final AssetRef CHAIN = AssetRef.of(Chain.class, "first-lesson");
    private static final AssetRef OTHER = AssetRef.of(Cart.class, "ice-breaker");
    private static final int ROUNDS = 40;
    private static final int LARGEST = 2000;

    @Override
    public String name() {
        return "window";
    }

    @Override
    public void run(Report report) throws IOException {
        if (!Toolkit.hasDisplay()) {
            return;
        }
        try (LiveStudio live = new LiveStudio(1280, 800)) {
            Project starter = Starter.project();
            live.open("warm-up", starter);
            live.awaitDeck();
            measure(live, (what, millis) -> {});
            double empty = live.open("empty", Project.empty().with(ProjectSettings.REF, starter.settings()));
            for (int assets :
                    List.of(starter.assets().size(), 10 * starter.assets().size(), LARGEST)) {
                double opening = live.open("of-" + assets, GrownProject.to(assets));
                report.atMost(
                        "Window, " + assets + " assets: open, beyond an empty project", "ms", opening - empty, 2000);
                live.awaitDeck();
                measure(live, (what, millis) -> {
                    String row = "Window, " + assets + " assets: " + what + ", p95";
                    if (what.startsWith("edit")) {
                        report.atMost(row, "ms", millis, 50);
                    } else {
                        report.note(row, "ms", millis);
                    }
                });
                if (assets < LARGEST) {
                    measureOnce(
                            live,
                            (what, millis) -> report.note("Window, " + assets + " assets: " + what, "ms", millis));
                }
            }
        }
    }

    private static void measure(LiveStudio live, ObjDoubleConsumer<String> result) {
        ProjectWindow window = live.window();
        live.frameAfter(() -> window.open(OTHER, ""));
        result.accept(
                "switch tab", p95(round -> live.frameAfter(() -> window.open(round % 2 == 0 ? OTHER : CHAIN, ""))));
        live.awaitDeck();
        ObservableValue<Frame> screen = window.deck().session().frameProperty();
        result.accept("edit to the deck's new pixels", p95(round -> {
            live.awaitDeck();
            Frame before = LiveStudio.ask(screen::getValue);
            return live.frameWhen(
                    () -> live.set(CHAIN, "/systems/0/zones/1/cadence", 10 + round, null),
                    () -> !screen.getValue().equals(before));
        }));
        result.accept("undo", p95(round -> live.frameAfter(() -> window.run("Undo"))));
        Object drag = new Object();
        result.accept(
                "a step of a drag",
                p95(round -> live.frameAfter(() -> live.set(CHAIN, "/systems/0/zones/0/firstSweep", 1 + round, drag))));
        result.accept("save", p95(round -> {
            live.frameAfter(() -> live.set(CHAIN, "/payout", 1000 + round, null));
            return live.frameWhen(window.saving()::save, () -> !window.files().isDirty());
        }));
    }

    /** The actions that take long enough to be timed once. */
    private static void measureOnce(LiveStudio live, ObjDoubleConsumer<String> result) throws IOException {
        ProjectWindow window = live.window();
        live.settle();
        result.accept(
                "an edit, until its problems, answers, replays and budget are checked",
                live.frameAfter(() -> live.set(CHAIN, "/payout", 500, null)) + live.settle());

        live.frameAfter(() -> window.run("Export…"));
        Parent sheet = LiveStudio.ask(() -> Window.getWindows()
                .get(Window.getWindows().size() - 1)
                .getScene()
                .getRoot());
        Button export = LiveStudio.ask(() -> button(sheet, "Export"));
        result.accept("export every cart", live.frameWhen(export::fire, () -> !export.isDisabled()));
        live.frameAfter(() -> button(sheet, "Close").fire());

        Path words = Files.write(
                window.folder().resolve("words.txt"),
                IntStream.range(0, 200).mapToObj(n -> "w" + n).toList());
        result.accept(
                "import 200 words, and open them",
                live.frameWhen(
                        () -> window.importFiles(List.of(words)),
                        () -> window.active().getValue().orElseThrow().id().equals("words")));
    }

    private static Button button(Parent within, String text) {
        return within.lookupAll(".button").stream()
                .map(Button.class::cast)
                .filter(button -> text.equals(button.getText()))
                .findFirst()
                .orElseThrow();
    }

    private static double p95(IntToDoubleFunction round) {
        return Timings.p95(IntStream.range(0, ROUNDS).mapToDouble(round).toArray());
    }
}
