package deckline.benchmarks.scenario;

import com.google.auto.service.AutoService;
import deckline.benchmarks.Benchmark;
import deckline.benchmarks.Report;
import deckline.content.cart.Game;
import deckline.content.cart.Tuning;
import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.fast.CodeCache;
import deckline.exporters.cart.CartBuilder;
import deckline.games.takezo.match.Bot;
import deckline.games.takezo.match.Match;
import deckline.games.takezo.match.Playout;
import deckline.games.takezo.match.Result;
import deckline.games.takezo.scenario.Objective;
import deckline.games.takezo.scenario.Personality;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Takezo;

/**
 * Each Takezo threat level against the one below. Every board is played twice, with the sides swapped, and the boards
 * cycle through the four sizes and the four personalities. A draw scores half.
 */
@AutoService(Benchmark.class)
public final class LadderBenchmark implements Benchmark {
    private static final int BOARDS = 208;
    private static final double TARGET_PERCENT = 65;

    @Override
    public String name() {
        return "takezo-ladder";
    }

    @Override
    public boolean slow() {
        return true;
    }

    @Override
    public void run(Report report) {
        Match match = new Match(new CartBuilder(), Game.stock(Takezo.ID), Lisp.fast(new CodeCache()));
        Tuning cart = Tuning.standard(Game.stock(Takezo.ID));
        for (int level = 2; level <= Scenario.HIGHEST_THREAT; level++) {
            double score = 0;
            for (int seed = 0; seed < BOARDS; seed++) {
                int size = Scenario.SIZES.get(seed % 4);
                Personality personality = Personality.values()[seed / 4 % 4];
                Scenario board = MirroredBoards.of(size, 3 * size, new Objective.Shares(null), seed);
                Bot higher = new Bot(personality, level);
                Bot lower = new Bot(personality, level - 1);
                score += operatorScore(match.setUp(cart, board, seed), higher, lower);
                score += 1 - operatorScore(match.setUp(cart, board, seed), lower, higher);
            }
            report.atLeast(
                    "Takezo threat %d against %d, %d games".formatted(level, level - 1, 2 * BOARDS),
                    "%",
                    100 * score / (2 * BOARDS),
                    TARGET_PERCENT);
        }
    }

    private static double operatorScore(Match match, Bot operator, Bot opponent) {
        Result result = Playout.of(match, operator, opponent).end().result();
        return result == Result.DRAWN ? 0.5 : result == Result.WON ? 1 : 0;
    }
}
