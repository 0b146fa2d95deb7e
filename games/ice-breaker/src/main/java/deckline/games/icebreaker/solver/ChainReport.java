package deckline.games.icebreaker.solver;

import deckline.exporters.difficulty.Mindless;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Everything that the chain editor says about a chain.
 *
 * @param mindless the mindless strategy that wins most often
 * @param provable false if the project has changed the rules, so that no proof was tried
 * @param traceLimit the top of the trace meter under the cart's tuning
 * @param cuts the cuts that the whole chain takes
 */
public record ChainReport(
        Answer win,
        Answer perfect,
        Map<Player, Runs> players,
        Difficulty difficulty,
        Mindless<Solution> mindless,
        boolean provable,
        int traceLimit,
        int cuts) {
    /** The lost runs that ended in a system. The random bot's are left out: they nearly all end in the first. */
    public int lossesIn(int system) {
        return runs(Player.RUSHING).lossesBySystem().get(system)
                + runs(Player.CAREFUL).lossesBySystem().get(system);
    }

    public int losses() {
        return systems().map(this::lossesIn).sum();
    }

    /** Where most lost runs ended, if any were lost. */
    public OptionalInt failingSystem() {
        return systems()
                .filter(system -> lossesIn(system) > 0)
                .reduce((worst, system) -> lossesIn(system) > lossesIn(worst) ? system : worst);
    }

    public Runs runs(Player player) {
        return Objects.requireNonNull(players.get(player));
    }

    private IntStream systems() {
        return IntStream.range(0, runs(Player.RUSHING).lossesBySystem().size());
    }
}
