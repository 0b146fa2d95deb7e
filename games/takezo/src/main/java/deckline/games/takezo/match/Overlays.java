package deckline.games.takezo.match;

import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Square;
import deckline.games.takezo.scenario.Takezo;
import deckline.linker.LoadedRules;
import java.util.List;
import java.util.Optional;

/** What the cart's own functions make of a match's position. */
public final class Overlays {
    private final LoadedRules rules;
    private final Layout layout;

    Overlays(LoadedRules rules, Layout layout) {
        this.layout = layout;
        this.rules = rules;
    }

    /** The hardest strike that the other side could land on a piece if it stood on a cell: its own, or an empty one. */
    public int threat(Piece piece, Square at) {
        return rules.number("threat-at", piece.number(), layout.cell(at));
    }

    /** From 0, safe, to 4, critical. */
    public int band(int threat) {
        return rules.number("threat-band", threat);
    }

    /** The operator's influence on a cell, less the opponent's. Its sign tells whose territory the cell is. */
    public int influence(Square at) {
        return rules.number("margin", layout.number(Side.OPERATOR), layout.cell(at));
    }

    /** The numbers of a side's pieces that are out of supply. */
    public List<Integer> unsupplied(Side side) {
        return rules.numbers("unsupplied", layout.number(side));
    }

    /** The key of the synergy that a piece enjoys now, from a partner beside it. */
    public Optional<String> synergy(Piece piece) {
        return layout.rowKey(Takezo.SYNERGIES, rules.number("synergy", piece.number()));
    }

    /** What two pieces would enjoy if they were paired and adjacent. */
    public Optional<String> synergyOf(Piece a, Piece b) {
        return layout.rowKey(Takezo.SYNERGIES, rules.number("synergy-of", a.number(), b.number()));
    }

    public boolean inPattern(Piece piece) {
        return rules.holds("in-pattern?", piece.number());
    }

    /** What a piece of either side could do if it were that side's turn. */
    public List<Move> moves(Piece piece) {
        return rules.numbers("unit-moves", piece.number()).stream()
                .map(code -> Move.of(code, rules, layout))
                .toList();
    }
}
