package deckline.exporters.difficulty;

import com.google.auto.service.AutoService;
import deckline.content.asset.Problem;
import deckline.content.cart.Game;
import deckline.exporters.check.Checking;
import deckline.exporters.check.ProjectCheck;
import java.util.List;

/** Warns of a mission that does not play as its threat label says. Slow grades wait for a full check. */
@AutoService(ProjectCheck.class)
public final class ThreatCheck extends MissionCheck {
    public ThreatCheck() {
        super("threats");
    }

    @Override
    protected boolean serves(Game game) {
        return Grader.of(game.id()).isPresent();
    }

    @Override
    protected List<Problem> problems(Checking checking, Mission mission) {
        return Grader.of(mission.tuning().game())
                .filter(grader -> grader.isQuick() || checking.full())
                .flatMap(grader -> grader.grade(checking.builder(), mission).problem())
                .stream()
                .toList();
    }
}
