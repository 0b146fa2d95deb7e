package deckline.games.takezo.scenario;

import com.google.auto.service.AutoService;
import deckline.content.asset.AssetKind;
import deckline.content.asset.Problems;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.CartTuning;
import deckline.content.cart.Game;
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
                new Scenario.Operator(List.of(unit(UnitType.FINANCE, "G3"), unit(UnitType.SECURITY, "G5"))),
                new Scenario.Opponent(
                        Personality.AGGRESSIVE,
                        2,
                        List.of(unit(UnitType.ACQUISITION, "A3"), unit(UnitType.ACQUISITION, "A5")),
                        List.of()),
                Map.of());
    }

    private static Unit unit(UnitType type, String at) {
        return Unit.of(type, Square.parse(at));
    }

    @Override
    public void validate(Scenario scenario, Project project, Problems problems) {
        Cart cart = Game.stock(Takezo.ID).cartFor(project, problems.asset().id());
        CartTuning.validate(scenario.tuning(), TakezoTuning.OF_A_SCENARIO, problems);
        new BoardCheck(scenario, scenario.retuned(cart), problems).run();
        new ContractCheck(scenario, problems).run();
    }
}
