package deckline.benchmarks.preview;

import com.google.auto.service.AutoService;
import deckline.benchmarks.Benchmark;
import deckline.benchmarks.Report;
import deckline.benchmarks.Timings;
import deckline.benchmarks.Toolkit;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.json.Records;
import deckline.content.project.Starter;
import deckline.content.replay.Replay;
import deckline.editors.kit.bench.Playback;
import deckline.engine.deck.Input;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.function.ToDoubleFunction;

/**
 * Key to pixels and edit to pixels, in a real window, on each starter cart's last mission. It needs a display. The keys
 * are those of the mission's saved replay, and each edit is made with those keys to be replayed. Both are timed warm.
 */
@AutoService(Benchmark.class)
public final class PreviewBenchmark implements Benchmark {
    private static final int KEYS = 60;
    private static final int WARM_UP_EDITS = 15;
    private static final int EDITS = 40;

    @Override
    public String name() {
        return "preview";
    }

    @Override
    public void run(Report report) throws InterruptedException, ExecutionException, TimeoutException {
        if (!Toolkit.hasDisplay()) {
            return;
        }
        Project starter = Starter.project();
        try (TimedDeck deck = TimedDeck.open(starter)) {
            for (String cartId : starter.all(Cart.class).keySet()) {
                measure(report, deck, starter, cartId);
            }
        }
    }

    private static void measure(Report report, TimedDeck deck, Project starter, String cartId)
            throws InterruptedException, ExecutionException, TimeoutException {
        Cart cart = starter.get(Cart.class, cartId);
        Replay replay = starter.all(Replay.class).values().stream()
                .filter(saved -> saved.cart().equals(cartId))
                .max(Comparator.comparing(saved -> cart.missions().indexOf(saved.mission())))
                .orElseThrow();
        AssetRef mission = cart.mission(Objects.requireNonNull(replay.mission()));
        List<Input> inputs = replay.inputs().stream().limit(KEYS).toList();
        deck.time(playback -> playback.play(new Playback.Request(cartId, mission, replay.launch(0), inputs)));
        List<TimedDeck.Delay> edits = new ArrayList<>();
        for (int edit = 0; edit < WARM_UP_EDITS + EDITS; edit++) {
            edits.add(
                    deck.timeEdit(starter.with(mission, Records.with(starter.get(mission), "/name", "Edit " + edit))));
        }
        edits.subList(0, WARM_UP_EDITS).clear();
        deck.time(playback -> playback.session().restart());
        List<TimedDeck.Delay> keys = new ArrayList<>();
        for (Input input : inputs) {
            keys.add(deck.time(playback -> playback.session().send(input)));
        }
        report.atMost("Key to pixels, p95, " + cartId, "ms", p95(keys, TimedDeck.Delay::drawn), 16);
        report.note("The same, to the window's next pulse", "ms", p95(keys, TimedDeck.Delay::pulsed));
        report.atMost("Edit to the first new pixels, p95, " + cartId, "ms", p95(edits, TimedDeck.Delay::drawn), 50);
        report.note("The same, to the window's next pulse", "ms", p95(edits, TimedDeck.Delay::pulsed));
        report.note(
                "The same, until " + keys.size() + " keys are replayed", "ms", p95(edits, TimedDeck.Delay::settled));
    }

    private static double p95(List<TimedDeck.Delay> delays, ToDoubleFunction<TimedDeck.Delay> part) {
        return Timings.p95(delays.stream().mapToDouble(part).toArray());
    }
}
