package deckline.editors.machine;

import static deckline.psg.chip.Registers.CHANNELS;

import deckline.content.machine.Cue;
import deckline.content.machine.Pitch;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;

/** The piano roll's geometry: which times and pitches are in view, and where they lie. Time is to scale. */
final class Roll {
    static final double GUTTER = 52;
    static final double RULER = 18;
    static final double VOLUMES = 28;
    static final double DRUM = 13;

    /** B0, the chip's lowest note. */
    private static final int LOWEST = 23;

    private static final int HIGHEST = 119;
    private static final double THINNEST = 6;
    private static final double THICKEST = 14;
    private static final List<String> USUAL_DRUMS = List.of("hat", "snare", "kick");

    private double width;
    private double height;
    private List<String> drums = List.of();

    /** Pixels to a row or a tick, and the time at the left edge. */
    private double zoom = 1;

    private double left;

    /** Pixels to a semitone, and the note at the top edge. */
    private double rowHeight = THICKEST;

    private double top;

    /** Takes the size and the drums of this moment. Returns whether the size is a new one. */
    boolean measure(Sheet sheet, double newWidth, double newHeight) {
        boolean resized = width != newWidth || height != newHeight;
        width = newWidth;
        height = newHeight;
        Stream<String> played = allNotes(sheet).flatMap(note -> sheet.drum(note.step()).stream());
        drums = Stream.concat(played, sheet.song().stream().flatMap(song -> USUAL_DRUMS.stream()))
                .distinct()
                .sorted(Comparator.<String>comparingInt(USUAL_DRUMS::indexOf).thenComparing(id -> id))
                .toList();
        return resized;
    }

    /** Shows four bars of a song or the whole of anything else, and as many of its pitches as there is room for. */
    void fit(Sheet sheet, int channel) {
        double shown = sheet.song()
                .map(song -> song.rowsPerBar() * (width > 1000 ? 8.1 : 4.1))
                .orElseGet(() -> Math.max(1.15 * sheet.length(), sheet.time(sheet.part() instanceof Cue ? 0.4 : 4)));
        zoom = Math.max(1, width - GUTTER) / shown;
        IntSummaryStatistics all = pitches(sheet, allNotes(sheet));
        // A song that has only begun will soon have a bass and a lead.
        boolean song = sheet.song().isPresent();
        int low = Math.min(all.getMin(), song ? 36 : all.getCount() == 0 ? 55 : HIGHEST);
        int high = Math.max(all.getMax(), song || all.getCount() == 0 ? 79 : LOWEST);
        rowHeight = Math.max(THINNEST, Math.min(THICKEST, Math.floor((drumsTop() - RULER) / (high - low + 3))));
        top = (high + low + 1 + rows()) / 2;
        IntSummaryStatistics own = pitches(sheet, sheet.notes(channel).stream());
        reveal(own.getCount() == 0 ? 60 : own.getMin());
        reveal(own.getCount() == 0 ? 72 : own.getMax());
    }

    void reveal(int note) {
        scrollPitch(Math.max(note + 2, Math.min(top, note - 1 + rows())) - top);
    }

    /** Scrolls only if a time is out of view. */
    void revealTime(double time, double margin) {
        if (time < left || time + margin > time(width)) {
            left = Math.max(0, time < left ? time - shown() / 8 : time - shown() / 3);
        }
    }

    void startAt(double time) {
        left = Math.max(0, time);
    }

    void scrollPitch(double semitones) {
        top = Math.min(HIGHEST + 1, Math.max(LOWEST + rows(), top + semitones));
    }

    /** The time under {@code x} stays where it is. */
    void zoomBy(double factor, double x) {
        double held = time(x);
        zoom = Math.max(0.02, Math.min(120, zoom * factor));
        startAt(held - (x - GUTTER) / zoom);
    }

    double width() {
        return width;
    }

    double zoom() {
        return zoom;
    }

    double left() {
        return left;
    }

    /** How much time is in view. */
    double shown() {
        return (width - GUTTER) / zoom;
    }

    double rowHeight() {
        return rowHeight;
    }

    List<String> drums() {
        return drums;
    }

    double volumesTop() {
        return height - VOLUMES;
    }

    double drumsTop() {
        return volumesTop() - DRUM * drums.size();
    }

    double x(double time) {
        return GUTTER + (time - left) * zoom;
    }

    double time(double x) {
        return left + (x - GUTTER) / zoom;
    }

    /** The top of a note's row. */
    double y(double note) {
        return Math.floor(RULER + (top - note - 1) * rowHeight);
    }

    int note(double y) {
        return (int) Math.floor(top - (y - RULER) / rowHeight);
    }

    /** The nearest note that the chip can play. */
    static int playable(int note) {
        return Math.max(LOWEST, Math.min(HIGHEST, note));
    }

    Optional<String> drumAt(double y) {
        return y < drumsTop() || y >= volumesTop()
                ? Optional.empty()
                : Optional.of(drums.get((int) ((y - drumsTop()) / DRUM)));
    }

    Rectangle2D box(Sheet sheet, Note note) {
        Pitch pitch = note.step().note();
        double x = Math.floor(x(note.start()));
        double length = Math.max(2, Math.floor(x(note.end())) - x - 1);
        return pitch == null
                ? new Rectangle2D(
                        x, drumsTop() + DRUM * drums.indexOf(note.step().instrument()) + 1, length, DRUM - 2)
                : new Rectangle2D(x, y(playable(pitch.nearestNote(sheet.clock()))), length, rowHeight);
    }

    private double rows() {
        return Math.max(1, drumsTop() - RULER) / rowHeight;
    }

    private static Stream<Note> allNotes(Sheet sheet) {
        return IntStream.range(0, CHANNELS).boxed().flatMap(channel -> sheet.notes(channel).stream());
    }

    private static IntSummaryStatistics pitches(Sheet sheet, Stream<Note> notes) {
        return notes.flatMap(note -> Stream.ofNullable(note.step().note()))
                .mapToInt(pitch -> playable(pitch.nearestNote(sheet.clock())))
                .summaryStatistics();
    }
}
