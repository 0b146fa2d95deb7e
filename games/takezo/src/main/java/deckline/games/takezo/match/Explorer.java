package deckline.games.takezo.match;

import static java.util.Objects.requireNonNull;

import deckline.engine.lisp.value.Values;
import deckline.engine.symbols.StateField;
import deckline.games.takezo.scenario.Side;
import deckline.linker.LoadedRules;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A match's live position, for a search that visits millions: moves are bare numbers, and nothing is decoded. What is
 * marked as a shortcut is true only of the stock rules.
 */
public final class Explorer {
    private static final List<String> STANDING = List.of("unit-place", "unit-health", "partner");

    private final LoadedRules rules;
    private final Layout layout;
    private final byte[] state;
    private final StateField turn;
    private final StateField toMove;
    private final StateField mustAct;
    private final StateField outcome;
    private final Object playMove;
    private final int operator;
    private final int playing;
    private final int won;
    private final List<byte[]> saved = new ArrayList<>();

    /** What the shortcuts need, which a project's own Lisp may lack. */
    private record Shortcuts(Object tryMove, Object prospect, int hopeless, int certain, int[] keyPlaces) {}

    private @Nullable Shortcuts shortcuts;

    Explorer(LoadedRules rules, Layout layout) {
        this.rules = rules;
        this.layout = layout;
        state = rules.blob(Position.STATE);
        turn = layout.field("turn");
        toMove = layout.field("to-move");
        mustAct = layout.field("must-act");
        outcome = layout.field("outcome");
        playMove = rules.global("play-move");
        operator = layout.number(Side.OPERATOR);
        playing = layout.number(Result.PLAYING);
        won = layout.number(Result.WON);
    }

    public int turn() {
        return turn.read(state, 0);
    }

    public boolean isOperatorsMove() {
        return toMove.read(state, 0) == operator;
    }

    public boolean isFollowUp() {
        return mustAct.read(state, 0) != 0;
    }

    public boolean isOver() {
        return outcome.read(state, 0) != playing;
    }

    public boolean isWon() {
        return outcome.read(state, 0) == won;
    }

    /** Keeps a copy of the position, at a depth that is at most one more than any so far. */
    public void save(int depth) {
        if (depth == saved.size()) {
            saved.add(state.clone());
        } else {
            System.arraycopy(state, 0, saved.get(depth), 0, state.length);
        }
    }

    public void restore(int depth) {
        System.arraycopy(saved.get(depth), 0, state, 0, state.length);
    }

    public int[] legalMoves() {
        return moves("legal-moves");
    }

    /** Just as the deck would. */
    public void play(int move) {
        rules.lisp().call(playMove, move);
    }

    /** A shortcut: the legal moves, less any that cannot matter. */
    public int[] tellingMoves() {
        return moves("telling-moves");
    }

    /** A shortcut: makes a move, and leaves out what only the history and the opponent's habits need. */
    public void tryMove(int move) {
        rules.lisp().call(shortcuts().tryMove(), move);
    }

    /**
     * A shortcut: whether the operator can force a win with its turns up to {@code last}.
     *
     * @return negative if not, {@code Integer.MAX_VALUE} if so, and otherwise greater where it looks likelier
     */
    public int prospect(int last) {
        Shortcuts known = shortcuts();
        int prospect = (int) Values.number(rules.lisp().call(known.prospect(), last));
        return prospect == known.hopeless() ? -1 : prospect == known.certain() ? Integer.MAX_VALUE : prospect;
    }

    /** A shortcut: positions with equal keys, and equally many turns to win in, have the same answer. */
    public String key() {
        int[] places = shortcuts().keyPlaces();
        byte[] key = new byte[places.length];
        for (int i = 0; i < key.length; i++) {
            key[i] = state[places[i]];
        }
        return new String(key, StandardCharsets.ISO_8859_1);
    }

    private int[] moves(String function) {
        List<Object> moves = Values.items(rules.call(function));
        int[] codes = new int[moves.size()];
        Arrays.setAll(codes, i -> (int) Values.number(moves.get(i)));
        return codes;
    }

    private Shortcuts shortcuts() {
        return requireNonNull(shortcuts);
    }

    /** Readies the shortcuts, for this position and all that can follow it. */
    public void prepareShortcuts() {
        rules.call("prepare-bounds");
        shortcuts = new Shortcuts(
                rules.global("try-move"),
                rules.global("prospect"),
                layout.constant("HOPELESS"),
                layout.constant("CERTAIN"),
                keyPlaces());
    }

    /** A capture or a pattern is won by a move, whatever the turn and the shares. */
    private int[] keyPlaces() {
        int objective = layout.field("objective").read(state, 0);
        boolean timeless = objective == layout.constant("CAPTURE") || objective == layout.constant("FORM-PATTERN");
        IntStream whole = Stream.concat(
                        Stream.of("fort", "to-move", "must-act"), timeless ? Stream.of() : Stream.of("turn", "shares"))
                .map(layout::field)
                .flatMapToInt(field -> IntStream.range(field.offset(), field.offset() + field.count() * field.width()));
        StateField place = layout.field("unit-place");
        IntStream ofUnits = IntStream.range(0, place.count())
                .filter(unit -> place.read(state, unit) != 0)
                .flatMap(unit ->
                        STANDING.stream().mapToInt(name -> layout.field(name).offset() + unit));
        return IntStream.concat(whole, ofUnits).toArray();
    }
}
