package deckline.games.takezo.balance;

import deckline.content.cart.Tuning;
import deckline.games.takezo.scenario.ContractClass;
import deckline.games.takezo.scenario.Scenario;
import java.util.Set;

/**
 * A scenario to generate.
 *
 * @param base gives the tuning, and the parts that are locked
 * @param winRate from 0 to 1, for a bot as strong as the opponent
 */
public record Order(
        Tuning tuning, Scenario base, ContractClass contractClass, double winRate, long seed, Set<Part> locked) {
    public enum Part {
        /** The operator's units and forts. */
        OPERATOR,
        /** The opponent's units and forts. */
        OPPONENT,
        CONTROL_POINTS,
        /** The objective and the turn limit. */
        OBJECTIVE,
        /** The opponent's personality and threat. */
        CHARACTER,
        /** The briefing and the payout. */
        CONTRACT
    }

    public Order withSeed(long other) {
        return new Order(tuning, base, contractClass, winRate, other, locked);
    }

    boolean locks(Part part) {
        return locked.contains(part);
    }
}
