package deckline.games.icebreaker.cart;

import deckline.content.cart.Tuning;
import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.eval.Limits;
import deckline.engine.symbols.StateField;
import deckline.exporters.cart.CartBuilder;
import deckline.games.icebreaker.chain.ChainKind;
import deckline.games.icebreaker.chain.ChainSystem;
import deckline.linker.LoadedRules;
import java.util.ArrayList;
import java.util.List;

/** When a system's units sweep if no breaker is spent, by the cart's own clock. */
public final class SweepTimeline {
    private SweepTimeline() {}

    /** For each zone, the beats from 1 to {@code beats} on which its unit sweeps. */
    public static List<List<Integer>> of(CartBuilder builder, Tuning tuning, ChainSystem system, int beats) {
        LoadedRules rules = ChainLisp.load(builder, tuning.game(), Lisp.metered(Limits.UNLIMITED));
        ChainLisp.start(rules, new ChainKind().blank("").withSystems(List.of(system)), tuning);
        byte[] state = rules.blob("*state*");
        StateField countdown = rules.symbols().field("next-sweep");
        List<List<Integer>> timeline = new ArrayList<>();
        system.zones().forEach(zone -> timeline.add(new ArrayList<>()));
        for (int beat = 1; beat <= beats; beat++) {
            for (int zone = 0; zone < Math.min(timeline.size(), countdown.count()); zone++) {
                if (countdown.read(state, zone) == 1) {
                    timeline.get(zone).add(beat);
                }
            }
            rules.call("run-sweeps");
        }
        return timeline.stream().map(List::copyOf).toList();
    }
}
