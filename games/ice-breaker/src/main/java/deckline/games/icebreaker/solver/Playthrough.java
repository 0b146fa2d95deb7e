package deckline.games.icebreaker.solver;

import deckline.engine.deck.Input;
import deckline.engine.deck.Key;
import deckline.games.icebreaker.chain.Breaker;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Plays a search's moves from the briefing, and writes down the keys that a player would press. */
final class Playthrough {
    private Playthrough() {}

    static Solution of(ChainRules rules, Loadout loadout, List<Integer> moves) {
        List<Key> keys = new ArrayList<>();
        rules.restart();
        for (Breaker breaker : loadout.breakers()) {
            rules.buy(breaker);
            // The shop's digits run from 1, with 0 as the tenth.
            keys.add(Key.digit((breaker.ordinal() + 1) % 10));
        }
        keys.add(Key.EVAL);
        List<Integer> trace = new ArrayList<>(List.of(0));
        int selected = 0;
        for (int move : moves) {
            Optional<Integer> slot = ChainRules.breakerOf(move).map(rules::slotHolding);
            if (slot.isPresent() && slot.get() != selected) {
                selected = slot.get();
                keys.add(Key.digit(selected + 1));
            }
            Key key = ChainRules.keyOf(move);
            keys.add(key);
            rules.play(move);
            if (key == Key.CONS) {
                trace.add(rules.trace());
            }
        }
        if (!rules.won()) {
            throw new IllegalStateException("the search's moves do not finish the chain");
        }
        return new Solution(
                loadout,
                rules.spent(),
                rules.credits(),
                keys.stream().map(Input::tap).toList(),
                List.copyOf(trace));
    }
}
