package deckline.content.machine.score;

import static deckline.psg.chip.Registers.CHANNELS;

import deckline.content.machine.Machine;
import deckline.content.machine.Song;
import deckline.content.machine.State;
import deckline.psg.chip.Registers;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Where a song's objects go. Each row is charged to the bar that it is in and the instrument that asked for it.
 *
 * @param bars the objects of each bar
 */
public record Expense(List<Integer> bars, Map<String, Integer> instruments) {
    public static Expense of(Machine machine, State state, Song song, int clock) {
        Compiled.Piece piece =
                Compiled.of(machine, clock).state(machine.states().indexOf(state));
        List<Line> lines = Line.of(machine, state, clock);
        double[] starts = song.starts();
        double[] ends = IntStream.range(0, song.order().size())
                .boxed()
                .flatMapToDouble(place -> IntStream.rangeClosed(1, song.barsAt(place))
                        .mapToDouble(bar -> starts[place] + bar * song.rowSeconds(place) * song.rowsPerBar()))
                .toArray();
        int[] bars = new int[ends.length];
        Map<String, Integer> instruments = new TreeMap<>();
        Set<Passage.Row> seen = new HashSet<>();
        long tick = 0;
        int bar = 0;
        for (Passage.Row row : piece.score().map(Passage::of).map(Passage::rows).orElse(List.of())) {
            while (bar < ends.length && machine.seconds(2 * tick + 1) / 2 >= ends[bar]) {
                bar++;
            }
            if (bar < ends.length) {
                int objects = seen.add(row) ? 2 + PackedRows.PAIRS_A_NEW_ROW : 1;
                bars[bar] += objects;
                instruments.merge(
                        instrument(lines.get(channel(lines, row.register(), tick)), tick), objects, Integer::sum);
            }
            tick += row.dwell();
        }
        return new Expense(Arrays.stream(bars).boxed().toList(), instruments);
    }

    /** A register that the channels share is charged to one that is using it, or else to a drum. */
    private static int channel(List<Line> lines, int register, long tick) {
        if (register < Registers.NOISE_PERIOD) {
            return register / 2;
        } else if (Registers.isVolume(register)) {
            return register - Registers.VOLUME;
        }
        return IntStream.range(0, CHANNELS)
                .boxed()
                .max(Comparator.comparingInt(channel -> {
                    Sound now = lines.get(channel).at(tick);
                    boolean uses = register >= Registers.ENVELOPE_PERIOD ? now.usesEnvelope() : now.noise() > 0;
                    boolean drum = lines.get(channel)
                                    .steps()
                                    .get(lines.get(channel).stepAt(tick))
                                    .note()
                            == null;
                    return uses ? 3 : !now.isAudible() ? 0 : drum ? 2 : 1;
                }))
                .orElseThrow();
    }

    /** The row that ends a note belongs to the note, and not to the rest after it. */
    private static String instrument(Line line, long tick) {
        int step = line.stepAt(tick);
        return line.steps()
                .get(step > 0 && line.steps().get(step).isRest() ? step - 1 : step)
                .instrument();
    }
}
