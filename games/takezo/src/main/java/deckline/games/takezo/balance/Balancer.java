package deckline.games.takezo.balance;

import deckline.engine.search.Cores;
import deckline.exporters.difficulty.Mindless;
import deckline.games.takezo.match.Bot;
import deckline.games.takezo.match.Matches;
import deckline.games.takezo.match.Player;
import deckline.games.takezo.match.Playout;
import deckline.games.takezo.match.Recording;
import deckline.games.takezo.match.Routine;
import deckline.games.takezo.match.Setup;
import deckline.games.takezo.scenario.Personality;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.solver.Answer;
import deckline.games.takezo.solver.ScenarioSolver;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Plays a scenario's own opponent against a bot, by the cart's rules. Any thread may call it, and interrupting that
 * thread ends the call with a {@link CancellationException}.
 */
public record Balancer(Matches matches, Cores cores) {
    /** Enough for three wins to be more than a mission should allow. */
    public static final int MINDLESS_RUNS = 40;

    public Balance run(Trial trial, DoubleConsumer progress) {
        return runAll(List.of(trial), progress).get(0);
    }

    /** The same trial against all twenty opponents, by personality and then by threat. */
    public List<Balance> grid(Trial trial, DoubleConsumer progress) {
        return runAll(
                Stream.of(Personality.values())
                        .flatMap(personality -> IntStream.rangeClosed(1, Scenario.HIGHEST_THREAT)
                                .mapToObj(threat -> trial.on(trial.setup().against(personality, threat))))
                        .toList(),
                progress);
    }

    /** The trials all have the same number of games and the same seed. */
    private List<Balance> runAll(List<Trial> trials, DoubleConsumer progress) {
        int[] seeds = trials.get(0).gameSeeds();
        List<Bout> bouts = cores.map(
                trials.size() * seeds.length,
                i -> bout(trials.get(i / seeds.length), seeds[i % seeds.length]),
                progress);
        return IntStream.range(0, trials.size())
                .mapToObj(i -> new Balance(trials.get(i), bouts.subList(i * seeds.length, (i + 1) * seeds.length)))
                .toList();
    }

    private Bout bout(Trial trial, int seed) {
        return Bout.of(play(trial, seed), seed);
    }

    /** One of a trial's games, move by move. */
    public Playout play(Trial trial, int seed) {
        return play(trial.setup(), Bot.balanced(trial.strength()), seed);
    }

    private Playout play(Setup setup, Player operator, int seed) {
        return matches.with(setup, seed, match -> Playout.of(match, operator, Bot.opponentOf(setup.scenario())));
    }

    /** How each mindless strategy fares against the scenario's own opponent, at the seeds from 1 to {@code runs}. */
    public List<Mindless<Recording>> mindless(Setup setup, int runs) {
        return Stream.of(Routine.values())
                .map(routine -> mindless(setup, routine, runs))
                .toList();
    }

    public Mindless<Recording> mindless(Setup setup, Routine routine, int runs) {
        return Mindless.play(
                routine.words(),
                runs,
                run -> play(setup, routine, run + 1).isWon(),
                run -> new Recording(run + 1, play(setup, routine, run + 1)));
    }

    /** Against an opponent, the answer holds for the luck that it has with this seed. */
    public Answer solve(Setup setup, int seed) {
        return new ScenarioSolver(matches).against(setup, seed);
    }
}
