package deckline.games.takezo.match;

import deckline.engine.deck.Input;
import deckline.engine.deck.Key;
import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Square;
import java.util.ArrayList;
import java.util.List;

/** The deck's keys for one of the operator's moves, from the board as a turn leaves it. */
public final class MoveKeys {
    private final List<Input> keys = new ArrayList<>();

    private MoveKeys() {}

    public static List<Input> of(Position position, Move move) {
        MoveKeys script = new MoveKeys();
        if (move.kind() == Move.Kind.PASS) {
            script.tap(Key.PAD_0);
        } else {
            script.order(position, move);
        }
        script.tap(Key.EVAL);
        return List.copyOf(script.keys);
    }

    private void order(Position position, Move move) {
        Piece piece = position.piece(move.unit()).orElseThrow();
        if (!position.isFollowUp()) {
            for (int i = position.pieces(Side.OPERATOR).indexOf(piece); i >= 0; i--) {
                tap(Key.CDR);
            }
        }
        steer(piece.at(), move.to());
        if (move.kind() == Move.Kind.FORTIFY) {
            tap(Key.ATOM);
        } else if (move.kind() != Move.Kind.STEP) {
            if (!move.to().equals(piece.at())) {
                tap(Key.PAD_5);
            }
            steer(move.to(), position.piece(move.target()).orElseThrow().at());
            if (move.kind() == Move.Kind.PAIR) {
                tap(Key.CONS);
            }
        }
    }

    /** The digits lie as on a phone, and the corners steer diagonally. */
    private void steer(Square from, Square to) {
        int rows = to.row() - from.row();
        int columns = to.column() - from.column();
        while (rows != 0 || columns != 0) {
            tap(Key.digit(5 + 3 * Integer.signum(rows) + Integer.signum(columns)));
            rows -= Integer.signum(rows);
            columns -= Integer.signum(columns);
        }
    }

    private void tap(Key key) {
        keys.add(Input.tap(key));
    }
}
