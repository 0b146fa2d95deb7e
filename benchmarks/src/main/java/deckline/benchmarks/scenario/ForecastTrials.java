package deckline.benchmarks.scenario;

import deckline.content.json.Records;
import deckline.content.project.Starter;
import deckline.engine.lisp.value.Values;
import deckline.games.takezo.match.Bot;
import deckline.games.takezo.match.Match;
import deckline.games.takezo.match.Move;
import deckline.games.takezo.match.Position;
import deckline.games.takezo.match.Result;
import deckline.games.takezo.scenario.Objective;
import deckline.games.takezo.scenario.Personality;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Side;
import deckline.linker.LoadedRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;

/** Plays games, and holds each chance that Takezo's tools would state beside what the opponent then does. */
final class ForecastTrials {
    /** The most turns of one game, so that long games do not outweigh the rest. */
    private static final int MOST_TURNS = 14;

    private static final int REPLIES_SHOWN = 3;

    /** Where a chance is shown: the AHEAD view, the risk of a previewed move, and the RIVAL view. */
    enum Tool {
        AHEAD,
        RISK,
        RIVAL
    }

    record Claim(Tool tool, int threat, int percent, boolean happened) {
        int decile() {
            return Math.min(9, percent / 10);
        }
    }

    /** Some claims together, with the mean stated chance and how often they came true, both in percent. */
    record Tally(int count, double stated, double happened) {
        double error() {
            return Math.abs(stated - happened);
        }
    }

    private final Match match = StockTakezo.match();
    private final LoadedRules rules = match.rules();
    private final List<Scenario> starters = Starter.project().all(Scenario.class).values().stream()
            .filter(scenario -> !scenario.units(Side.OPPONENT).isEmpty())
            .toList();
    private final List<Claim> claims = new ArrayList<>();
    private int positions;
    private int foreseen;

    /** Half of the games are the starter's scenarios and half random boards, against each opponent in turn. */
    void play(int seed) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        Scenario board = seed % 2 == 0
                ? starters.get(random.nextInt(starters.size()))
                : MirroredBoards.of(5 + 2 * random.nextInt(4), 30, new Objective.Shares(null), seed);
        Scenario scenario = Records.with(
                Records.with(board, "/opponent/threat", 1 + seed % Scenario.HIGHEST_THREAT),
                "/opponent/personality",
                Personality.values()[random.nextInt(Personality.values().length)]);
        Bot opponent = Bot.opponentOf(scenario);
        match.setUp(StockTakezo.tuning(), scenario, seed);
        for (int turn = 0; turn < MOST_TURNS && match.position().result() == Result.PLAYING; turn++) {
            // An operator who blunders and passes now and then, as people do.
            boolean passing = random.nextInt(6) == 0;
            Move move = passing ? match.move(0) : match.choose(Bot.balanced(1 + random.nextInt(3)));
            match.play(move);
            if (opponentsTurn()) {
                judge(move, opponent);
            }
        }
    }

    private boolean opponentsTurn() {
        Position position = match.position();
        return position.result() == Result.PLAYING && position.toMove() == Side.OPPONENT;
    }

    private void judge(Move own, Bot opponent) {
        int threat = opponent.strength();
        Object replies = rules.call("forecast");
        int anyStruck = rules.number("strike-chance", replies, 0);
        int moverStruck = rules.number("strike-chance", replies, own.unit());
        List<Object> scenes = Values.items(rules.call("likely-scenes", replies));
        Move first = match.choose(opponent);
        int scene = rules.number("scene-of", first.code());
        List<Move> turn = new ArrayList<>();
        while (opponentsTurn()) {
            turn.add(turn.isEmpty() ? first : match.choose(opponent));
            match.play(turn.get(turn.size() - 1));
        }
        List<Integer> struck = turn.stream()
                .filter(move -> move.kind() == Move.Kind.STRIKE)
                .map(Move::target)
                .toList();
        positions++;
        claims.add(new Claim(Tool.RISK, threat, anyStruck, !struck.isEmpty()));
        if (own.unit() != 0) {
            claims.add(new Claim(Tool.RISK, threat, moverStruck, struck.contains(own.unit())));
        }
        Values.items(replies).stream()
                .limit(REPLIES_SHOWN)
                .forEach(reply -> note(Tool.AHEAD, threat, reply, first.code()));
        scenes.forEach(listed -> note(Tool.RIVAL, threat, listed, scene));
        foreseen += Values.isNumber(Values.cdr(Values.car(replies)), first.code()) ? 1 : 0;
    }

    /** @param stated the cart's {@code (percent . thing)} */
    private void note(Tool tool, int threat, Object stated, int actual) {
        int percent = Math.round(Values.number(Values.car(stated)));
        claims.add(new Claim(tool, threat, percent, Values.isNumber(Values.cdr(stated), actual)));
    }

    int positions() {
        return positions;
    }

    Tally tally(Predicate<Claim> chosen) {
        List<Claim> some = claims.stream().filter(chosen).toList();
        return new Tally(
                some.size(),
                some.stream().mapToInt(Claim::percent).average().orElse(0),
                some.stream()
                        .mapToInt(claim -> claim.happened() ? 100 : 0)
                        .average()
                        .orElse(0));
    }

    /** How often the likeliest reply was the one played, in percent. */
    double foreseen() {
        return 100.0 * foreseen / positions;
    }
}
