package deckline.games.takezo.balance;

import com.google.auto.service.AutoService;
import deckline.engine.deck.Launch;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.difficulty.Mission;
import deckline.exporters.replay.WinFinder;
import deckline.games.takezo.match.Bot;
import deckline.games.takezo.match.Matches;
import deckline.games.takezo.match.Playout;
import deckline.games.takezo.match.Setup;
import deckline.games.takezo.scenario.ContractClass;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.solver.Answer;
import deckline.games.takezo.solver.ScenarioSolver;
import java.util.Optional;

/** Wins a puzzle by searching it, and any other scenario by having the bots play it until one of them wins. */
@AutoService(WinFinder.class)
public final class ScenarioWinFinder implements WinFinder {
    /** The opponent's luck is the seed's, so a board that is lost with one may be won with the next. */
    private static final int SEEDS = 40;

    @Override
    public Class<Scenario> missionType() {
        return Scenario.class;
    }

    @Override
    public Optional<Run> win(CartBuilder builder, Mission mission, Launch launch) {
        Matches matches = new Matches(builder);
        Setup setup = Setup.of(mission);
        if (setup.isPuzzle() || setup.scenario().contractClass() == ContractClass.TACTICAL_PUZZLE) {
            Answer answer = new ScenarioSolver(matches).beat(setup, launch.seed());
            if (answer.verdict() == Answer.Verdict.SOLVED) {
                return Optional.of(new Run(launch.seed(), answer.keys()));
            }
        }
        Bot opponent = Bot.opponentOf(setup.scenario());
        for (int tried = 0; tried < SEEDS; tried++) {
            int seed = launch.seed() + tried;
            for (int strength = Scenario.HIGHEST_THREAT;
                    strength >= setup.scenario().opponent().threat() - 1 && strength > 0;
                    strength--) {
                Bot operator = Bot.balanced(strength);
                Playout game = matches.with(setup, seed, match -> Playout.of(match, operator, opponent));
                if (game.isWon()) {
                    return Optional.of(new Run(seed, game.keys()));
                }
            }
        }
        return Optional.empty();
    }
}
