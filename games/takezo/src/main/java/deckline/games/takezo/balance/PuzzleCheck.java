package deckline.games.takezo.balance;

import com.google.auto.service.AutoService;
import deckline.content.asset.Problem;
import deckline.content.cart.Game;
import deckline.engine.search.Cores;
import deckline.exporters.check.Checking;
import deckline.exporters.check.ProjectCheck;
import deckline.exporters.difficulty.Mission;
import deckline.exporters.difficulty.MissionCheck;
import deckline.games.takezo.match.Matches;
import deckline.games.takezo.match.Setup;
import deckline.games.takezo.scenario.Takezo;
import java.util.List;

/** Warns of a pattern that cannot be formed in time. */
@AutoService(ProjectCheck.class)
public final class PuzzleCheck extends MissionCheck {
    public PuzzleCheck() {
        super("puzzles");
    }

    @Override
    protected boolean serves(Game game) {
        return game.id().equals(Takezo.ID);
    }

    /** An opponent's replies make the search slow, so a puzzle that has one waits for a full check. */
    @Override
    protected List<Problem> problems(Checking checking, Mission mission) {
        Setup setup = Setup.of(mission);
        if (!setup.isPuzzle() || !(setup.isSolitaire() || checking.full())) {
            return List.of();
        }
        PuzzleAnswer answer = new Balancer(checking.tool(Matches.class, Matches::new), Cores.all()).solve(setup, 1);
        if (answer.verdict() != PuzzleAnswer.Verdict.IMPOSSIBLE) {
            return List.of();
        }
        return List.of(Problem.warning(
                mission.ref(),
                "/maxTurns",
                "the shape cannot be formed in " + answer.turns() + " turns"
                        + (setup.isSolitaire() ? "" : " against the opponent's replies at seed 1")
                        + "; allow more, or bring the units closer"));
    }
}
