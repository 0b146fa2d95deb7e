package deckline.games.takezo.solver;

import deckline.engine.search.Interrupts;
import deckline.games.takezo.match.Bot;
import deckline.games.takezo.match.Explorer;
import deckline.games.takezo.match.Match;
import deckline.games.takezo.match.Move;
import deckline.games.takezo.match.Position;
import deckline.games.takezo.scenario.Objective;
import deckline.games.takezo.scenario.Scenario;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/**
 * Decides whether the operator wins by a given turn: it must have one move that does, whatever the opponent answers. It
 * knows nothing of the game but whose move it is. Each method leaves the match in the position where it found it.
 */
final class Prover {
    /** The search has tried as many moves as it was allowed. */
    static final class Exhausted extends RuntimeException {
        private static final long serialVersionUID = 1;

        Exhausted() {
            super(null, null, false, false);
        }
    }

    /** Which lines are tried, and what may be taken on trust. */
    enum Mode {
        /** Any defence, with the shortcuts that the stock rules allow. */
        QUICK,
        /** Any defence, with each move played as the deck plays it, and nothing assumed. */
        PLAIN,
        /** Only the replies of the scenario's own opponent, which depend on the whole history. */
        OWN_OPPONENT
    }

    private static final int LOSS = -1;
    private static final int WIN = Integer.MAX_VALUE;
    private static final int KILLERS = 2;

    /** A reply takes as long as about this many moves at threat 1, and five times as long with each level. */
    private static final int REPLY_COST = 60;

    /** A position is won with this many turns to spare or more, and not won with that many or fewer. */
    private static final class Known {
        private int wonWith = Integer.MAX_VALUE;
        private int lostWith = -1;
    }

    private final Match match;
    private final Explorer board;
    private final Mode mode;
    private final Bot opponent;
    private final boolean wonOnlyByAMove;
    private final Map<String, Known> known = new HashMap<>();

    /** For each depth, the moves that last settled a position there. They often settle the next. */
    private final List<int[]> killers = new ArrayList<>();

    private long tried;
    private long spent;
    private long allowed;

    Prover(Match match, Scenario scenario, Mode mode) {
        this.match = match;
        this.mode = mode;
        board = match.explorer();
        opponent = Bot.opponentOf(scenario);
        wonOnlyByAMove = match.hasShortcuts()
                && (scenario.objective() instanceof Objective.Capture
                        || scenario.objective() instanceof Objective.Pattern);
        if (mode == Mode.QUICK || match.hasShortcuts()) {
            board.prepareShortcuts();
        }
    }

    /** Allows this many moves from now, after which any method throws {@link Exhausted}. */
    void allow(long moves) {
        allowed = spent + moves;
    }

    long tried() {
        return tried;
    }

    /** Whether the operator wins with its turns up to {@code last}. */
    boolean wins(int last) {
        Position start = match.position();
        try {
            return wins(0, last);
        } finally {
            match.restore(start);
        }
    }

    /** The same, after a move. */
    boolean winsAfter(Move move, int last) {
        Position start = match.position();
        try {
            make(move.code());
            return wins(0, last);
        } finally {
            match.restore(start);
        }
    }

    /** A move that wins soonest, in a position that is won by turn {@code last}. */
    Move bestAttack(int last) {
        int soonest = board.turn();
        while (soonest < last && !wins(soonest)) {
            soonest++;
        }
        Position start = match.position();
        try {
            // There is none only if shortcuts have misled the search, under rules that they were not made for.
            return match.move(decider(0, soonest).orElseThrow(Exhausted::new));
        } finally {
            match.restore(start);
        }
    }

    /** A reply that puts off the operator's win for longest, which is until turn {@code last} at most. */
    Move bestDefence(int last) {
        List<Move> holding = match.legalMoves();
        for (int by = board.turn(); by < last && holding.size() > 1; by++) {
            int turn = by;
            List<Move> longer =
                    holding.stream().filter(move -> !winsAfter(move, turn)).toList();
            if (longer.isEmpty()) {
                break;
            }
            holding = longer;
        }
        return holding.stream()
                .filter(move -> move.kind() == Move.Kind.STRIKE)
                .findFirst()
                .orElse(holding.get(0));
    }

    private boolean wins(int depth, int last) {
        int glance = glance(last);
        if (glance == WIN || glance == LOSS) {
            return glance == WIN;
        }
        return search(depth, last);
    }

