package deckline.exporters.level;

import com.google.auto.service.AutoService;
import deckline.content.cart.Tuning;
import deckline.content.game.Level;
import deckline.engine.deck.Launch;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.difficulty.Mission;
import deckline.exporters.replay.WinFinder;
import java.util.Optional;

@AutoService(WinFinder.class)
public final class LevelWinFinder implements WinFinder {
    @Override
    public Class<Level> missionType() {
        return Level.class;
    }

    @Override
    public Optional<WinFinder.Run> win(CartBuilder builder, Mission mission, Launch launch) {
        return Optional.of(LevelSolver.solve(
                        builder, (Level) mission.asset(), Tuning.of(mission.game(), mission.tuning()), true))
                .filter(answer -> answer.verdict() == LevelAnswer.Verdict.SOLVED)
                .map(answer -> new WinFinder.Run(launch.seed(), answer.keys()));
    }
}
