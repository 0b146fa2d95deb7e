package deckline.psg.stream;

import deckline.psg.chip.Ym2149;

/** Plays a stream through a chip of its own clock, block by block, allocating nothing. */
public final class StreamRenderer {
    private final RegisterStream stream;
    private final Ym2149 chip;
    private int next;
    private long position;

    public StreamRenderer(RegisterStream stream) {
        this.stream = stream;
        this.chip = new Ym2149(stream.clock());
    }

    /** Fills the block from its start, and returns how many samples that took: 0 at the end. */
    public int render(float[] block) {
        int count = (int) Math.min(block.length, stream.samples() - position);
        for (int done = 0; done < count; ) {
            for (; next < stream.size() && stream.sample(next) <= position; next++) {
                chip.write(stream.register(next), stream.value(next));
            }
            long untilWrite = next < stream.size() ? stream.sample(next) - position : count;
            int run = (int) Math.min(count - done, untilWrite);
            chip.render(block, done, run);
            done += run;
            position += run;
        }
        return count;
    }
}
