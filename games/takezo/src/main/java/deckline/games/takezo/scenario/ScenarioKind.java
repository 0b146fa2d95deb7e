package deckline.games.takezo.scenario;

import com.google.auto.service.AutoService;
import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Problems;
import deckline.content.asset.Project;
import deckline.content.cart.CartTuning;
import deckline.content.cart.Game;
import deckline.content.cart.Tuning;
import deckline.content.game.MissionTriggerRules;
import java.util.List;
import java.util.Map;

@AutoService(AssetKind.class)
public final class ScenarioKind extends AssetKind<Scenario> {
    public ScenarioKind() {
        super(Scenario.class, "scenarios", "scenario", "Scenario");
    }

    /** A small game that can be played as it stands. */
    @Override
    public Scenario blank(String name) {
        return new Scenario(
                name,
                ContractClass.TACTICAL_ANALYSIS,
                7,
                20,
                600,
                "",
                new Objective.Shares(null),
                List.of(Square.parse("D4")),
                List.of(),
                List.of(),
                new Scenario.Operator(List.of(unit("finance", "G3"), unit("security", "G5"))),
                new Scenario.Opponent(
                        Personality.AGGRESSIVE,
                        2,
                        List.of(unit("acquisition", "A3"), unit("acquisition", "A5")),
                        List.of()),
                Map.of());
    }

    private static Unit unit(String type, String at) {
        return Unit.of(type, Square.parse(at));
    }

    @Override
    public void validate(Scenario scenario, Project project, Problems problems) {
        Game game = Takezo.of(project);
        check(scenario, Tuning.of(game, game.cartFor(project, problems.asset().id())), problems);
    }

    /** Whether a scenario that is in no project breaks a rule under a cart's tuning. */
    public static boolean hasErrors(Scenario scenario, Tuning tuning) {
        Problems problems = new Problems(AssetRef.of(Scenario.class, "draft"));
        check(scenario, tuning, problems);
        return problems.list().stream().anyMatch(Problem::isError);
    }

    private static void check(Scenario scenario, Tuning tuning, Problems problems) {
        Game game = tuning.game();
        CartTuning.validate(scenario.tuning(), Takezo.tuningOfAScenario(game), problems);
        MissionTriggerRules.check(scenario, game.figures(), problems);
        new BoardCheck(scenario, tuning.with(scenario.tuning()), problems).run();
        new ContractCheck(scenario, game, problems).run();
    }
}
