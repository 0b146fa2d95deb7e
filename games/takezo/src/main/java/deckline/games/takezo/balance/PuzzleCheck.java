package deckline.games.takezo.balance;

import com.google.auto.service.AutoService;
import deckline.content.asset.Problem;
import deckline.content.cart.Game;
import deckline.content.json.Spelling;
import deckline.exporters.check.Checking;
import deckline.exporters.check.ProjectCheck;
import deckline.exporters.difficulty.Mission;
import deckline.exporters.difficulty.MissionCheck;
import deckline.games.takezo.match.Matches;
import deckline.games.takezo.match.Setup;
import deckline.games.takezo.scenario.ContractClass;
import deckline.games.takezo.scenario.Takezo;
import deckline.games.takezo.solver.Analysis;
import deckline.games.takezo.solver.Answer;
import deckline.games.takezo.solver.ScenarioSolver;
import java.util.List;

/** Warns of a pattern that cannot be formed in time, and of a Tactical Puzzle in which no win can be forced. */
@AutoService(ProjectCheck.class)
public final class PuzzleCheck extends MissionCheck {
    /** A quick check searches this much less than a full one. */
    private static final int HASTE = 20;

    public PuzzleCheck() {
        super("puzzles");
    }

    @Override
    protected boolean serves(Game game) {
        return game.id().equals(Takezo.ID);
    }

    @Override
    protected List<Problem> problems(Checking checking, Mission mission) {
        Setup setup = Setup.of(mission);
        ScenarioSolver solver = new ScenarioSolver(
                checking.tool(Matches.class, Matches::new),
                ScenarioSolver.USUAL_EFFORT / (checking.full() ? 1 : HASTE));
        String turns = Spelling.count(setup.scenario().maxTurns(), "turn");
        // An opponent's replies make the search slow, so a pattern that has one waits for a full check.
        if (setup.isPuzzle()
                && (setup.isSolitaire() || checking.full())
                && isImpossible(solver.against(setup, Analysis.SEED))) {
            return warning(
                    mission,
                    "the shape cannot be formed in " + turns
                            + (setup.isSolitaire() ? "" : " against the opponent's replies at seed " + Analysis.SEED)
                            + "; allow more, or bring the units closer");
        }
        if (setup.scenario().contractClass() == ContractClass.TACTICAL_PUZZLE
                && !setup.isSolitaire()
                && isImpossible(solver.forced(setup))) {
            return warning(
                    mission,
                    "no win can be forced in " + turns
                            + ", so this puzzle is won only if the opponent errs; allow more, or weaken the defence");
        }
        return List.of();
    }

    private static boolean isImpossible(Answer answer) {
        return answer.verdict() == Answer.Verdict.IMPOSSIBLE;
    }

    private static List<Problem> warning(Mission mission, String message) {
        return List.of(Problem.warning(mission.ref(), "/maxTurns", message));
    }
}
