package deckline.exporters.midi;

import static deckline.psg.chip.Registers.CHANNELS;

import deckline.content.json.BadInputException;
import deckline.content.json.Records;
import deckline.content.json.Spelling;
import deckline.content.machine.Bars;
import deckline.content.machine.Machine;
import deckline.content.machine.Pitch;
import deckline.content.machine.Song;
import deckline.content.machine.State;
import deckline.content.machine.Voice;
import deckline.content.machine.score.Cost;
import deckline.exporters.imports.Excerpt;
import deckline.exporters.machine.TrackRoom;
import deckline.psg.chip.Registers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes a song of a MIDI file, as fully as a cart has room for. */
public final class MidiSong {
    private static final int BARS_A_PATTERN = 4;
    private static final int USUAL_TICK_MS = 20;

    private final MidiFile midi;
    private final List<List<Integer>> numbers;
    private final List<List<MidiPart>> channels;
    private final List<Double> bars = new ArrayList<>();
    private final double end;

    /**
     * @param choices which parts were played, and which were not
     * @param losses what was changed or left out of those that were
     * @param taken how much of the file it is, and what it costs
     */
    public record Result(State state, List<String> choices, List<String> losses, String taken) {}

    /** @throws BadInputException if the excerpt names a part or a time that the file lacks */
    public MidiSong(MidiFile midi, Excerpt excerpt) {
        this.midi = midi;
        numbers = excerpt.parts().isEmpty() ? midi.likelyParts() : excerpt.parts();
        if (numbers.stream()
                .flatMap(List::stream)
                .anyMatch(number -> number < 1 || number > midi.parts().size())) {
            throw new BadInputException("its parts are "
                    + listed(IntStream.rangeClosed(1, midi.parts().size()).boxed()));
        }
        channels = numbers.stream()
                .map(some -> some.stream()
                        .distinct()
                        .map(number -> midi.parts().get(number - 1))
                        .toList())
                .toList();
        if (notes().isEmpty()) {
            throw new BadInputException("no part is chosen for any channel");
        }
        end = notes().stream()
                .mapToDouble(note -> Math.max(note.end(), note.start() + 0.03))
                .max()
                .orElse(0);
        double first = notes().stream().mapToDouble(MidiPart.Note::start).min().orElse(0);
        double from = Objects.requireNonNullElse(excerpt.from(), first) + 0.01;
        double to = Math.min(end - 0.02, from - 0.02 + Objects.requireNonNullElse(excerpt.seconds(), end));
        if (from >= end) {
            throw new BadInputException("the chosen parts have no notes after " + Pitch.plain(end, 2) + " s");
        }
        int bar = TrackRoom.largest(1 << 24, count -> midi.barSeconds(count - 1) <= from) - 1;
        bars.add(midi.barSeconds(bar));
        do {
            bars.add(midi.barSeconds(++bar));
        } while (midi.barSeconds(bar) < to && bars.size() <= Song.MOST_PLACES);
        if (bars.stream().distinct().count() < bars.size()) {
            throw new BadInputException("its bars have no length; save it again with more ticks to a beat");
        }
    }

    /** A tick near the usual one that divides the first bar's rows most evenly. */
    public int tickMs() {
        Grid grid = Grid.of(bars, midi.beats(), notes(), USUAL_TICK_MS / 1000.0);
        double row = 60_000 / grid.tempo(0) / grid.rowsPerBeat();
        return IntStream.of(20, 21, 19, 22, 18, 23, 17, 24, 16, 25)
                .boxed()
                .filter(tick -> Math.abs(Math.IEEEremainder(row, tick)) < 0.05)
                .findFirst()
                .orElse(USUAL_TICK_MS);
    }

