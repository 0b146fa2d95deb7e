package deckline.editors.machine;

import static deckline.psg.chip.Registers.CHANNELS;
import static java.util.Objects.requireNonNull;

import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.content.machine.Bars;
import deckline.content.machine.Machine;
import deckline.content.machine.Part;
import deckline.content.machine.Pitch;
import deckline.content.machine.Song;
import deckline.content.machine.State;
import deckline.content.machine.Step;
import deckline.content.machine.score.Line;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A state or a cue as notes along one axis of time, which the roll and the tracker both show. A song is written out
 * whole, in rows, and a change to any note goes back into its pattern. Anything else is in ticks.
 */
final class Sheet {
    /** Longer than any part that can be played, and short enough that times can be added. */
    static final int LONGEST = 1 << 29;

    private final Machine machine;
    private final Part part;
    private final String pointer;
    private final int clock;
    private final @Nullable Song song;
    private final List<Span> spans = new ArrayList<>();
    private final List<List<Note>> notes;
    private @Nullable List<Line> lines;

    /**
     * A place of a song's order, or else the whole part.
     *
     * @param seconds when it starts
     */
    record Span(String pointer, Part part, int start, int length, int transpose, double seconds, double unitSeconds) {
        int end() {
            return start + length;
        }
    }

    Sheet(Machine machine, String pointer, int clock) {
        this.machine = machine;
        this.pointer = pointer;
        this.clock = clock;
        part = (Part) requireNonNull(Records.get(machine, pointer));
        song = part instanceof State state ? state.song() : null;
        if (song == null) {
            spans.add(new Span(pointer, part, 0, LONGEST, 0, 0, Math.max(1, machine.tickMs()) / 1000.0));
        } else {
            addPlaces(song);
        }
        notes = IntStream.range(0, CHANNELS).mapToObj(this::read).toList();
    }

    private void addPlaces(Song played) {
        double[] seconds = played.starts();
        List<String> ids = played.patternIds();
        for (int place = 0, row = 0; place < played.order().size(); place++) {
            Song.Place at = played.order().get(place);
            int rows = (int) Math.min(LONGEST - row, (long) played.barsAt(place) * played.rowsPerBar());
            spans.add(new Span(
                    pointer + Pointers.of("song", "patterns", ids.indexOf(at.pattern())),
                    played.patternAt(place).orElseGet(() -> Bars.empty(at.pattern(), 0)),
                    row,
                    rows,
                    at.transpose(),
                    seconds[place],
                    played.rowSeconds(place)));
            row += rows;
        }
    }

    /** A note that is held into the next pattern is one note here. */
    private List<Note> read(int channel) {
        List<Note> read = new ArrayList<>();
        for (Span span : spans) {
            for (Note note : lane(span, channel).notes()) {
                int start = span.start() + note.start();
                int length = Math.min(note.length(), span.end() - start);
                Note before = read.isEmpty() ? null : read.get(read.size() - 1);
                if (length > 0 && !note.step().hold()) {
                    read.add(new Note(start, length, note.step().transposed(span.transpose(), clock), note.pointer()));
                } else if (length > 0 && before != null && before.end() == start) {
                    read.set(
                            read.size() - 1,
                            new Note(before.start(), before.length() + length, before.step(), before.pointer()));
                }
            }
        }
        return read;
    }

    Machine machine() {
        return machine;
    }

    Part part() {
        return part;
    }

    String pointer() {
        return pointer;
    }

    int clock() {
        return clock;
    }

    Optional<Song> song() {
        return Optional.ofNullable(song);
    }

    List<Span> spans() {
        return spans;
    }

    List<Note> notes(int channel) {
        return notes.get(channel);
    }

    /** The index of the last note that starts at or before a time, or -1. */
    int indexBefore(int channel, int time) {
        int found = Collections.binarySearch(
                notes(channel), new Note(time, 1, Step.rest(0)), Comparator.comparingInt(Note::start));
        return found >= 0 ? found : -found - 2;
    }

    /** The index of the note that sounds at a time, or -1. */
    int indexAt(int channel, int time) {
        int index = indexBefore(channel, time);
        return index >= 0 && notes(channel).get(index).end() > time ? index : -1;
    }

    /** A voice as the chip will play it, in ticks. */
    Line line(int channel) {
        if (lines == null) {
            lines = Line.of(machine, part, clock);
        }
        return lines.get(channel);
    }

