package deckline.benchmarks.window;

import com.google.auto.service.AutoService;
import deckline.benchmarks.Benchmark;
import deckline.benchmarks.Report;
import deckline.benchmarks.Timings;
import deckline.benchmarks.Toolkit;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.game.GameFile;
import deckline.content.game.Originals;
import deckline.content.game.Stock;
import deckline.content.project.Starter;
import deckline.content.replay.Replay;
import deckline.editors.kit.bench.Playback;
import deckline.engine.deck.Input;
import deckline.preview.session.CartImage;
import deckline.preview.session.DeckSession;
import deckline.preview.session.DeckStatus;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fxmisc.richtext.CodeArea;

/**
 * A keystroke in each starter game's main.lsp, until the frame in which the deck has been linked again and has replayed
 * the keys of a saved run. The first edit is among those that are timed, and no two give the same source.
 */
@AutoService(Benchmark.class)
public final class CodeBenchmark implements Benchmark {
    private static final int ROUNDS = 20;
    private static final int KEYS = 20;
    private static final String PROBE = "(defn probe () 1) (export probe)\n";

    @Override
    public String name() {
        return "code";
    }

    @Override
    public void run(Report report) throws IOException {
        if (!Toolkit.hasDisplay()) {
            return;
        }
        try (LiveStudio live = new LiveStudio(1280, 800)) {
            Project starter = Starter.project();
            live.open("starter", starter);
            starter.all(Cart.class)
                    .forEach((id, cart) -> measure(
                            live,
                            report,
                            cart,
                            starter.all(Replay.class).values().stream()
                                    .filter(replay -> replay.cart().equals(id))
                                    .findFirst()
                                    .orElseThrow()));
        }
    }

    private static void measure(LiveStudio live, Report report, Cart cart, Replay run) {
        AssetRef main = GameFile.ref(cart.game(), GameFile.MAIN);
        List<Input> keys = Input.parse(run.keys()).stream().limit(KEYS).toList();
        live.frameAfter(() -> {
            live.window()
                    .edit(
                            "Customise",
                            null,
                            project -> Stock.files(cart.game()).isEmpty()
                                    ? project
                                    : Originals.eject(project, cart.game(), List.of(GameFile.MAIN)));
            live.window().open(main, "");
            live.window().run("Close the other tabs");
            live.window()
                    .deck()
                    .play(new Playback.Request(
                            run.cart(),
                            null,
                            run.launch(cart.missions().indexOf(String.valueOf(run.mission())) + 1),
                            keys));
        });
        live.settle();
        CodeArea area = (CodeArea) LiveStudio.ask(() -> live.stage().getScene().lookup("#code"));
        double[] toDeck = IntStream.range(0, ROUNDS)
                .mapToDouble(round -> untilReplayed(
                        live,
                        keys.size(),
                        () -> area.replaceText(
                                0,
                                round == 0 ? 0 : area.getParagraphLength(0) + 1,
                                PROBE.replace("1", String.valueOf(round + 1)))))
                .toArray();
        String row = "Code, " + cart.name() + ": ";
        report.atMost(
                row + "an edit to the deck, with " + keys.size() + " keys replayed, p95",
                "ms",
                Timings.p95(toDeck),
                500);
        report.note(row + "the first such edit", "ms", toDeck[0]);
        double[] toText = IntStream.range(0, ROUNDS)
                .mapToDouble(round -> live.frameAfter(() -> area.insertText(0, " ")))
                .toArray();
        report.atMost(row + "a keystroke to its frame, p95", "ms", Timings.p95(toText), 50);
    }

    @SuppressWarnings("ReferenceEquality") // The new status may well equal the old one.
    private static double untilReplayed(LiveStudio live, int keys, Runnable edit) {
        DeckSession session = live.window().deck().session();
        Optional<CartImage> cart = LiveStudio.ask(session::cart);
        DeckStatus before = LiveStudio.ask(session::status);
        return live.frameWhen(
                edit,
                () -> !session.cart().equals(cart)
                        && session.status() != before
                        && session.status().phase() == DeckStatus.Phase.READY
                        && session.status().position() == keys);
    }
}
