package deckline.games.icebreaker.chain;

import deckline.content.asset.DeckText;
import deckline.content.json.Help;
import java.util.Collections;
import java.util.List;

/** One system of a chain: a ring of zones, which the operator enters at the first. */
public record ChainSystem(
        @DeckText @Help("The system's name. About 12 characters fit the deck's large lettering.")
        String name,

        @Help("The ring of 4 to 6 zones. The operator enters at zone 0.")
        List<Zone> zones) {
    public static final int FEWEST_ZONES = 4;
    public static final int MOST_ZONES = 6;

    public ChainSystem {
        zones = List.copyOf(zones);
    }

    /** The smallest system, all JUNK. */
    public static ChainSystem named(String name) {
        return new ChainSystem(name, Collections.nCopies(FEWEST_ZONES, Zone.of("junk")));
    }

    public ChainSystem withZones(List<Zone> newZones) {
        return new ChainSystem(name, newZones);
    }
}