    /** WIN or LOSS if that is known without a search, and otherwise how likely a win looks. */
    private int glance(int last) {
        if (board.isOver() || board.turn() > last) {
            return board.isWon() ? WIN : LOSS;
        }
        if (mode == Mode.QUICK) {
            Known entry = known.get(board.key());
            int spare = last - board.turn();
            if (entry != null && (spare >= entry.wonWith || spare <= entry.lostWith)) {
                return spare >= entry.wonWith ? WIN : LOSS;
            }
            return Math.max(LOSS, board.prospect(last));
        }
        if (wonOnlyByAMove && board.turn() == last && !board.isOperatorsMove()) {
            return LOSS;
        }
        // The scenario's opponent may do worse than pass, so against it a prospect only says what to try first.
        return match.hasShortcuts() ? Math.min(WIN - 2, board.prospect(last)) + 1 : 0;
    }

    private boolean search(int depth, int last) {
        boolean attacking = board.isOperatorsMove();
        int spare = last - board.turn();
        // Most defences lose sooner than the best, and a shorter win is far cheaper to find.
        boolean wins = (mode == Mode.QUICK && attacking && spare > 0 && wins(depth, last - 1))
                || decider(depth, last).isPresent() == attacking;
        if (mode == Mode.QUICK) {
            Known entry = known.computeIfAbsent(board.key(), key -> new Known());
            if (wins) {
                entry.wonWith = Math.min(entry.wonWith, spare);
            } else {
                entry.lostWith = Math.max(entry.lostWith, spare);
            }
        }
        return wins;
    }

    /** A move that gets the side to move what it wants: a win for the operator, and anything else for the opponent. */
    private OptionalInt decider(int depth, int last) {
        Interrupts.checkpoint();
        boolean attacking = board.isOperatorsMove();
        int wanted = attacking ? WIN : LOSS;
        int[] moves = moves(depth, attacking);
        board.save(depth);
        // Each is a move's rank above its place in the list, so that sorting puts the most promising first.
        long[] open = new long[moves.length];
        int count = 0;
        for (int i = 0; i < moves.length; i++) {
            make(moves[i]);
            int glance = glance(last);
            boolean unsettled = glance != WIN && glance != LOSS;
            boolean atOnce = unsettled && i == 0 && moves[0] == killers.get(depth)[0] && last - board.turn() < 2;
            boolean decides = atOnce ? search(depth + 1, last) == attacking : glance == wanted;
            board.restore(depth);
            if (decides) {
                return decidedBy(depth, moves[i]);
            }
            if (unsettled && !atOnce) {
                open[count++] = (long) (attacking ? -glance : glance) << Integer.SIZE | i;
            }
        }
        Arrays.sort(open, 0, count);
        for (int i = 0; i < count; i++) {
            int move = moves[(int) open[i]];
            make(move);
            boolean decides = search(depth + 1, last) == attacking;
            board.restore(depth);
            if (decides) {
                return decidedBy(depth, move);
            }
        }
        return OptionalInt.empty();
    }

    private int[] moves(int depth, boolean attacking) {
        if (depth == killers.size()) {
            killers.add(new int[KILLERS]);
        }
        if (!attacking && mode == Mode.OWN_OPPONENT) {
            spent += (long) (REPLY_COST * Math.pow(5, opponent.strength() - 1));
            return new int[] {opponent.choose(match).code()};
        }
        int[] moves = mode == Mode.QUICK ? board.tellingMoves() : board.legalMoves();
        int front = 0;
        for (int killer : killers.get(depth)) {
            for (int i = front; i < moves.length; i++) {
                if (moves[i] == killer) {
                    moves[i] = moves[front];
                    moves[front++] = killer;
                }
            }
        }
        return moves;
    }

    private OptionalInt decidedBy(int depth, int move) {
        int[] best = killers.get(depth);
        if (best[0] != move) {
            System.arraycopy(best, 0, best, 1, KILLERS - 1);
            best[0] = move;
        }
        return OptionalInt.of(move);
    }

    private void make(int move) {
        tried++;
        if (++spent > allowed) {
            throw new Exhausted();
        }
        if (mode == Mode.QUICK) {
            board.tryMove(move);
        } else {
            board.play(move);
        }
    }
}