    /** The whole excerpt if it fits, with plainer instruments if need be, and otherwise as many bars as fit. */
    public Result fitted(Machine machine, int clock, TrackRoom room) {
        Grid grid = Grid.of(bars, midi.beats(), notes(), machine.seconds(1));
        Predicate<State> fits = state -> Cost.of(machine, state, clock)
                .filter(cost -> cost.objects() <= room.objects())
                .isPresent();
        boolean lean = !fits.test(state(grid, reductions(grid, false)));
        IntFunction<Grid> opening = count -> new Grid(bars.subList(0, count + 1), grid.beats(), grid.rowsPerBeat());
        IntPredicate openingFits =
                count -> fits.test(state(opening.apply(count), reductions(opening.apply(count), true)));
        Grid taken = !lean || openingFits.test(grid.count())
                ? grid
                : opening.apply(TrackRoom.largest(grid.count(), openingFits));
        List<Reduction> voices = reductions(taken, lean);
        State state = state(taken, voices);
        List<String> notes = new ArrayList<>();
        Map<String, Integer> changes = new TreeMap<>();
        midi.ignored().forEach((what, times) -> changes.put("left out: " + what, times));
        voices.forEach(voice -> voice.changes().forEach((what, times) -> changes.merge(what, times, Integer::sum)));
        changes.forEach((what, times) -> notes.add(what + " (" + times + ")"));
        if (lean) {
            notes.add("left out: accents and the instruments' shapes, to save room");
        }
        double last = bars.get(taken.count());
        String took = (taken.count() < grid.count() ? "only " + taken.count() + " of " : "")
                + Spelling.count(grid.count(), "bar") + ", from "
                + Pitch.plain(bars.get(0), 2) + " to " + Pitch.plain(Math.min(end, last), 2) + " s of "
                + Pitch.plain(end, 2) + ", which costs "
                + Cost.of(machine, state, clock).map(Cost::toString).orElse("too much") + "; " + room;
        if (channels.stream().noneMatch(List::isEmpty)) {
            notes.add("the song uses all three channels, so cues are skipped while it plays, unless it lends one");
        }
        return new Result(state, choices(), notes, took);
    }

    private List<String> choices() {
        List<String> notes = new ArrayList<>();
        for (int channel = 0; channel < CHANNELS; channel++) {
            notes.add("channel " + Registers.channelName(channel) + " plays "
                    + (numbers.get(channel).isEmpty() ? "nothing" : listed(numbers.get(channel).stream())));
        }
        IntStream.rangeClosed(1, midi.parts().size())
                .boxed()
                .filter(number -> numbers.stream().noneMatch(some -> some.contains(number)))
                .forEach(number -> notes.add("left out: " + listed(Stream.of(number))));
        return notes;
    }

    private String listed(Stream<Integer> some) {
        return some.map(number -> "part " + number + ", " + midi.parts().get(number - 1))
                .collect(Collectors.joining("; "));
    }

    private List<MidiPart.Note> notes() {
        return channels.stream()
                .flatMap(List::stream)
                .flatMap(part -> part.notes().stream())
                .toList();
    }

    private List<Reduction> reductions(Grid grid, boolean lean) {
        return channels.stream().map(parts -> new Reduction(parts, grid, lean)).toList();
    }

    /** A pattern ends every four bars and at each change of tempo. Equal patterns are one. */
    private static State state(Grid grid, List<Reduction> reductions) {
        Map<Bars, String> names = new LinkedHashMap<>();
        List<Song.Place> order = new ArrayList<>();
        for (int start = 0, end = 1; start < grid.count(); end++) {
            if (end == grid.count() || end % BARS_A_PATTERN == 0 || grid.tempo(end) != grid.tempo(start)) {
                int from = start * grid.rowsPerBar();
                int to = end * grid.rowsPerBar();
                List<Voice> voices = reductions.stream()
                        .map(reduction -> reduction.voice(from, to))
                        .toList();
                String name = names.computeIfAbsent(
                        new Bars("", end - start, voices.get(0), voices.get(1), voices.get(2)),
                        any -> String.valueOf(names.size() + 1));
                order.add(new Song.Place(name, 0, grid.tempo(start) == grid.tempo(0) ? null : grid.tempo(start)));
                start = end;
            }
        }
        List<Bars> patterns = names.entrySet().stream()
                .map(named -> Records.with(named.getKey(), "/id", named.getValue()))
                .toList();
        return State.playing(
                "tune",
                new Song(grid.tempo(0), grid.beats(), grid.rowsPerBeat(), 0, false, Song.Lent.NONE, order, patterns));
    }
}
