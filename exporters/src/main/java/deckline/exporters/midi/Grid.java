package deckline.exporters.midi;

import deckline.content.machine.Song;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A stretch of a MIDI file in bars and rows. Each bar lasts exactly as long as in the file, and its rows are even, so a
 * note keeps its time through any change of tempo.
 *
 * @param bars when each bar starts, in seconds, and then when the last ends
 */
record Grid(List<Double> bars, int beats, int rowsPerBeat) {
    private static final List<Integer> DIVISIONS = List.of(4, 6, 8, 12, 16, 24);

    /** A note that is this near to a row is on it. */
    private static final double NEAR_SECONDS = 0.012;

    /** The coarsest grid that all but a few of the notes start on, with rows no shorter than a tick. */
    static Grid of(List<Double> bars, int beats, List<MidiPart.Note> notes, double tickSeconds) {
        double beat = IntStream.range(1, bars.size())
                        .mapToDouble(bar -> bars.get(bar) - bars.get(bar - 1))
                        .min()
                        .orElseThrow()
                / beats;
        Grid finest = new Grid(bars, beats, (int) Math.max(1, Math.min(DIVISIONS.get(0), beat / tickSeconds)));
        long least = Long.MAX_VALUE;
        for (int division : DIVISIONS) {
            Grid grid = new Grid(bars, beats, division);
            long off = notes.stream()
                    .filter(note -> grid.holds(note) && grid.error(note.start()) > NEAR_SECONDS)
                    .count();
            if (beat / division >= tickSeconds && off < least && least > notes.size() / 200) {
                least = off;
                finest = grid;
            }
        }
        return finest;
    }

    int count() {
        return bars.size() - 1;
    }

    int rowsPerBar() {
        return beats * rowsPerBeat;
    }

    boolean holds(MidiPart.Note note) {
        return note.start() > bars.get(0) - NEAR_SECONDS && row(note.start()) < count() * rowsPerBar();
    }

    int row(double seconds) {
        return (int) Math.max(0, Math.min((long) count() * rowsPerBar(), Math.round(exactRow(seconds))));
    }

    double tempo(int bar) {
        return Math.max(Song.SLOWEST, Math.min(Song.FASTEST, Math.rint(60_000 * beats / length(bar)) / 1000));
    }

    private double error(double seconds) {
        return Math.abs(Math.IEEEremainder(exactRow(seconds), 1)) * length(bar(seconds)) / rowsPerBar();
    }

    private double exactRow(double seconds) {
        int bar = bar(seconds);
        return rowsPerBar() * (bar + (seconds - bars.get(bar)) / length(bar));
    }

    private double length(int bar) {
        return bars.get(bar + 1) - bars.get(bar);
    }

    private int bar(double seconds) {
        int found = Collections.binarySearch(bars, seconds);
        return Math.max(0, Math.min(count() - 1, found >= 0 ? found : -found - 2));
    }
}
