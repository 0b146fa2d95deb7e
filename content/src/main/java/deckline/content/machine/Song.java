package deckline.content.machine;

import deckline.content.json.Default;
import deckline.content.json.Help;
import deckline.content.json.Range;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Patterns, and the order in which they play. A cue never interrupts a song. */
public record Song(
        @Default("125") @Range(min = Song.SLOWEST, max = Song.FASTEST) @Help("Beats a minute.")
        double tempo,

        @Default("4") @Range(min = 1, max = 16) @Help("Beats in a bar.")
        int beats,

        @Default("4")
        @Range(min = 1, max = 24)
        @Help("Rows in a beat. A row is the shortest note: 4 gives sixteenths, and 6 or 12 allow triplets.")
        int rowsPerBeat,

        @Default("0")
        @Range(min = 0, max = Song.MOST_PLACES)
        @Help("The place in the order, from 0, to go back to after the last.")
        int loop,

        @Default("false") @Help("Ends in silence, where it would go back.")
        boolean once,

        @Default("none")
        @Help(
                "A channel that cues may take until its next note, if none is free. It plays no noise, and the song cannot use the envelope.")
        Lent lend,

        @Help("The patterns to play, in turn.") List<Place> order,
        @Help("The patterns.") List<Bars> patterns) {

    public static final int SLOWEST = 10;
    public static final int FASTEST = 600;
    public static final int MOST_PLACES = 999;

    /** The channel that a song shares with cues. */
    public enum Lent {
        A,
        B,
        C,
        NONE
    }

    /** One playing of a pattern. */
    public record Place(
            @Help("The pattern's name.") String pattern,

            @Default("0") @Range(min = -48, max = 48) @Help("Semitones by which its notes are moved. Drums stay.")
            int transpose,

            @Range(min = Song.SLOWEST, max = Song.FASTEST) @Help("Beats a minute, for this place alone.") @Nullable
            Double tempo) {

        public static Place of(String pattern) {
            return new Place(pattern, 0, null);
        }
    }

    public Song {
        order = List.copyOf(order);
        patterns = List.copyOf(patterns);
    }

    public static Song blank() {
        return new Song(125, 4, 4, 0, false, Lent.NONE, List.of(Place.of("1")), List.of(Bars.empty("1", 4)));
    }

    public List<String> patternIds() {
        return patterns.stream().map(Bars::id).toList();
    }

    public Optional<Bars> patternAt(int place) {
        return patterns.stream()
                .filter(bars -> bars.id().equals(order.get(place).pattern()))
                .findFirst();
    }

    public int rowsPerBar() {
        return Math.max(1, beats * rowsPerBeat);
    }

    public double rowSeconds(int place) {
        double pace = Objects.requireNonNullElse(order.get(place).tempo(), tempo);
        return 60 / Math.max(SLOWEST, pace) / Math.max(1, rowsPerBeat);
    }

    /** When each place starts, in seconds, and then when the last ends. */
    public double[] starts() {
        double[] starts = new double[order.size() + 1];
        for (int place = 0; place < order.size(); place++) {
            starts[place + 1] = starts[place] + rowSeconds(place) * rowsPerBar() * barsAt(place);
        }
        return starts;
    }

    public int barsAt(int place) {
        return patternAt(place).map(bars -> Math.max(0, bars.bars())).orElse(0);
    }

    /** The bars before a place. */
    public int barsBefore(int place) {
        return IntStream.range(0, place).map(this::barsAt).sum();
    }
}
