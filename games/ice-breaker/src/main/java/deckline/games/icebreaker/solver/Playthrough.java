package deckline.games.icebreaker.solver;

import deckline.content.game.Row;
import deckline.content.json.BadInputException;
import deckline.engine.deck.Input;
import deckline.engine.deck.Key;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Plays a search's moves from the briefing, and writes down the keys that a player would press. */
final class Playthrough {
    private Playthrough() {}

    /** The rules must stand where the moves ended, which tells what was bought on the way. */
    static Solution of(ChainRules rules, List<Integer> moves) {
        Loadout loadout = rules.bought();
        List<Key> keys = new ArrayList<>();
        rules.restart();
        int cursor = 0;
        for (Row breaker : loadout.breakers()) {
            rules.buy(breaker);
            Optional<Key> digit = rules.shopKey(breaker);
            if (digit.isEmpty()) {
                keys.addAll(Collections.nCopies(breaker.number() - cursor, Key.CDR));
            }
            keys.add(digit.orElse(Key.CONS));
            cursor = breaker.number();
        }
        keys.add(Key.EVAL);
        List<Integer> trace = new ArrayList<>(List.of(0));
        int selected = 0;
        for (int move : moves) {
            Optional<Integer> slot = rules.breakerOf(move).map(rules::slotHolding);
            if (slot.isPresent() && slot.get() != selected) {
                selected = slot.get();
                keys.add(Key.digit(selected + 1));
            }
            keys.add(rules.keyOf(move));
            rules.play(move);
            if (rules.isCut(move)) {
                trace.add(rules.trace());
            }
        }
        if (!rules.won()) {
            throw new BadInputException(
                    "a winning run did not win when it was played again, so the rules must depend on chance or on something outside *state*");
        }
        return new Solution(
                loadout,
                rules.spent(),
                rules.credits(),
                keys.stream().map(Input::tap).toList(),
                List.copyOf(trace));
    }
}
