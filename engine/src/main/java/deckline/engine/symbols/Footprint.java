package deckline.engine.symbols;

/**
 * The most of the arena that a cart's code can take, in objects. It leaves out the project's data, the values that play
 * makes or keeps, and code that the player types.
 *
 * @param resident what stays for good: symbols, the pager, and what pages share
 * @param room what the pager keeps loaded
 * @param idle what it would keep besides, if the program had that much more code. Borrowing this frees nothing
 * @param spare what {@code borrowing-all-room} frees
 * @param running the heaviest chain of pages that can be running, which stay even if the pager has dropped them
 * @param trying the heaviest of those chains that passes through a {@code try}, as building a track or a line does
 * @param defeatedBy why the program can pass these figures, or "" if it cannot
 */
public record Footprint(int resident, int room, int idle, int spare, int running, int trying, String defeatedBy) {
    /** The most root-stack slots that loading a page adds to those in use where it is entered. */
    public static final int LOAD_SLOTS = 35;

    public int most() {
        return resident + room + running;
    }

    public boolean isBound() {
        return defeatedBy.isEmpty();
    }
}
