package deckline.engine.search;

/**
 * A beam search by progress. Some moves advance a level and can never be undone; the rest stay within one. Each level
 * expands a fixed number of its best states, so states are only ever compared with others that have got as far.
 */
public final class BeamSearch {
    /** A level that has found no way on may expand this many times its width before the search gives up. */
    private static final int PERSISTENCE = 16;

    /** A project's own rules may undo an advance, and then the levels would never run out. */
    private static final int MOST_LEVELS = 512;

    private final Puzzle puzzle;
    private final int advancingMoves;
    private Frontier level;
    private Frontier next;

    /** @param advancingMoves a bit for each move that advances a level */
    public BeamSearch(Puzzle puzzle, int advancingMoves) {
        this.puzzle = puzzle;
        this.advancingMoves = advancingMoves;
        level = new Frontier(puzzle);
        next = new Frontier(puzzle);
    }

    /**
     * Searches from the puzzle's working state. It never reports exhaustion. An interrupt cancels it.
     *
     * @param width the states expanded at each level
     * @param moveCosts what each move adds to a state's score, in the units of the puzzle's estimate
     */
    public Outcome run(int width, float[] moveCosts) {
        byte[] state = puzzle.state();
        Trail trail = new Trail();
        next.clear();
        next.setStep(next.offer(state, 0, 0), 0);
        int[] moves = new int[Puzzle.MOST_MOVES];
        long states = 0;
        for (int levels = 0; levels < MOST_LEVELS && !next.isEmpty(); levels++) {
            Interrupts.checkpoint();
            swapLevels();
            for (int expanded = 0;
                    !level.isEmpty() && expanded < (next.isEmpty() ? PERSISTENCE * width : width);
                    expanded++) {
                int parent = level.take();
                level.load(parent, state);
                for (int i = 0, count = puzzle.moves(moves); i < count; i++) {
                    int move = moves[i];
                    level.load(parent, state);
                    float estimate = puzzle.play(move);
                    states++;
                    if (estimate == Puzzle.GOAL) {
                        return new Outcome.Found(trail.movesTo(trail.add(level.step(parent), move)), states);
                    }
                    if (estimate != Puzzle.DEAD) {
                        Frontier frontier = (advancingMoves >> move & 1) == 0 ? level : next;
                        int child = frontier.offer(state, level.cost(parent) + moveCosts[move], estimate);
                        if (child != StateStore.KNOWN) {
                            frontier.setStep(child, trail.add(level.step(parent), move));
                        }
                    }
                }
            }
        }
        (next.isEmpty() ? level : next).load(0, state);
        return new Outcome.GaveUp(state.clone(), states);
    }

    private void swapLevels() {
        Frontier spent = level;
        level = next;
        next = spent;
        next.clear();
    }
}
