package deckline.games.takezo.match;

import com.google.auto.service.AutoService;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Problems;
import deckline.content.cart.Game;
import deckline.exporters.check.Checking;
import deckline.exporters.check.ProjectCheck;
import deckline.exporters.difficulty.Mission;
import deckline.exporters.difficulty.MissionCheck;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Takezo;
import deckline.games.takezo.scenario.Unit;
import java.util.List;

/** The problems of a scenario that only the cart's rules can tell. */
@AutoService(ProjectCheck.class)
public final class RuleCheck extends MissionCheck {
    public RuleCheck() {
        super("scenarios");
    }

    @Override
    protected boolean serves(Game game) {
        return game.id().equals(Takezo.ID);
    }

    @Override
    public boolean guardsExport() {
        return true;
    }

    @Override
    protected List<Problem> problems(Checking checking, Mission mission) {
        Setup setup = Setup.of(mission);
        return checking.tool(Matches.class, Matches::new)
                .with(setup, 0, match -> problems(match, mission.ref(), setup.scenario()));
    }

    private static List<Problem> problems(Match match, AssetRef ref, Scenario scenario) {
        Problems problems = new Problems(ref);
        Position start = match.position();
        if (start.result() == Result.WON) {
            problems.error(
                    "/objective", "the objective is already met before the first move; move a unit, or ask for more");
        }
        for (Side side : Side.values()) {
            List<Unit> units = scenario.units(side);
            for (Piece piece : start.pieces(side)) {
                int index = piece.index();
                Piece mate = start.piece(piece.partner()).orElse(null);
                if (mate != null
                        && units.get(index).pairedWith() != null
                        && match.overlays().synergyOf(piece, mate).isEmpty()) {
                    problems.warning(
                            Scenario.unitsPointer(side) + "/" + index + "/pairedWith",
                            Takezo.name(match.game(), Takezo.UNITS, piece.type()) + " and "
                                    + Takezo.name(match.game(), Takezo.UNITS, mate.type())
                                    + " have no synergy, so pairing them does nothing");
                }
            }
        }
        return problems.list();
    }
}
