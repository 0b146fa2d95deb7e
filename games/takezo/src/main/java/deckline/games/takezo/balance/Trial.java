package deckline.games.takezo.balance;

import deckline.games.takezo.match.Setup;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * A balance run to make.
 *
 * @param strength of the operator's bot, on the scale of threat levels
 */
public record Trial(Setup setup, int games, int strength, int seed) {
    public static final int USUAL_GAMES = 200;
    public static final int MOST_GAMES = 100_000;

    /** Short enough to type, and far below where the deck's numbers stop being exact. */
    private static final int GAME_SEEDS = 1_000_000;

    /** The deck's seed for each game. A longer run begins with the games of a shorter one. */
    int[] gameSeeds() {
        Random random = new Random(seed);
        return IntStream.range(0, games).map(game -> random.nextInt(GAME_SEEDS)).toArray();
    }

    public Trial on(Setup other) {
        return new Trial(other, games, strength, seed);
    }
}
