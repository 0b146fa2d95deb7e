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
import deckline.games.takezo.match.Move;
import deckline.games.takezo.match.Position;
import deckline.games.takezo.match.Result;
import deckline.games.takezo.scenario.Objective;
import deckline.games.takezo.scenario.Personality;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Takezo;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * What each Takezo personality does in a game of 40 turns on 11x11, at threat 3. The operator is Defensive at strength 1
 * or 2, so that the fighting is the opponent's doing. Few supply lines last until Asymmetric's third phase, so that
 * phase is also measured on its own, from the first turn.
 */
@AutoService(Benchmark.class)
public final class PersonalityBenchmark implements Benchmark {
    private static final int GAMES = 100;
    private static final int TURNS = 40;
    private static final int OPENING_TURNS = 10;
    private static final int THREAT = 3;

    private enum Deed {
        STRIKES,
        OPENING_STRIKES,
        FORTS,
        PAIRS,
        CUT_SUPPLY_LINKS
    }

    @Override
    public String name() {
        return "takezo-personalities";
    }

    @Override
    public void run(Report report) {
        Match match = new Match(new CartBuilder(), Game.stock(Takezo.ID), Lisp.fast(new CodeCache()));
        Tuning standard = Tuning.standard(Game.stock(Takezo.ID));
        for (Personality personality : Personality.values()) {
            report(report, words(personality), tally(match, standard, personality));
        }
        Tuning severing = standard.with(Map.of("consolidation-ends", 0, "expansion-ends", 0));
        report(report, "asymmetric, severing throughout", tally(match, severing, Personality.ASYMMETRIC));
    }

    private static void report(Report report, String who, Map<Deed, Integer> tally) {
        for (Deed deed : Deed.values()) {
            report.note("Takezo, " + who + ": " + words(deed), "a game", tally.getOrDefault(deed, 0) / (double) GAMES);
        }
    }

    private static Map<Deed, Integer> tally(Match match, Tuning cart, Personality personality) {
        Map<Deed, Integer> tally = new EnumMap<>(Deed.class);
        for (int seed = 0; seed < GAMES; seed++) {
            Scenario board = MirroredBoards.of(11, TURNS, new Objective.Shares(TURNS), seed);
            Bot operator = new Bot(Personality.DEFENSIVE, 1 + seed % 2);
            match.setUp(cart, board, seed);
            for (Position at = match.position(); at.result() == Result.PLAYING; at = match.position()) {
                if (at.toMove() == Side.OPERATOR) {
                    match.play(match.choose(operator));
                } else {
                    playAndCount(match, match.choose(new Bot(personality, THREAT)), at.turn(), tally);
                }
            }
        }
        return tally;
    }

    /** A move cuts a link if it puts a supplied unit out of supply. */
    private static void playAndCount(Match match, Move move, int turn, Map<Deed, Integer> tally) {
        List<Integer> before = match.overlays().unsupplied(Side.OPERATOR);
        match.play(move);
        Map.of(
                        Deed.STRIKES, move.kind() == Move.Kind.STRIKE,
                        Deed.OPENING_STRIKES, move.kind() == Move.Kind.STRIKE && turn <= OPENING_TURNS,
                        Deed.FORTS, move.kind() == Move.Kind.FORTIFY,
                        Deed.PAIRS, move.kind() == Move.Kind.PAIR,
                        Deed.CUT_SUPPLY_LINKS,
                                !before.containsAll(match.overlays().unsupplied(Side.OPERATOR)))
                .forEach((deed, done) -> tally.merge(deed, done ? 1 : 0, Integer::sum));
    }

    private static String words(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
