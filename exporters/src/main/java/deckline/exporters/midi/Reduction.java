package deckline.exporters.midi;

import static java.util.Objects.requireNonNull;

import deckline.content.json.Records;
import deckline.content.machine.Pitch;
import deckline.content.machine.Step;
import deckline.content.machine.Voice;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Some parts of a MIDI file, reduced to what one channel can play: one thing at a time. */
final class Reduction {
    private static final int MOST_IN_A_CHORD = 4;
    private static final double ARPEGGIO_SECONDS = 0.06;

    /** The chip's lowest note is B0. */
    private static final int LOWEST_KEY = 23;

    private static final int HIGHEST_KEY = 115;
    private static final int VOLUME = 13;

    /** General MIDI's drum keys for each of the kit's drums, which come in the order in which they win a row. */
    private static final List<Map.Entry<String, Set<Integer>>> DRUMS = List.of(
            Map.entry("snare", Set.of(37, 38, 39, 40)),
            Map.entry("kick", Set.of(35, 36)),
            Map.entry("tom", Set.of(41, 43, 45, 47, 48, 50, 60, 61, 62, 63, 64, 65, 66)),
            Map.entry("crash", Set.of(49, 52, 55, 57)),
            Map.entry("open-hat", Set.of(46)),
            Map.entry("hat", Set.of(42, 44, 51, 53, 54, 59, 69, 70, 75, 76, 77, 82)));

    /** The kit's instrument for each of General MIDI's sixteen families. */
    private static final List<String> FAMILIES = List.of(
            "lead", "bell", "plain", "lead", "bass", "lead", "lead", "lead", "lead", "flute", "lead", "lead", "lead",
            "lead", "pluck", "lead");

    private final Grid grid;
    private final boolean lean;
    private final NavigableMap<Integer, Step> steps = new TreeMap<>();
    private final Map<String, Integer> changes = new TreeMap<>();

    private record Struck(MidiPart part, MidiPart.Note note) {}

    /** {@code lean} gives up the notes' shapes and accents, to take less room. */
    Reduction(List<MidiPart> parts, Grid grid, boolean lean) {
        this.grid = grid;
        this.lean = lean;
        NavigableMap<Integer, List<Struck>> rows = new TreeMap<>();
        parts.forEach(part -> part.notes().stream().filter(grid::holds).forEach(note -> {
            if (part.drums() && drum(note) < 0) {
                count("left out: drums that the kit lacks", 1);
            } else {
                rows.computeIfAbsent(grid.row(note.start()), any -> new ArrayList<>())
                        .add(new Struck(part, note));
            }
        }));
        int loudest = parts.stream()
                .flatMap(part -> part.notes().stream())
                .mapToInt(MidiPart.Note::velocity)
                .max()
                .orElse(1);
        rows.forEach((row, struck) -> {
            int room = Objects.requireNonNullElse(rows.higherKey(row), grid.count() * grid.rowsPerBar()) - row;
            int velocity = struck.stream()
                    .mapToInt(each -> each.note().velocity())
                    .max()
                    .orElse(1);
            int volume = VOLUME - (!lean && 3 * velocity < 2 * loudest ? 2 : 0);
            List<Struck> tuned =
                    struck.stream().filter(each -> !each.part().drums()).toList();
            count("left out: drum hits that fall on another", struck.size() - Math.max(1, tuned.size()));
            steps.put(
                    row,
                    tuned.isEmpty()
                            ? hit(struck, Math.min(room, grid.rowsPerBeat()), volume)
                            : chord(tuned, row, room, volume));
        });
    }

    /** What was left out or changed, with how often. */
    Map<String, Integer> changes() {
        return changes;
    }

    /** The rows from one up to another, as a pattern's voice. */
    Voice voice(int from, int to) {
        List<Step> written = new ArrayList<>();
        int at = from;
        Map.Entry<Integer, Step> earlier = steps.lowerEntry(from);
        if (earlier != null && earlier.getKey() + earlier.getValue().rows() > from) {
            at = Math.min(to, earlier.getKey() + earlier.getValue().rows());
            written.add(Step.held(at - from));
        }
        for (Map.Entry<Integer, Step> step : steps.subMap(from, to).entrySet()) {
            if (step.getKey() > at) {
                written.add(Step.rest(0).inRows(step.getKey() - at));
            }
            at = Math.min(to, step.getKey() + step.getValue().rows());
            written.add(step.getValue().inRows(at - step.getKey()));
        }
        return new Voice(false, null, written);
    }

    private static int drum(MidiPart.Note note) {
        return IntStream.range(0, DRUMS.size())
                .filter(drum -> DRUMS.get(drum).getValue().contains(note.key()))
                .findFirst()
                .orElse(-1);
    }

    private static Step hit(List<Struck> struck, int rows, int volume) {
        int first = struck.stream().mapToInt(each -> drum(each.note())).min().orElseThrow();
        return Step.played(null, rows, DRUMS.get(first).getKey(), volume);
    }

    private Step chord(List<Struck> struck, int row, int room, int volume) {
        List<Integer> all = struck.stream()
                .map(each -> playable(each.note().key()))
                .distinct()
                .sorted()
                .toList();
        List<Integer> keys = all.subList(Math.max(0, all.size() - MOST_IN_A_CHORD), all.size());
        int wanted = struck.stream()
                .mapToInt(each -> grid.row(each.note().end()) - row)
                .max()
                .orElseThrow();
        count("left out: the lowest notes of chords of more than " + MOST_IN_A_CHORD, all.size() - keys.size());
        count("cut short: notes that sound on under the next", wanted > room + 1 ? 1 : 0);
        count("made into arpeggios: chords", keys.size() > 1 ? 1 : 0);
        Pitch pitch = Pitch.note(keys.get(0));
        MidiPart part = struck.get(0).part();
        String instrument = part.isBass() ? "bass" : FAMILIES.get(part.program() / 8 % FAMILIES.size());
        Map.Entry<Integer, Step> before = steps.lowerEntry(row);
        boolean repeats = before != null
                && pitch.equals(before.getValue().note())
                && before.getKey() + before.getValue().rows() == row;
        int rows = Math.max(1, Math.min(room, wanted));
        if (repeats && (lean || instrument.equals("plain"))) {
            // A note that repeats needs an attack to be heard at all, and the one before it must have fallen away.
            steps.put(requireNonNull(before).getKey(), Records.with(before.getValue(), "/instrument", "lead"));
        }
        Step step = Step.played(pitch, rows, lean ? "plain" : instrument, volume);
        return keys.size() == 1
                ? step
                : Records.with(
                        Records.with(
                                step,
                                "/arpeggio",
                                keys.stream().map(key -> key - keys.get(0)).toList()),
                        "/arpeggioSeconds",
                        lean ? 2 * ARPEGGIO_SECONDS : ARPEGGIO_SECONDS);
    }

    private int playable(int key) {
        int moved = key < LOWEST_KEY
                ? LOWEST_KEY + Math.floorMod(key - LOWEST_KEY, 12)
                : key > HIGHEST_KEY ? HIGHEST_KEY - Math.floorMod(HIGHEST_KEY - key, 12) : key;
        count("moved by octaves: notes out of the chip's range", moved == key ? 0 : 1);
        return moved;
    }

    private void count(String change, int times) {
        if (times > 0) {
            changes.merge(change, times, Integer::sum);
        }
    }
}
