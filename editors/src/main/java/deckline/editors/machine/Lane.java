package deckline.editors.machine;

import deckline.content.machine.Bars;
import deckline.content.machine.Machine;
import deckline.content.machine.Part;
import deckline.content.machine.State;
import deckline.content.machine.Step;
import deckline.content.machine.Voice;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/** One voice, opened for editing by time. A change to one note moves no other, and the rests are whatever lies between. */
final class Lane {
    private static final int NO_LOOP = -1;

    private final Machine machine;
    private final Part part;
    private final NavigableMap<Integer, Note> notes = new TreeMap<>();
    private int loop = NO_LOOP;
    private int end;

    /** {@code pointer} is the part's. */
    Lane(Machine machine, Part part, int channel, String pointer) {
        this.machine = machine;
        this.part = part;
        Voice voice = part.voices().get(channel);
        for (int i = 0; i < voice.steps().size(); i++) {
            Step step = voice.steps().get(i);
            loop = Integer.valueOf(i).equals(voice.loop()) && part instanceof State ? end : loop;
            if (!step.isRest()) {
                String at = pointer + "/" + Part.VOICE_KEYS.get(channel) + "/steps/" + i;
                notes.put(end, new Note(end, length(step), step, at));
            }
            end = (int) Math.min(Sheet.LONGEST, (long) end + length(step));
        }
    }

    List<Note> notes() {
        return List.copyOf(notes.values());
    }

    /** The time to which it goes back, or -1. */
    int loop() {
        return loop;
    }

    int end() {
        return end;
    }

    /** Takes out the notes that start in a stretch of time. */
    void remove(int from, int to) {
        notes.subMap(from, to).clear();
    }

    /** A note that was sounding is cut short, and one that outlasts the new note keeps what is left of it. */
    void write(Note note) {
        cut(note.start());
        notes.remove(note.start());
        Map.Entry<Integer, Note> last = notes.lowerEntry(note.end());
        remove(note.start(), note.end());
        if (last != null && last.getValue().end() > note.end()) {
            notes.put(
                    note.end(),
                    last.getValue().at(note.end()).lasting(last.getValue().end() - note.end()));
        }
        notes.put(note.start(), note);
        end = Math.max(end, note.end());
    }

    /** Makes a stretch of time a rest. */
    void silence(int from, int to) {
        cut(from);
        remove(from, to);
        end = Math.max(end, to);
    }

    /** Moves all that starts from a time onwards. Moving it earlier swallows what starts in the time that is taken out. */
    void shift(int from, int by) {
        int written = end;
        remove(from, from + Math.max(0, -by));
        List<Note> later = List.copyOf(notes.tailMap(from).values());
        notes.tailMap(from).clear();
        later.forEach(note -> write(note.at(note.start() + by)));
        int last = later.isEmpty() ? 0 : later.get(later.size() - 1).end() + by;
        loop = loop > from ? Math.max(from, loop + by) : loop;
        endAt(Math.max(last, written > from ? Math.max(from, written + by) : written));
    }

    void endAt(int time) {
        notes.tailMap(time).clear();
        cut(time);
        end = time;
        loop = loop < end ? loop : Math.min(loop, 0);
    }

    /** Loops from the note or the rest at a time, or stops looping if it does so already. */
    void toggleLoop(int time) {
        Map.Entry<Integer, Note> under = notes.floorEntry(time);
        int from = time >= end ? 0 : under != null && under.getValue().end() > time ? under.getKey() : time;
        loop = from == loop ? NO_LOOP : from;
    }

    Voice voice() {
        List<Step> steps = new ArrayList<>();
        Integer loopStep = null;
        // Only a state's voice has a use for a rest at its end.
        int last = notes.isEmpty()
                ? 0
                : part instanceof State ? end : notes.lastEntry().getValue().end();
        for (int time = 0; time < last; ) {
            Note note = notes.get(time);
            int gap = Objects.requireNonNullElse(notes.higherKey(time), last) - time;
            int rest = Math.min(longest(), loop > time ? Math.min(gap, loop - time) : gap);
            int length = note == null ? rest : note.length();
            loopStep = loop >= time && loop < time + length ? Integer.valueOf(steps.size()) : loopStep;
            steps.add(sized(note == null ? Step.rest(0.4) : note.step(), Math.min(longest(), length)));
            time += length;
        }
        return new Voice(false, loopStep, steps);
    }

    private void cut(int time) {
        Map.Entry<Integer, Note> before = notes.lowerEntry(time);
        if (before != null && before.getValue().end() > time) {
            notes.put(before.getKey(), before.getValue().lasting(time - before.getKey()));
        }
    }

    private int longest() {
        return part instanceof Bars ? Step.MAX_ROWS : machine.ticks(Step.MAX_SECONDS) - 1;
    }

    private int length(Step step) {
        return part instanceof Bars ? Math.max(1, Math.min(Step.MAX_ROWS, step.rows())) : machine.ticks(step.seconds());
    }

    private Step sized(Step step, int length) {
        if (part instanceof Bars) {
            return step.inRows(length);
        }
        return step.inRows(1).lasting(length == length(step) ? step.seconds() : machine.seconds(length));
    }
}
