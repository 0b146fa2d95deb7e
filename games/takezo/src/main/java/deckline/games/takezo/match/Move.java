package deckline.games.takezo.match;

import deckline.games.takezo.scenario.Square;
import deckline.linker.LoadedRules;
import java.util.function.IntFunction;

/**
 * A move. Its unit and its target are the numbers of {@link Piece}s.
 *
 * @param code what the cart knows it by
 * @param to where the unit ends, which for a pass is off the board
 * @param target the unit struck or paired with
 */
public record Move(int code, Kind kind, int unit, Square to, int target) {
    public enum Kind {
        PASS,
        STEP,
        STRIKE,
        FORTIFY,
        PAIR
    }

    static Move of(int code, LoadedRules rules, Layout layout) {
        int unit = rules.number("move-unit", code);
        int target = rules.number("move-target", code);
        Kind kind;
        if (target == 0) {
            kind = unit == 0 ? Kind.PASS : Kind.STEP;
        } else if (target == layout.constant("GROUND")) {
            kind = Kind.FORTIFY;
        } else {
            kind = layout.sideOf(target) == layout.sideOf(unit) ? Kind.PAIR : Kind.STRIKE;
        }
        return new Move(code, kind, unit, layout.square(rules.number("move-cell", code)), target);
    }

    /** Such as "C3-C4xD4", for the position that it is made in. A pairing reads the same whichever unit makes it. */
    public String notation(Position before) {
        IntFunction<Square> at = number -> before.piece(number).orElseThrow().at();
        return switch (kind) {
            case PASS -> "pass";
            case STEP -> at.apply(unit) + "-" + to;
            case STRIKE -> (to.equals(at.apply(unit)) ? "" : at.apply(unit) + "-") + to + "x" + at.apply(target);
            case FORTIFY -> "fortify " + to;
            case PAIR -> "pair " + at.apply(Math.min(unit, target)) + "+" + at.apply(Math.max(unit, target));
        };
    }
}
