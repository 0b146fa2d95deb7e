package deckline.exporters.level;

import com.google.auto.service.AutoService;
import deckline.content.asset.Problem;
import deckline.content.cart.Game;
import deckline.content.cart.Tuning;
import deckline.content.game.Level;
import deckline.exporters.check.Checking;
import deckline.exporters.check.ProjectCheck;
import deckline.exporters.difficulty.Mission;
import deckline.exporters.difficulty.MissionCheck;
import java.util.List;

/** Warns of a level that cannot be won, in a game whose levels can be solved. */
@AutoService(ProjectCheck.class)
public final class LevelCheck extends MissionCheck {
    public LevelCheck() {
        super("levels");
    }

    @Override
    protected boolean serves(Game game) {
        return LevelPart.hasLevels(game);
    }

    @Override
    protected List<Problem> problems(Checking checking, Mission mission) {
        if (!LevelSolver.lacking(checking.builder(), mission.game()).isEmpty()) {
            return List.of();
        }
        LevelAnswer answer = LevelSolver.solve(
                checking.builder(),
                (Level) mission.asset(),
                Tuning.of(mission.game(), mission.tuning()),
                checking.full());
        return switch (answer.verdict()) {
            case SOLVED -> List.of();
            case IMPOSSIBLE ->
                List.of(Problem.warning(
                        mission.ref(), "/grid", "it cannot be won: no position that can be reached is a win"));
            case UNKNOWN -> List.of(Problem.warning(mission.ref(), "", "no win is known: " + answer.reason()));
        };
    }
}
