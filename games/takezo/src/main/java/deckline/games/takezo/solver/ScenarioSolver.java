package deckline.games.takezo.solver;

import deckline.games.takezo.match.Bot;
import deckline.games.takezo.match.Match;
import deckline.games.takezo.match.Matches;
import deckline.games.takezo.match.Playout;
import deckline.games.takezo.match.Setup;
import deckline.games.takezo.scenario.Personality;
import deckline.games.takezo.scenario.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Answers questions about scenarios by the project's own rules. Its effort is counted in moves tried, never in time, so
 * a question always gets the same answer. Any thread may call it, and an interrupt cancels the call.
 */
public record ScenarioSolver(Matches matches, long effort) {
    /** Enough for a win in four on 7x7, several times over. */
    public static final long USUAL_EFFORT = 3_000_000;

    /** Bots stop trying for a win once they have played this many moves. */
    private static final int BOTS_PLIES = 400;

    public ScenarioSolver(Matches matches) {
        this(matches, USUAL_EFFORT);
    }

    public Analysis analyse(Setup setup) {
        return matches.with(setup, Analysis.SEED, match -> {
            Search search = anyDefence(match, setup);
            Answer forced = setup.isSolitaire() ? alone(match, setup, search) : search.answer();
            return new Analysis(
                    setup,
                    forced,
                    search.firstMoves(),
                    setup.isSolitaire() ? forced : beat(match, setup, search),
                    caveat(match));
        });
    }

    private static String caveat(Match match) {
        if (match.hasStockRules()) {
            return match.hasShortcuts() ? "" : Analysis.TRIGGERED;
        }
        return match.isPure() ? Analysis.NO_SHORTCUTS : Analysis.NO_PROOF;
    }

    /** The shortest win against any defence. */
    public Answer forced(Setup setup) {
        return matches.with(
                setup, Analysis.SEED, match -> anyDefence(match, setup).answer());
    }

    /** The shortest win against the replies that the scenario's own opponent makes with this seed. */
    public Answer against(Setup setup, int seed) {
        return matches.with(
                setup,
                seed,
                match -> setup.isSolitaire()
                        ? alone(match, setup, anyDefence(match, setup))
                        : new Search(match, setup, Prover.Mode.OWN_OPPONENT, effort).answer());
    }

    /** Any win against the scenario's own opponent with this seed, which is far easier to find than the shortest. */
    public Answer beat(Setup setup, int seed) {
        return setup.isSolitaire()
                ? against(setup, seed)
                : matches.with(setup, seed, match -> beat(match, setup, anyDefence(match, setup)));
    }

    private Search anyDefence(Match match, Setup setup) {
        return new Search(match, setup, match.hasShortcuts() ? Prover.Mode.QUICK : Prover.Mode.PLAIN, effort);
    }

    /** Under changed rules the shortcuts prove nothing, but a line that they suggest is a solution if playing it wins. */
    private Answer alone(Match match, Setup setup, Search search) {
        Answer proved = search.answer();
        if (proved.verdict() != Answer.Verdict.NOT_FOUND || match.hasShortcuts()) {
            return proved;
        }
        return new Search(match, setup, Prover.Mode.QUICK, effort)
                .against(Bot.opponentOf(setup.scenario()))
                .map(game -> solved(game, proved))
                .orElse(proved);
    }

    private Answer beat(Match match, Setup setup, Search forced) {
        Bot opponent = Bot.opponentOf(setup.scenario());
        Answer unknown = new Answer(Answer.Verdict.NOT_FOUND, 0, 0, Optional.empty());
        return forced.against(opponent)
                .or(() -> byBots(match, opponent))
                .map(game -> solved(game, unknown))
                .orElseGet(() -> new Search(match, setup, Prover.Mode.OWN_OPPONENT, effort).answer());
    }

    private static Answer solved(Playout game, Answer searched) {
        return new Answer(Answer.Verdict.SOLVED, searched.clear(), searched.states(), Optional.of(game));
    }

    /** The neutral bot plays first, at each strength from the highest, and then each personality does. */
    private static Optional<Playout> byBots(Match match, Bot opponent) {
        List<Bot> bots = new ArrayList<>();
        for (int strength = Scenario.HIGHEST_THREAT; strength > 1; strength--) {
            bots.add(Scenario.HIGHEST_THREAT - strength, Bot.balanced(strength));
            for (Personality personality : Personality.values()) {
                bots.add(new Bot(personality, strength));
            }
        }

        int plies = 0;
        for (int i = 0; i < bots.size() && plies < BOTS_PLIES; i++) {
            Playout game = Playout.of(match, bots.get(i), opponent);
            match.restart();
            if (game.isWon()) {
                return Optional.of(game);
            }
            plies += game.plies().size();
        }
        return Optional.empty();
    }
}
