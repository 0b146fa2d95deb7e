package deckline.games.takezo.scenario;

import deckline.content.asset.Titled;
import deckline.content.json.Help;
import deckline.content.json.Range;
import deckline.content.json.Spelling;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

public record Unit(
        @Help("The kind of unit, such as finance or legal: a row of the unit table in game.json.")
        String type,

        @Help("The cell where it starts: a row's letter and a column's number.")
        Square at,

        @Range(min = 1, max = 255) @Help("Its health at the start. Left out, it is full.") @Nullable
        Integer health,

        @Help("The cell of a friendly unit that it starts paired with. One of the two naming the other is enough.")
        @Nullable
        Square pairedWith)
        implements Titled {
    public Unit {
        type = type.strip().toLowerCase(Locale.ROOT);
    }

    /** At full health and unpaired. */
    public static Unit of(String type, Square at) {
        return new Unit(type, at, null, null);
    }

    @Override
    public String title(int index) {
        return Spelling.label(type) + " unit on " + at;
    }
}
