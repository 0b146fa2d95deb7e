package deckline.games.takezo.match;

import com.google.auto.service.AutoService;
import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Problems;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.eval.Limits;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.check.Findings;
import deckline.exporters.check.ProjectCheck;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Takezo;
import deckline.games.takezo.scenario.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The problems of a scenario that only the cart's rules can tell. */
@AutoService(ProjectCheck.class)
public final class RuleCheck implements ProjectCheck {
    @Override
    public String name() {
        return "scenarios";
    }

    @Override
    public boolean guardsExport() {
        return true;
    }

    @Override
    public Findings run(CartBuilder builder, Project project, List<String> carts, boolean full) {
        List<Problem> problems = new ArrayList<>();
        Match match = null;
        int checked = 0;
        for (String cartId : carts) {
            Cart cart = project.get(Cart.class, cartId);
            for (String id : cart.game().equals(Takezo.ID) ? cart.missions() : List.<String>of()) {
                match = match == null ? new Match(builder, Lisp.metered(Limits.UNLIMITED)) : match;
                Scenario scenario = project.get(Scenario.class, id);
                problems.addAll(problems(match.setUp(cart, scenario, 0), id, scenario));
                checked++;
            }
        }
        return new Findings(problems.stream().distinct().toList(), List.of(), Map.of("checked", checked));
    }

    /** @param match has just been set up with the scenario */
    public static List<Problem> problems(Match match, String id, Scenario scenario) {
        Problems problems = new Problems(new AssetRef(AssetKind.of(Scenario.class), id));
        Position start = match.position();
        if (start.result() == Result.WON) {
            problems.error(
                    "/objective", "the objective is already met before the first move; move a unit, or ask for more");
        }
        for (Side side : Side.values()) {
            List<Unit> units = scenario.units(side);
            for (Piece piece : start.pieces(side)) {
                int index = piece.number() - Cells.unit(side, 0);
                Piece mate = start.piece(piece.partner()).orElse(null);
                if (mate != null
                        && units.get(index).pairedWith() != null
                        && match.overlays().synergyOf(piece, mate) == Overlays.Synergy.NONE) {
                    problems.warning(
                            Scenario.unitsPointer(side) + "/" + index + "/pairedWith",
                            piece.type().label() + " and " + mate.type().label()
                                    + " have no synergy, so pairing them does nothing");
                }
            }
        }
        return problems.list();
    }
}
