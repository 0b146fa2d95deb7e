package deckline.exporters.level;

import com.google.auto.service.AutoService;
import deckline.content.cart.Tuning;
import deckline.content.game.Level;
import deckline.exporters.check.Checking;
import deckline.exporters.difficulty.Mission;
import deckline.exporters.verdict.Assessor;
import java.util.Optional;

@AutoService(Assessor.class)
public final class LevelAssessor implements Assessor {
    @Override
    public Class<Level> missionType() {
        return Level.class;
    }

    @Override
    public Optional<String> win(Checking checking, Mission mission) {
        return Optional.of(mission)
                .filter(level ->
                        LevelSolver.lacking(checking.builder(), level.game()).isEmpty())
                .map(level -> LevelSolver.solve(
                                checking.builder(),
                                (Level) level.asset(),
                                Tuning.of(level.game(), level.tuning()),
                                false)
                        .headline());
    }
}
