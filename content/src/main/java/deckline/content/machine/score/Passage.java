package deckline.content.machine.score;

import java.util.List;

/**
 * A score as register writes: a track, or the part of one that is joined in front of another.
 *
 * @param loopRows how many of the last rows are the loop
 * @param mixer the mixer's bits at the start of the loop, for the channels that are not kept
 * @param kept the mixer bits of the channels that it never writes
 */
public record Passage(List<Row> rows, int loopRows, int mixer, int kept) {

    /**
     * Write, then wait.
     *
     * @param kept for the mixer, the bits that the cart fills in from the voices already playing
     */
    public record Row(int register, int value, int dwell, int kept) {}

    public Passage {
        rows = List.copyOf(rows);
    }

    public static Passage of(Score score) {
        return new RowWriter(score).write();
    }

    /** The rows before the loop: for something played once, all of them. */
    public List<Row> intro() {
        return rows.subList(0, rows.size() - loopRows);
    }

    public List<Row> loop() {
        return rows.subList(rows.size() - loopRows, rows.size());
    }
}