    /** The end of a song, or else of the longest voice. */
    int length() {
        if (song != null) {
            return spans.isEmpty() ? 0 : spans.get(spans.size() - 1).end();
        }
        return (int) Math.min(
                LONGEST,
                IntStream.range(0, CHANNELS)
                        .mapToLong(channel -> line(channel).length())
                        .max()
                        .orElse(0));
    }

    /** The place that a time is in: the last if it is past the end, and -1 in an empty order. */
    int placeAt(double time) {
        int place = spans.size() - 1;
        while (place > 0 && spans.get(place).start() > time) {
            place--;
        }
        return place;
    }

    double seconds(double time) {
        if (spans.isEmpty()) {
            return 0;
        }
        Span span = spans.get(placeAt(time));
        return span.seconds() + (time - span.start()) * span.unitSeconds();
    }

    double time(double seconds) {
        return spans.stream()
                .filter(span -> span.seconds() <= seconds)
                .reduce((earlier, later) -> later)
                .map(span -> span.start() + (seconds - span.seconds()) / span.unitSeconds())
                .orElse(0.0);
    }

    /** The drum that a note plays, or empty text for another sound with no pitch. Nothing if it has a pitch. */
    Optional<String> drum(Step step) {
        return step.note() == null ? Optional.of(step.instrument()) : Optional.empty();
    }

    /** A note's pitch, or else what it is. */
    String name(Step step) {
        Pitch pitch = step.note();
        if (pitch == null) {
            return !step.instrument().isEmpty() ? step.instrument() : step.noise() > 0 ? "noise" : "buzz";
        }
        return (pitch.form() == Pitch.Form.NOTE ? "" : "~") + pitch.as(Pitch.Form.NOTE, clock);
    }

    /** This sheet, with as many empty patterns after a song's last as it needs to last until a time. */
    Sheet reaching(int time) {
        if (song == null || time <= length()) {
            return this;
        }
        Song longer = song;
        for (long rows = length(); rows < time; ) {
            int last = longer.order().size();
            longer = SongEdits.addPattern(longer, last - 1);
            rows += (long) longer.barsAt(last) * longer.rowsPerBar();
        }
        return new Sheet(Records.with(machine, pointer + "/song", longer), pointer, clock);
    }

    /** The machine with some notes taken out and others written. A song grows to hold them. */
    Machine rewritten(int channel, List<Note> gone, List<Note> added) {
        int needed = added.stream().mapToInt(Note::end).max().orElse(0);
        if (song != null && needed > length()) {
            return reaching(needed).rewritten(channel, gone, added);
        }
        Map<String, Lane> lanes = new HashMap<>();
        Function<Span, Lane> open = span -> lanes.computeIfAbsent(span.pointer(), any -> lane(span, channel));
        for (Note note : gone) {
            under(note)
                    .forEach(span -> open.apply(span).remove(note.start() - span.start(), note.end() - span.start()));
        }
        for (Note note : added) {
            Set<String> reached = new HashSet<>();
            // Held into its own pattern again, a note would write over that pattern's opening.
            under(note)
                    .takeWhile(span -> reached.add(span.pointer()))
                    .forEach(span -> open.apply(span).write(share(note, span)));
        }
        Machine changed = machine;
        for (Map.Entry<String, Lane> lane : lanes.entrySet()) {
            changed = stored(changed, lane.getKey(), channel, lane.getValue());
        }
        return changed;
    }

    /** The machine after a change to the voice that a time is in. The change is given the time within that voice. */
    Machine changed(int channel, int time, BiConsumer<Lane, Integer> change) {
        if (spans.isEmpty() || spans.get(placeAt(time)).length() == 0) {
            return machine;
        }
        Span span = spans.get(placeAt(time));
        Lane lane = lane(span, channel);
        change.accept(lane, time - span.start());
        lane.endAt(Math.min(lane.end(), span.length()));
        return stored(machine, span.pointer(), channel, lane);
    }

    Lane lane(Span span, int channel) {
        return new Lane(machine, span.part(), channel, span.pointer());
    }

    private Stream<Span> under(Note note) {
        return spans.stream()
                .filter(span -> span.length() > 0 && span.start() < note.end() && note.start() < span.end());
    }

    private Note share(Note note, Span span) {
        int start = Math.max(note.start(), span.start());
        Step step = start > note.start() ? Step.held(1) : note.step().transposed(-span.transpose(), clock);
        return new Note(start - span.start(), Math.min(note.end(), span.end()) - start, step);
    }

    private static Machine stored(Machine machine, String part, int channel, Lane lane) {
        return Records.with(machine, part + "/" + Part.VOICE_KEYS.get(channel), lane.voice());
    }
}
