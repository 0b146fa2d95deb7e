package deckline.exporters.budget;

import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.engine.deck.Launch;
import deckline.exporters.campaign.StartingPoints;
import deckline.exporters.cart.CartBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a campaign changes in the tour of a cart. */
public final class CampaignTour {
    private CampaignTour() {}

    /**
     * The game's own visits, for a player whom no lock or page holds up, and then the fullest page and a locked board.
     *
     * @param known whether the visits are those of a {@link Tour}, and not saved runs
     */
    public static List<Tour.Visit> around(
            List<Tour.Visit> visits, boolean known, CartBuilder builder, Project project, Cart cart) {
        Optional<StartingPoints> found = StartingPoints.of(builder, project, cart);
        if (found.isEmpty()) {
            return visits;
        }
        StartingPoints points = found.get();
        List<Tour.Visit> all = new ArrayList<>(visits);
        all.replaceAll(visit -> known && visit.launch().contract() == null
                ? new Tour.Visit(points.afterEverything(visit.launch()), visit.route())
                : visit);
        // Whichever of a node's screens it is, one of these two keys draws it again.
        points.atFullestPage(Launch.DEFAULT)
                .ifPresent(launch ->
                        all.add(new Tour.Visit(launch, tourist -> tourist.play(Effort.SCREEN, "car eval back"))));
        all.add(new Tour.Visit(Launch.DEFAULT, tourist -> tourist.play(Effort.SCREEN, "quote back cdr cdr eval")));
        return all;
    }
}
