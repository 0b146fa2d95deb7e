package deckline.games.icebreaker.chain;

import deckline.content.asset.Titled;
import deckline.content.json.Help;
import deckline.content.json.Range;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A lock and the ICE unit stationed beside it. A null number leaves the choice to the cart. */
public record Zone(
        @Help(
                "The class of the unit stationed here: junk, red, hunter, black, or one that the project's game.json adds.")
        String ice,

        @Range(min = 1, max = 9)
        @Help("Provocations that make the unit climb one state: 1 is jumpy, 3 is sleepy. Left out, the cart's tuning"
                + " decides.")
        @Nullable
        Integer threshold,

        @Range(min = 1, max = 99)
        @Help("Beats between the unit's sweeps. Left out, the cart's tuning for its class decides.")
        @Nullable
        Integer cadence,

        @Range(min = 1, max = 99)
        @Help("The beat, after entering the system, of the unit's first sweep. Left out, it is the cadence.")
        @Nullable
        Integer firstSweep,

        @Help("The zone that the unit watches, counted from 0. Left out, it watches its own.") @Nullable
        Integer watch,

        @Range(min = 1, max = Zone.MOST_CUTS)
        @Help("The cuts that open this zone's lock. Left out, the tuning decides.")
        @Nullable
        Integer cuts)
        implements Titled {
    public static final int MOST_CUTS = 7;

    public Zone {
        ice = ice.toLowerCase(Locale.ROOT);
    }

    public static Zone of(String ice) {
        return new Zone(ice, null, null, null, null, null);
    }

    public Zone withIce(String newIce) {
        return new Zone(newIce, threshold, cadence, firstSweep, watch, cuts);
    }

    public Zone withThreshold(@Nullable Integer newThreshold) {
        return new Zone(ice, newThreshold, cadence, firstSweep, watch, cuts);
    }

    public Zone withCadence(@Nullable Integer newCadence) {
        return new Zone(ice, threshold, newCadence, firstSweep, watch, cuts);
    }

    public Zone withFirstSweep(@Nullable Integer newFirstSweep) {
        return new Zone(ice, threshold, cadence, newFirstSweep, watch, cuts);
    }

    public Zone withWatch(@Nullable Integer newWatch) {
        return new Zone(ice, threshold, cadence, firstSweep, newWatch, cuts);
    }

    @Override
    public String title(int index) {
        return "Zone " + index + " (" + ice + ")";
    }
}
