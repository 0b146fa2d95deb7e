package deckline.games.takezo.match;

import deckline.games.takezo.scenario.Square;

/** A move as the cart numbers it. Its unit and its target are the numbers of {@link Piece}s. */
public record Move(int code) {
    public static final Move PASS = new Move(0);

    private static final int GROUND = 25;

    public enum Kind {
        PASS,
        STEP,
        STRIKE,
        FORTIFY,
        PAIR
    }

    public int unit() {
        return code >> 13;
    }

    /** Where the unit ends. A pass has no such cell. */
    public Square to() {
        return Cells.square(code & 0xFF);
    }

    /** The unit struck or paired with. */
    public int target() {
        return code >> 8 & 31;
    }

    public Kind kind() {
        if (target() == 0) {
            return code == 0 ? Kind.PASS : Kind.STEP;
        }
        if (target() == GROUND) {
            return Kind.FORTIFY;
        }
        return Cells.sideOf(target()) == Cells.sideOf(unit()) ? Kind.PAIR : Kind.STRIKE;
    }
}
