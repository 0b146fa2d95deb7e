package deckline.benchmarks.scenario;

import deckline.content.cart.Tuning;
import deckline.content.json.Records;
import deckline.games.takezo.match.Bot;
import deckline.games.takezo.match.Match;
import deckline.games.takezo.match.Move;
import deckline.games.takezo.match.Result;
import deckline.games.takezo.scenario.Objective;
import deckline.games.takezo.scenario.Personality;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Side;

/**
 * One of today's threat levels against a rival. Every board is played twice, with the sides swapped, and the boards
 * cycle through the four sizes and the four personalities.
 */
record Duel(Match match, Tuning tuning, int level, Duellist rival) {
    static Duel of(int level, Duellist rival) {
        return new Duel(StockTakezo.match(), StockTakezo.tuning(), level, rival);
    }

    static Duel withLevelBelow(int level) {
        return of(level, new Level(StockTakezo.match(), StockTakezo.tuning(), level - 1));
    }

    /** The level's mean score over both games of each board, in percent. A draw scores half. */
    double percent(int boards) {
        double score = 0;
        for (int seed = 0; seed < boards; seed++) {
            score += score(seed);
        }
        return 100 * score / boards;
    }

    /** From 0 to 1. */
    double score(int seed) {
        int size = Scenario.SIZES.get(seed % 4);
        Scenario board = Records.with(
                MirroredBoards.of(size, 3 * size, new Objective.Shares(null), seed),
                "/opponent/personality",
                Personality.values()[seed / 4 % 4]);
        return (score(board, seed, Side.OPERATOR) + score(board, seed, Side.OPPONENT)) / 2;
    }

    private double score(Scenario board, int seed, Side side) {
        Bot bot = new Bot(board.opponent().personality(), level);
        match.setUp(tuning, board, seed);
        rival.start(board, seed);
        while (match.position().result() == Result.PLAYING) {
            Move move = match.position().toMove() == side ? match.choose(bot) : match.move(rival.choose());
            match.play(move);
            rival.play(move.code());
        }
        Result result = match.position().result();
        return result == Result.DRAWN ? 0.5 : (result == Result.WON) == (side == Side.OPERATOR) ? 1 : 0;
    }

    /** Another of today's levels. It needs a match of its own. */
    static final class Level implements Duellist {
        private final Match match;
        private final Tuning tuning;
        private Bot bot;

        Level(Match match, Tuning tuning, int level) {
            this.match = match;
            this.tuning = tuning;
            bot = Bot.balanced(level);
        }

        @Override
        public void start(Scenario board, int seed) {
            match.setUp(tuning, board, seed);
            bot = new Bot(board.opponent().personality(), bot.strength());
        }

        @Override
        public int choose() {
            return match.choose(bot).code();
        }

        @Override
        public void play(int move) {
            match.play(match.move(move));
        }
    }
}
