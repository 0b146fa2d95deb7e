package deckline.editors.machine;

import deckline.content.json.Records;
import deckline.content.machine.Cue;
import deckline.content.machine.Pitch;
import deckline.content.machine.Step;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** How the next note will be written: its length, its octave and its instrument. */
final class Quill {
    private static final List<String> USUAL_INSTRUMENTS = List.of("lead", "bass", "kick");
    private static final List<Integer> TICKS = List.of(1, 2, 3, 5, 10, 20, 50, 100);
    private static final Step FIRST_NOTE = Step.of(Pitch.parse("C4"), 0.4, 12, 0, null);

    private final IntegerProperty stride = new SimpleIntegerProperty(1);
    private final IntegerProperty octave = new SimpleIntegerProperty(4);
    private final StringProperty instrument = new SimpleStringProperty("");
    private final BooleanProperty writing = new SimpleBooleanProperty(true);

    /** A new note's length, how far the cursor moves, and what the mouse snaps to. */
    IntegerProperty stride() {
        return stride;
    }

    /** That of the lower row of piano keys. */
    IntegerProperty octave() {
        return octave;
    }

    StringProperty instrument() {
        return instrument;
    }

    /** Whether piano keys write notes, or only sound them. */
    BooleanProperty writing() {
        return writing;
    }

    void shiftOctave(int by) {
        octave.set(Math.max(1, Math.min(7, octave.get() + by)));
    }

    /** Takes the usual stride for a sheet: an eighth note, or a length that suits a state or a cue. */
    void suit(Sheet sheet) {
        double seconds = sheet.part() instanceof Cue ? 0.04 : 0.2;
        int wanted = sheet.song()
                .map(song -> song.rowsPerBeat() / 2)
                .orElseGet(() -> sheet.machine().ticks(seconds));
        stride.set(strides(sheet).stream()
                .min(Comparator.comparingInt(length -> Math.abs(length - wanted)))
                .orElseThrow());
    }

    /** Carries on with what a voice is playing at a time, or else starts it as a lead, a bass or drums. */
    void follow(Sheet sheet, int channel, int time) {
        Optional<Step> near = nearest(sheet, channel, time);
        instrument.set(
                near.map(Step::instrument).orElse(sheet.song().isPresent() ? USUAL_INSTRUMENTS.get(channel) : ""));
        int lowest = sheet.notes(channel).stream()
                .flatMap(note -> Stream.ofNullable(note.step().note()))
                .mapToInt(pitch -> pitch.nearestNote(sheet.clock()) / 12 - 1)
                .min()
                .orElse(sheet.song().isPresent() && channel == 1 ? 2 : 4);
        shiftOctave(lowest - octave.get());
    }

    void changeStride(Sheet sheet, int by) {
        List<Integer> all = strides(sheet);
        stride.set(all.get(Math.max(0, Math.min(all.size() - 1, all.indexOf(stride.get()) + by))));
    }

    /** What a piano key plays. With a drum in hand, the white keys of each octave are the drums in turn. */
    Step key(Sheet sheet, int channel, int time, int semitones) {
        List<String> drums = sheet.machine().drumIds();
        if (drums.contains(instrument.get())) {
            int white = (semitones % 12 + 1) / 2;
            return drum(drums.get((white + 7 * (semitones / 12)) % drums.size()));
        }
        return pitched(sheet, channel, time, Pitch.note(12 * (octave.get() + 1) + semitones));
    }

    /** A note like the nearest one, so that a volume or an envelope carries on. */
    Step pitched(Sheet sheet, int channel, int time, Pitch pitch) {
        Step model = nearest(sheet, channel, time)
                .filter(step -> step.note() != null)
                .orElse(FIRST_NOTE);
        String id = sheet.machine().instrument(instrument.get()).drum() ? USUAL_INSTRUMENTS.get(0) : instrument.get();
        // A chord belongs to its own note, but an effect's warble is part of its sound.
        Step plain = sheet.song().isPresent() ? Records.with(model, "/arpeggio", List.of()) : model;
        return Records.with(plain.withPitch(pitch, null), "/instrument", id);
    }

    static Step drum(String id) {
        return id.isEmpty() ? Step.of(null, 0.4, 12, 8, null) : Step.played(null, 1, id, 12);
    }

    /** Every even part of a beat, a beat, two and a bar; or else some round numbers of ticks. */
    static List<Integer> strides(Sheet sheet) {
        return sheet.song()
                .map(song -> IntStream.rangeClosed(1, Math.min(Step.MAX_ROWS, song.rowsPerBar()))
                        .filter(rows -> song.rowsPerBeat() % rows == 0
                                || rows == 2 * song.rowsPerBeat()
                                || rows == song.rowsPerBar())
                        .boxed()
                        .toList())
                .orElse(TICKS);
    }

    /** Such as "1/8", where a beat is a quarter, or "40 ms". */
    static String describe(Sheet sheet, int stride) {
        return sheet.song()
                .map(song ->
                        stride == song.rowsPerBar() ? "Bar" : "1/" + Pitch.plain(4.0 * song.rowsPerBeat() / stride, 1))
                .orElseGet(() -> stride * sheet.machine().tickMs() + " ms");
    }

    private static Optional<Step> nearest(Sheet sheet, int channel, int time) {
        return sheet.notes(channel).stream()
                .skip(Math.max(0, sheet.indexBefore(channel, time)))
                .findFirst()
                .map(Note::step);
    }
}
