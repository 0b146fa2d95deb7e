package deckline.psg.track;

import deckline.psg.chip.Registers;
import java.util.List;
import java.util.Optional;

/** What {@code music-define} takes: rows that play in order, then loop from {@code loopStart}. */
public record Track(int loopStart, int tickMillis, List<Row> rows) {
    /** The channel of a row that is a raw register write. */
    public static final int RAW = 255;

    /** Write, then wait {@code dwell} ticks. The channel is a label: the register says it all. */
    public record Row(int channel, int register, int value, int dwell) {
        private boolean isValid() {
            boolean known = channel == RAW || (channel >= 0 && channel < Registers.CHANNELS);
            return known && register >= 0 && register < Registers.COUNT && dwell >= 0;
        }
    }

    public Track {
        rows = List.copyOf(rows);
    }

    /** The track, unless the firmware would refuse it. */
    public static Optional<Track> of(int loopStart, int tickMillis, List<Row> rows) {
        boolean valid = loopStart >= 0
                && loopStart < rows.size()
                && tickMillis > 0
                && rows.stream().allMatch(Row::isValid);
        return valid ? Optional.of(new Track(loopStart, tickMillis, rows)) : Optional.empty();
    }

    /** The time before the loop begins. */
    public long introMillis() {
        return millis(0, loopStart);
    }

    /** The time of one pass of the loop. A loop of no length is played once. */
    public long loopMillis() {
        return millis(loopStart, rows.size());
    }

    private long millis(int from, int to) {
        long ticks = 0;
        for (int row = from; row < to; row++) {
            ticks += rows.get(row).dwell();
        }
        return ticks * tickMillis;
    }
}
