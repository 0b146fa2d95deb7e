package deckline.games.icebreaker.solver;

import com.google.auto.service.AutoService;
import deckline.content.cart.Tuning;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.difficulty.Grade;
import deckline.exporters.difficulty.Grader;
import deckline.exporters.difficulty.Mission;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.chain.IceBreaker;

/** Measures a chain by how its simulated players fare. */
@AutoService(Grader.class)
public final class ChainGrader implements Grader {
    @Override
    public String game() {
        return IceBreaker.ID;
    }

    @Override
    public boolean isQuick() {
        return true;
    }

    @Override
    public Grade grade(CartBuilder builder, Mission mission) {
        Difficulty difficulty = new ChainSolver(builder)
                .difficulty((Chain) mission.asset(), Tuning.of(mission.game(), mission.tuning()));
        return new Grade(mission, difficulty.level(), difficulty.threat() == mission.threat());
    }
}
