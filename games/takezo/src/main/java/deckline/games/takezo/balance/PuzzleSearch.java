package deckline.games.takezo.balance;

import deckline.engine.deck.Input;
import deckline.engine.search.Interrupts;
import deckline.games.takezo.match.Bot;
import deckline.games.takezo.match.Match;
import deckline.games.takezo.match.Move;
import deckline.games.takezo.match.MoveKeys;
import deckline.games.takezo.match.Piece;
import deckline.games.takezo.match.Position;
import deckline.games.takezo.match.Result;
import deckline.games.takezo.match.Setup;
import deckline.games.takezo.scenario.Side;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tries every line of the operator's, a turn at a time, so the first win is the shortest and running out of lines is
 * a proof. The cart says which moves there are, what they do and how its opponent replies.
 */
final class PuzzleSearch {
    /** About 60 MB, when most are waiting in the queue. */
    private static final int MOST_POSITIONS = 100_000;

    private record Line(@Nullable Line before, Move move) {}

    private record Node(Position position, @Nullable Line line) {}

    private final Match match;
    private final Setup setup;
    private final Bot opponent;
    private final Position start;
    private final Deque<Node> queue = new ArrayDeque<>();
    private final Set<String> seen = new HashSet<>();
    private long states;
    private int positions;

    PuzzleSearch(Match match, Setup setup) {
        this.match = match;
        this.setup = setup;
        opponent = Bot.opponentOf(setup.scenario());
        start = match.position();
    }

    /** Each reply is a search of its own, which costs about four times as much with each level of threat. */
    static int usualLimit(Setup setup) {
        return setup.isSolitaire()
                ? MOST_POSITIONS
                : MOST_POSITIONS >> (2 * (setup.scenario().opponent().threat() - 1));
    }

    PuzzleAnswer run(int mostPositions) {
        if (start.result() == Result.WON) {
            return solved(null, 0);
        }
        queue.add(new Node(start, null));
        for (Node node = queue.poll(); node != null; node = queue.poll()) {
            Interrupts.checkpoint();
            match.restore(node.position());
            for (Move move : match.legalMoves()) {
                // Once the queue is full, the turn in hand is still finished, as a solution in it is still the
                // shortest.
                if (tryMove(node, move, positions < mostPositions) == Result.WON) {
                    return solved(new Line(node.line(), move), node.position().turn());
                }
            }
            Node next = queue.peek();
            boolean turnDone =
                    next == null || next.position().turn() > node.position().turn();
            // An opponent's replies are too slow for the turn to be finished.
            if (positions >= mostPositions && (turnDone || !setup.isSolitaire())) {
                return unsolved(node.position().turn() - (turnDone ? 0 : 1));
            }
        }
        return unsolved(setup.scenario().maxTurns());
    }

    private Result tryMove(Node node, Move move, boolean room) {
        match.restore(node.position());
        Position after = advance(move);
        states++;
        if (after.result() == Result.PLAYING && (room || after.isFollowUp()) && isNew(after, move)) {
            positions++;
            Node child = new Node(after, new Line(node.line(), move));
            if (after.isFollowUp()) {
                queue.addFirst(child);
            } else {
                queue.addLast(child);
            }
        }
        return after.result();
    }

    /** Plays a move, and whatever the opponent answers. */
    private Position advance(Move move) {
        match.play(move);
        Position position = match.position();
        while (position.result() == Result.PLAYING && position.toMove() == Side.OPPONENT) {
            match.play(match.choose(opponent));
            position = match.position();
        }
        return position;
    }

    /**
     * With nobody to strike, only the units' cells and partners bear on what follows, and getting there sooner is never
     * worse. An opponent's replies depend on the whole history, so against one every line is new.
     */
    private boolean isNew(Position position, Move move) {
        if (!setup.isSolitaire()) {
            return true;
        }
        StringBuilder key = new StringBuilder().append((char) (position.isFollowUp() ? move.unit() : 0));
        for (Piece piece : position.pieces(Side.OPERATOR)) {
            key.append((char) (piece.at().row() * position.size() + piece.at().column()))
                    .append((char) piece.partner());
        }
        return seen.add(key.toString());
    }

    private PuzzleAnswer unsolved(int turns) {
        boolean whole = turns == setup.scenario().maxTurns();
        return new PuzzleAnswer(
                whole ? PuzzleAnswer.Verdict.IMPOSSIBLE : PuzzleAnswer.Verdict.NOT_FOUND,
                turns,
                states,
                List.of(),
                List.of());
    }

    private PuzzleAnswer solved(@Nullable Line last, int turns) {
        Deque<Move> moves = new ArrayDeque<>();
        for (Line line = last; line != null; line = line.before()) {
            moves.addFirst(line.move());
        }
        List<String> words = new ArrayList<>();
        List<Input> keys = new ArrayList<>();
        match.restore(start);
        Position position = start;
        for (Move move : moves) {
            words.add(move.notation(position));
            keys.addAll(MoveKeys.of(position, move));
            position = advance(move);
        }
        return new PuzzleAnswer(PuzzleAnswer.Verdict.SOLVED, turns, states, List.copyOf(words), List.copyOf(keys));
    }
}
