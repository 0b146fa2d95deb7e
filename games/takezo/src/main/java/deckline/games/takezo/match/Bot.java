package deckline.games.takezo.match;

import deckline.games.takezo.scenario.Personality;
import deckline.games.takezo.scenario.Scenario;
import org.jspecify.annotations.Nullable;

/**
 * The cart's search as a player of either side.
 *
 * @param personality null for the balanced style, which no opponent has
 * @param strength a threat level, 1 to 5
 */
public record Bot(@Nullable Personality personality, int strength) implements Player {
    public Bot {
        if (strength < 1 || strength > Scenario.HIGHEST_THREAT) {
            throw new IllegalArgumentException("a bot's strength is 1 to 5, not " + strength);
        }
    }

    public static Bot balanced(int strength) {
        return new Bot(null, strength);
    }

    /** The opponent that the deck would play. */
    public static Bot opponentOf(Scenario scenario) {
        return new Bot(scenario.opponent().personality(), scenario.opponent().threat());
    }

    @Override
    public Move choose(Match match) {
        return match.choose(this);
    }
}
