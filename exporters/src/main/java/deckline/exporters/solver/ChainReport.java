package deckline.exporters.solver;

import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Everything that the chain editor says about a chain.
 *
 * @param traceLimit the top of the trace meter under the cart's tuning
 * @param cuts the cuts that the whole chain takes
 */
public record ChainReport(
        Answer win, Answer perfect, Map<Player, Runs> players, Difficulty difficulty, int traceLimit, int cuts) {
    /** The runs of all the bots together that ended in a system. */
    public int lossesIn(int system) {
        return players.values().stream()
                .mapToInt(runs -> runs.lossesBySystem().get(system))
                .sum();
    }

    public int losses() {
        return players.values().stream()
                .mapToInt(runs -> runs.runs() - runs.wins())
                .sum();
    }

    /** Where most lost runs ended, if any were lost. */
    public OptionalInt failingSystem() {
        int systems = players.values().iterator().next().lossesBySystem().size();
        return IntStream.range(0, systems)
                .filter(system -> lossesIn(system) > 0)
                .reduce((worst, system) -> lossesIn(system) > lossesIn(worst) ? system : worst);
    }
}
