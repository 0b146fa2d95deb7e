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

    /** A loop that takes no time is played once. */
    boolean repeats() {
        return rows.subList(loopStart, rows.size()).stream().anyMatch(row -> row.dwell() > 0);
    }
}
