package deckline.benchmarks.scenario;

import com.google.auto.service.AutoService;
import deckline.benchmarks.Benchmark;
import deckline.benchmarks.Report;
import deckline.content.scenario.Objective;
import deckline.content.scenario.Personality;
import deckline.content.scenario.Scenario;
import deckline.content.scenario.Side;
import deckline.content.scenario.Takezo;
import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.fast.CodeCache;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.scenario.Bot;
import deckline.exporters.scenario.Match;
import deckline.exporters.scenario.Move;
import deckline.exporters.scenario.Position;
import deckline.exporters.scenario.Result;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * What each Takezo personality does in a game, at threat 3 against a balanced operator of the same strength. The games
 * are on the two large boards, and can run their 40 turns, so that Asymmetric reaches its last phase.
 */
@AutoService(Benchmark.class)
public final class PersonalityBenchmark implements Benchmark {
    private static final int GAMES = 100;
    private static final int TURNS = 40;
    private static final int STRENGTH = 3;

    @Override
    public String name() {
        return "takezo-personalities";
    }

    @Override
    public void run(Report report) {
        Match match = new Match(new CartBuilder(), Lisp.fast(new CodeCache()));
        for (Personality personality : Personality.values()) {
            Map<Move.Kind, Integer> moves = new EnumMap<>(Move.Kind.class);
            int cuts = 0;
            for (int seed = 0; seed < GAMES; seed++) {
                Scenario board = MirroredBoards.of(9 + seed % 2 * 2, TURNS, new Objective.Shares(TURNS), seed);
                cuts += play(match.setUp(Takezo.standardCart(), board, seed), new Bot(personality, STRENGTH), moves);
            }
            String who = "Takezo, " + personality.name().toLowerCase(Locale.ROOT) + ": ";
            report.note(who + "strikes", "a game", moves.getOrDefault(Move.Kind.STRIKE, 0) / (double) GAMES);
            report.note(who + "forts", "a game", moves.getOrDefault(Move.Kind.FORTIFY, 0) / (double) GAMES);
            report.note(who + "pairs", "a game", moves.getOrDefault(Move.Kind.PAIR, 0) / (double) GAMES);
            report.note(who + "supply links cut", "a game", cuts / (double) GAMES);
        }
    }

    /** Counts the opponent's moves by kind, and returns how many of them put a supplied unit out of supply. */
    private static int play(Match match, Bot opponent, Map<Move.Kind, Integer> moves) {
        int cuts = 0;
        for (Position at = match.position(); at.result() == Result.PLAYING; at = match.position()) {
            if (at.toMove() == Side.OPERATOR) {
                match.play(match.choose(Bot.balanced(STRENGTH)));
                continue;
            }
            List<Integer> before = match.overlays().unsupplied(Side.OPERATOR);
            Move move = match.choose(opponent);
            match.play(move);
            moves.merge(move.kind(), 1, Integer::sum);
            cuts += before.containsAll(match.overlays().unsupplied(Side.OPERATOR)) ? 0 : 1;
        }
        return cuts;
    }
}
