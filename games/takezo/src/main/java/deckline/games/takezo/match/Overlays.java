package deckline.games.takezo.match;

import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Square;
import deckline.linker.LoadedRules;
import java.util.List;

/** What the cart's own functions make of a match's position. */
public final class Overlays {
    /** In the order of the cart's numbers. */
    public enum Synergy {
        NONE,
        PROTECTED_ASSETS,
        COMMAND_AND_CONTROL,
        FAST_ITERATION,
        CAPITAL_FLOW
    }

    private final LoadedRules rules;

    Overlays(LoadedRules rules) {
        this.rules = rules;
    }

    /** The hardest strike that the other side could land on a piece if it stood on a cell: its own, or an empty one. */
    public int threat(Piece piece, Square at) {
        return rules.number("threat-at", piece.number(), Cells.of(at));
    }

    /** From 0, safe, to 4, critical. */
    public int band(int threat) {
        return rules.number("threat-band", threat);
    }

    /** The operator's influence on a cell, less the opponent's. Its sign tells whose territory the cell is. */
    public int influence(Square at) {
        return rules.number("margin", Side.OPERATOR.ordinal(), Cells.of(at));
    }

    /** The numbers of a side's pieces that are out of supply. */
    public List<Integer> unsupplied(Side side) {
        return rules.numbers("unsupplied", side.ordinal());
    }

    /** What a piece enjoys now, from a partner beside it. */
    public Synergy synergy(Piece piece) {
        return Synergy.values()[rules.number("synergy", piece.number())];
    }

    /** What two pieces would enjoy if they were paired and adjacent. */
    public Synergy synergyOf(Piece a, Piece b) {
        return Synergy.values()[rules.number("synergy-of", a.number(), b.number())];
    }

    public boolean inPattern(Piece piece) {
        return rules.holds("in-pattern?", piece.number());
    }

    /** What a piece of either side could do if it were that side's turn. */
    public List<Move> moves(Piece piece) {
        return rules.numbers("unit-moves", piece.number()).stream()
                .map(Move::new)
                .toList();
    }
}
