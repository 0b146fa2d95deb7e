package deckline.games.icebreaker.solver;

import com.google.auto.service.AutoService;
import deckline.content.cart.Tuning;
import deckline.exporters.check.Checking;
import deckline.exporters.difficulty.Mission;
import deckline.exporters.verdict.Assessor;
import deckline.exporters.verdict.Bots;
import deckline.games.icebreaker.chain.Chain;
import java.util.Optional;

@AutoService(Assessor.class)
public final class ChainAssessor implements Assessor {
    @Override
    public Class<Chain> missionType() {
        return Chain.class;
    }

    @Override
    public Optional<String> win(Checking checking, Mission mission) {
        Answer answer = solver(checking)
                .solve(
                        (Chain) mission.asset(),
                        Tuning.of(mission.game(), mission.tuning()),
                        Question.cheapest(Goal.WIN));
        return Optional.of(
                switch (answer.verdict()) {
                    case SOLVED ->
                        answer.solution()
                                .map(Solution::price)
                                .filter(price -> price > 0)
                                .map(price -> "Winnable for " + price + " credits")
                                .orElse("Winnable unarmed");
                    case IMPOSSIBLE -> "It cannot be won";
                    case UNAFFORDABLE -> "Too dear to win";
                    case NOT_FOUND -> "No win was found";
                });
    }

    @Override
    public Optional<Bots> bots(Checking checking, Mission mission) {
        Runs runs = solver(checking)
                .runs((Chain) mission.asset(), Tuning.of(mission.game(), mission.tuning()), Player.CAREFUL);
        return Optional.of(Bots.of("The careful bot", runs.runs(), runs.wins(), runs.lossesByZone()));
    }

    private static ChainSolver solver(Checking checking) {
        return checking.tool(ChainSolver.class, ChainSolver::new);
    }
}
