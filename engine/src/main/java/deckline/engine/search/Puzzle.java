package deckline.engine.search;

/**
 * A one-player game whose whole state is a blob. A search copies a state into {@link #state()}, asks for its moves,
 * plays one and copies the result out; what a move does is the puzzle's business.
 */
public interface Puzzle {
    /** From {@link #play}: the move loses. */
    int DEAD = -1;

    /** From {@link #play}: the move wins. */
    int GOAL = -2;

    int MOST_MOVES = 256;

    /** The working state. It is always the same array. */
    byte[] state();

    /**
     * The length of the position, at the front of the state. The byte after it is the burden: of two states with one
     * position, the one with the lower burden can do whatever the other can. Later bytes change nothing that follows.
     */
    int positionBytes();

    /** Lists the moves that are to be tried in the working state, each below {@link #MOST_MOVES}, and counts them. */
    int moves(int[] into);

    /** For a puzzle that has a bit for each move. */
    static int listed(int bits, int[] into) {
        int count = 0;
        for (int rest = bits; rest != 0; rest &= rest - 1) {
            into[count++] = Integer.numberOfTrailingZeros(rest);
        }
        return count;
    }

    /** Plays a move in the working state: {@link #DEAD}, {@link #GOAL}, or an estimate in which lower is better. */
    float play(int move);
}
