package deckline.content.machine.score;

import static deckline.psg.chip.Registers.CHANNELS;

import deckline.content.machine.Machine;
import deckline.content.machine.Song;
import deckline.content.machine.State;
import deckline.psg.chip.Registers;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Where a song's objects go. Each row is charged to the bar that it is in and the instrument that asked for it, and
 * equal rows share the cost of the one list that stands for them all.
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
        double[] bars = new double[ends.length];
        Map<String, Double> instruments = new TreeMap<>();
        List<Passage.Row> rows =
                piece.score().map(Passage::of).map(Passage::rows).orElse(List.of());
        Map<Passage.Row, Long> uses = rows.stream().collect(Collectors.groupingBy(row -> row, Collectors.counting()));
        double each = (piece.cost().map(Cost::objects).orElse(0) - rows.size()) / Math.max(1.0, uses.size());
        long tick = 0;
        int bar = 0;
        for (Passage.Row row : rows) {
            while (bar < ends.length && machine.seconds(2 * tick + 1) / 2 >= ends[bar]) {
                bar++;
            }
            if (bar < ends.length) {
                double objects = 1 + each / uses.getOrDefault(row, 1L);
                bars[bar] += objects;
                instruments.merge(
                        instrument(lines.get(channel(lines, row.register(), tick)), tick), objects, Double::sum);
            }
            tick += row.dwell();
        }
        Map<String, Integer> rounded = new TreeMap<>();
        instruments.forEach((id, objects) -> rounded.put(id, (int) Math.round(objects)));
        return new Expense(
                Arrays.stream(bars)
                        .mapToObj(objects -> (int) Math.round(objects))
                        .toList(),
                rounded);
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
