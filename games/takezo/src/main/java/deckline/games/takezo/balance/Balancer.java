package deckline.games.takezo.balance;

import deckline.engine.deck.Input;
import deckline.engine.search.Cores;
import deckline.games.takezo.match.Bot;
import deckline.games.takezo.match.Matches;
import deckline.games.takezo.match.Playout;
import deckline.games.takezo.match.Setup;
import deckline.games.takezo.scenario.Personality;
import deckline.games.takezo.scenario.Scenario;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Plays a scenario's own opponent against a bot, by the cart's rules. Any thread may call it, and interrupting that
 * thread ends the call with a {@link CancellationException}.
 */
public record Balancer(Matches matches, Cores cores) {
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

    private Playout play(Trial trial, int seed) {
        Bot opponent = Bot.opponentOf(trial.setup().scenario());
        return matches.with(trial.setup(), seed, match -> Playout.of(match, Bot.balanced(trial.strength()), opponent));
    }

    /** The keys that play one of a trial's games on a deck that is launched with the game's seed. */
    public List<Input> keys(Trial trial, Bout bout) {
        return play(trial, bout.seed()).keys();
    }

    /** Against an opponent, the answer holds for the luck that it has with this seed. */
    public PuzzleAnswer solve(Setup setup, int seed) {
        return matches.with(setup, seed, match -> new PuzzleSearch(match, setup).run(PuzzleSearch.usualLimit(setup)));
    }
}
