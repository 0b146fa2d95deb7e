package deckline.games.icebreaker.solver;

import com.google.auto.service.AutoService;
import deckline.content.cart.Game;
import deckline.content.cart.Tuning;
import deckline.exporters.campaign.Prospects;
import deckline.exporters.check.Checking;
import deckline.exporters.difficulty.Mission;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.chain.IceBreaker;
import java.util.Optional;

/** A chain needs a loadout, which the purse may not cover. */
@AutoService(Prospects.class)
public final class ChainProspects implements Prospects {
    @Override
    public boolean serves(Game game) {
        return game.id().equals(IceBreaker.ID);
    }

    @Override
    public int pay(Mission mission) {
        return ((Chain) mission.asset()).payout();
    }

    @Override
    public Optional<String> obstacle(Checking checking, Mission mission, boolean perfect, int credits) {
        Question question = new Question(perfect ? Goal.PERFECT : Goal.WIN, Optional.empty(), false, credits);
        Answer answer = checking.tool(ChainSolver.class, ChainSolver::new)
                .anyRun((Chain) mission.asset(), Tuning.of(mission.game(), mission.tuning()), question);
        return answer.solution().isPresent() ? Optional.empty() : Optional.of(answer.obstacle(question));
    }
}
