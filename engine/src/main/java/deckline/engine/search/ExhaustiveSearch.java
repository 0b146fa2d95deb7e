package deckline.engine.search;

/** Tries every position that can be reached, breadth first. Positions are compared whole, so exhaustion is a proof. */
public final class ExhaustiveSearch {
    private ExhaustiveSearch() {}

    /**
     * Searches from the puzzle's working state. An interrupt cancels it.
     *
     * @param mostPositions gives up rather than hold more than this many
     */
    public static Outcome run(Puzzle puzzle, int mostPositions) {
        byte[] state = puzzle.state();
        StateStore store = new StateStore(puzzle);
        // The store and the trail grow together, so a state's number is also its step.
        Trail trail = new Trail();
        store.offer(state);
        int[] moves = new int[Puzzle.MOST_MOVES];
        long states = 0;
        for (int number = 0; number < store.size(); number++) {
            store.load(number, state);
            if (store.size() > mostPositions) {
                return new Outcome.GaveUp(state.clone(), states);
            }
            if (number % 1024 == 0) {
                Interrupts.checkpoint();
            }
            for (int i = 0, count = puzzle.moves(moves); i < count; i++) {
                int move = moves[i];
                store.load(number, state);
                float result = puzzle.play(move);
                states++;
                if (result == Puzzle.GOAL) {
                    return new Outcome.Found(trail.movesTo(trail.add(number, move)), states);
                }
                if (result != Puzzle.DEAD && store.offer(state) != StateStore.KNOWN) {
                    trail.add(number, move);
                }
            }
        }
        return new Outcome.Exhausted(states);
    }
}
