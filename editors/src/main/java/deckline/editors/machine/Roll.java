package deckline.editors.machine;

import deckline.content.machine.Machine;
import deckline.content.machine.Part;
import deckline.content.machine.Step;
import deckline.content.machine.score.Line;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The geometry of a part's piano roll. Time is not to scale: each stretch between two steps' starts is as wide as the
 * square root of its length, so a 20 ms attack and a 20 s rest can both be seen and clicked.
 */
final class Roll {
    static final double GUTTER = 30;
    static final double RULER = 16;
    static final double LANE = 44;

    /** Kept free after the last step, for adding the next. */
    static final double TAIL = 36;

    private static final int FEWEST_NOTES = 14;

    private final List<Line> lines;
    private final long[] ticks;
    private final double[] xs;
    private final int lowest;
    private final int highest;
    private final double height;

    Roll(Machine machine, Part part, int clock, double width, double height) {
        this.height = height;
        lines = Line.of(machine, part, clock);
        ticks = lines.stream()
                .flatMapToLong(
                        line -> IntStream.rangeClosed(0, line.steps().size()).mapToLong(line::start))
                .sorted()
                .distinct()
                .toArray();
        xs = new double[ticks.length];
        for (int i = 1; i < ticks.length; i++) {
            xs[i] = xs[i - 1]
                    + Math.max(
                            9, Math.min(72, 48 * Math.sqrt((ticks[i] - ticks[i - 1]) * (machine.tickMs() / 1000.0))));
        }
        double fit = (width - GUTTER - TAIL) / Math.max(1, xs[xs.length - 1]);
        double stretch = Math.max(0.7, Math.min(3, fit));
        Arrays.setAll(xs, i -> GUTTER + xs[i] * stretch);
        IntSummaryStatistics notes = lines.stream()
                .flatMap(line -> line.steps().stream())
                .flatMapToInt(step -> notes(step, clock))
                .map(note -> Math.max(20, Math.min(125, note)))
                .summaryStatistics();
        int low = notes.getCount() == 0 ? 60 : notes.getMin() - 2;
        int high = notes.getCount() == 0 ? 60 : notes.getMax() + 2;
        int spare = Math.max(0, Math.max(FEWEST_NOTES, (int) (pitchHeight() / 12)) - (high - low));
        lowest = low - spare / 2;
        highest = high + spare - spare / 2;
    }

    Line line(int channel) {
        return lines.get(channel);
    }

    /** The ticks at which any voice has a step start or end. */
    long[] marks() {
        return ticks;
    }

    double end() {
        return xs[xs.length - 1];
    }

    double x(double tick) {
        int found = Arrays.binarySearch(ticks, (long) tick);
        int i = found >= 0 ? found : -found - 2;
        return i >= ticks.length - 1
                ? end()
                : xs[i] + (xs[i + 1] - xs[i]) * (tick - ticks[i]) / (ticks[i + 1] - ticks[i]);
    }

    long tick(double x) {
        int found = Arrays.binarySearch(xs, Math.max(GUTTER, x));
        int i = found >= 0 ? found : -found - 2;
        return i >= xs.length - 1
                ? ticks[i]
                : ticks[i] + (long) ((ticks[i + 1] - ticks[i]) * Math.max(0, x - xs[i]) / (xs[i + 1] - xs[i]));
    }

    /** The channel's step at that place, or -1 past its last. */
    int stepAt(int channel, double x) {
        return tick(x) < line(channel).length() ? line(channel).stepAt(tick(x)) : -1;
    }

    int lowest() {
        return lowest;
    }

    int highest() {
        return highest;
    }

    double laneTop() {
        return height - LANE;
    }

    double rowHeight() {
        return pitchHeight() / (highest - lowest + 1);
    }

    /** The middle of a note's row. */
    double y(double note) {
        return RULER + (highest - Math.max(lowest, Math.min(highest, note)) + 0.5) * rowHeight();
    }

    int note(double y) {
        return highest - (int) Math.floor((y - RULER) / rowHeight());
    }

    private double pitchHeight() {
        return Math.max(20, height - RULER - LANE - 4);
    }

    private static IntStream notes(Step step, int clock) {
        return Stream.of(step.note(), step.glideTo())
                .filter(Objects::nonNull)
                .mapToInt(pitch -> pitch.nearestNote(clock))
                .flatMap(note -> IntStream.concat(
                        IntStream.of(note), step.arpeggio().stream().mapToInt(offset -> note + offset)));
    }
}
