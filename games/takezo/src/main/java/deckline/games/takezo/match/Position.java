package deckline.games.takezo.match;

import deckline.engine.symbols.SymbolTable;
import deckline.games.takezo.scenario.Objective;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Square;
import deckline.games.takezo.scenario.Takezo;
import deckline.games.takezo.scenario.Unit;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A copy of a game's state blob, read by the names of its fields. It may come from a {@link Match} or from a deck. */
public final class Position {
    /** The source name of the global that holds the blob. */
    public static final String STATE = "*state*";

    private final byte[] state;
    private final Layout layout;

    public Position(byte[] state, SymbolTable symbols) {
        this(state, new Layout(symbols));
    }

    Position(byte[] state, Layout layout) {
        this.state = state.clone();
        this.layout = layout;
    }

    byte[] state() {
        return state;
    }

    /** The index of its scenario among the cart's missions. */
    public int mission() {
        return read("mission", 0);
    }

    public int size() {
        return read("size", 0);
    }

    /** From 1. */
    public int turn() {
        return read("turn", 0);
    }

    public Side toMove() {
        return layout.member(Side.values(), read("to-move", 0));
    }

    /** Whether the side to move has acted with one unit of a pair, and may now only follow with the other or pass. */
    public boolean isFollowUp() {
        return read("must-act", 0) != 0;
    }

    public Result result() {
        return layout.member(Result.values(), read("outcome", 0));
    }

    public Optional<Piece> piece(int number) {
        int cell = read("unit-place", number);
        return cell == 0
                ? Optional.empty()
                : Optional.of(new Piece(
                        number,
                        layout.sideOf(number),
                        number - layout.unit(layout.sideOf(number), 0),
                        layout.rowKey(Takezo.UNITS, read("unit-kind", number)).orElseThrow(),
                        layout.square(cell),
                        read("unit-health", number),
                        read("partner", number)));
    }

    /** The units of a side that are still on the board, in order. */
    public List<Piece> pieces(Side side) {
        return IntStream.range(0, Scenario.MOST_UNITS)
                .mapToObj(index -> piece(layout.unit(side, index)))
                .flatMap(Optional::stream)
                .toList();
    }

    public int shares(Side side) {
        return read("shares", layout.number(side));
    }

    /** That of all a side's units together. */
    public int health(Side side) {
        return pieces(side).stream().mapToInt(Piece::health).sum();
    }

    public List<Square> forts(Side side) {
        return IntStream.range(0, Scenario.MOST_FORTS)
                .map(i -> read("fort", layout.fort(side, i)))
                .filter(cell -> cell != 0)
                .mapToObj(layout::square)
                .toList();
    }

    /**
     * A scenario that starts from this position, on the terms of the one being played. Turns and shares start afresh.
     *
     * @param fullHealth the cart's tuning of it, at which a unit's health is left out
     */
    public Scenario toScenario(Scenario played, String name, int fullHealth) {
        Objective objective = played.objective();
        if (objective instanceof Objective.Capture) {
            objective = piece(read("goal", 0))
                    .<Objective>map(target -> new Objective.Capture(target.at()))
                    .orElse(objective);
        }
        return new Scenario(
                name,
                played.contractClass(),
                size(),
                played.maxTurns(),
                played.payout(),
                played.briefing(),
                objective,
                played.controlPoints(),
                played.blocked(),
                forts(Side.OPERATOR),
                new Scenario.Operator(units(Side.OPERATOR, fullHealth)),
                new Scenario.Opponent(
                        played.opponent().personality(),
                        played.opponent().threat(),
                        units(Side.OPPONENT, fullHealth),
                        forts(Side.OPPONENT)),
                played.tuning());
    }

    private List<Unit> units(Side side, int fullHealth) {
        return pieces(side).stream()
                .map(piece -> new Unit(
                        piece.type(),
                        piece.at(),
                        piece.health() == fullHealth ? null : piece.health(),
                        piece.partner() > piece.number()
                                ? piece(piece.partner()).orElseThrow().at()
                                : null))
                .toList();
    }

    private int read(String field, int index) {
        return layout.field(field).read(state, index);
    }
}
