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

    /** The working state. It is always the same array. */
    byte[] state();

    /**
     * The length of the position, at the front of the state. The byte after it is the burden: of two states with one
     * position, the one with the lower burden can do whatever the other can. Later bytes change nothing that follows.
     */
    int positionBytes();

    /** A bit for each move, from 0 to 23, that is to be tried in the working state. */
    int moves();

    /** Plays a move in the working state: {@link #DEAD}, {@link #GOAL}, or an estimate in which lower is better. */
    float play(int move);
}
