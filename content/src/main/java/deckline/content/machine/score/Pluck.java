package deckline.content.machine.score;

import static deckline.psg.chip.Registers.CHANNELS;

import deckline.content.machine.Cue;
import deckline.content.machine.Envelope;
import deckline.content.machine.Machine;
import deckline.content.machine.Pitch;
import deckline.content.machine.Step;
import deckline.content.machine.Voice;
import deckline.psg.chip.EnvelopeShape;
import deckline.psg.chip.Registers;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A cue as something that needs no timer: notes that are written straight to the chip, and ended by its envelope.
 *
 * @param tones a tone period for each channel, or 0
 * @param period the envelope's
 */
public record Pluck(List<Integer> tones, int shape, int period, Likeness likeness) {
    private static final int FALL = 9;

    /** A fall is too quiet to hear for its last third or so, and so is made longer than the notes that it stands for. */
    private static final double LONGER = 1.5;

    private static final Pitch CLICK = Pitch.parse("2000 Hz");
    private static final Pitch THUD = Pitch.parse("70 Hz");

    /** How near it is to the cue as written. */
    public enum Likeness {
        SAME,
        /** The cue is one plain note, which now dies away. */
        CLOSE,
        NEAREST
    }

    /** Nothing if the cue makes no sound. */
    public static Optional<Pluck> of(Machine machine, Cue cue, int clock) {
        List<Line> lines = Line.of(machine, cue, clock);
        List<Step> steps = lines.stream()
                .flatMap(line -> line.steps().stream())
                .filter(step -> !step.isRest())
                .toList();
        if (steps.isEmpty()) {
            return Optional.empty();
        }
        List<Integer> tones =
                lines.stream().map(line -> tone(machine, line, clock)).toList();
        boolean single =
                lines.stream().allMatch(line -> line.steps().stream().skip(1).allMatch(Step::isRest))
                        && steps.stream()
                                .allMatch(step -> step.note() != null
                                        && step.noise() == 0
                                        && step.glideTo() == null
                                        && step.arpeggio().isEmpty()
                                        && step.instrument().isEmpty());
        Envelope envelope = steps.get(0).envelope();
        if (single
                && envelope != null
                && ends(envelope)
                && steps.stream().allMatch(step -> envelope.equals(step.envelope()))) {
            return Optional.of(new Pluck(tones, envelope.shape() & 15, clamp(envelope.period(clock)), Likeness.SAME));
        }
        double seconds =
                machine.seconds(lines.stream().mapToLong(Line::length).max().orElse(0));
        boolean close = single && steps.stream().allMatch(step -> step.envelope() == null);
        long period = new Envelope(FALL, LONGER * seconds, false).period(clock);
        return Optional.of(new Pluck(tones, FALL, clamp(period), close ? Likeness.CLOSE : Likeness.NEAREST));
    }

    /** A step that plays over music exactly as it is written. */
    public static Step step(Pitch note, double seconds) {
        return Step.of(note, seconds, 12, 0, new Envelope(FALL, seconds, false));
    }

    private static boolean ends(Envelope envelope) {
        int shape = envelope.shape() & 15;
        return !envelope.tied() && !EnvelopeShape.repeats(shape) && EnvelopeShape.level(shape, EnvelopeShape.RAMP) == 0;
    }

    /** The voice's longest note. Noise alone becomes a click or a thud. */
    private static int tone(Machine machine, Line line, int clock) {
        return IntStream.range(0, line.steps().size())
                .boxed()
                .filter(step -> !line.steps().get(step).isRest())
                .max(Comparator.<Integer, Boolean>comparing(
                                step -> line.steps().get(step).note() != null)
                        .thenComparing(
                                step -> machine.ticks(line.steps().get(step).seconds())))
                .map(step -> {
                    Sound sound = line.at(line.start(step));
                    Pitch note = line.steps().get(step).note();
                    Pitch other = sound.noise() > Registers.MAX_NOISE_PERIOD / 2 ? THUD : CLICK;
                    long period =
                            note != null ? note.period(clock) : sound.tone() > 0 ? sound.tone() : other.period(clock);
                    return (int) Math.max(1, Math.min(Registers.MAX_TONE_PERIOD, period));
                })
                .orElse(0);
    }

    private static int clamp(long period) {
        return (int) Math.max(1, Math.min(Registers.MAX_ENVELOPE_PERIOD, period));
    }

    public int notes() {
        return (int) tones.stream().filter(tone -> tone > 0).count();
    }

    /** Its tones on the open channels: each on its own if it can be, and the highest first if there are too few. */
    public int[] placed(int open) {
        int[] placed = new int[CHANNELS];
        List<Integer> heard = IntStream.range(0, CHANNELS)
                .boxed()
                .filter(channel -> tones.get(channel) > 0)
                .sorted(Comparator.comparing(tones::get))
                .limit(Integer.bitCount(open))
                .toList();
        Deque<Integer> moved = new ArrayDeque<>();
        for (int channel : heard) {
            if ((open & (1 << channel)) != 0) {
                placed[channel] = tones.get(channel);
            } else {
                moved.add(tones.get(channel));
            }
        }
        for (int channel = CHANNELS - 1; channel >= 0 && !moved.isEmpty(); channel--) {
            if ((open & (1 << channel)) != 0 && placed[channel] == 0) {
                placed[channel] = moved.remove();
            }
        }
        return placed;
    }

    /** The cue, rewritten as exactly this. */
    public Cue written(Cue cue, int clock) {
        double seconds = Math.max(0.01, Math.rint(100 * Registers.rampSeconds(clock, period)) / 100);
        List<Voice> voices = tones.stream()
                .map(tone -> {
                    Pitch exact = Pitch.ofPeriod(tone);
                    Pitch note = exact.as(Pitch.Form.NOTE, clock);
                    return tone == 0
                            ? Voice.SILENT
                            : Voice.of(step(
                                    note.period(clock) == tone ? note : exact.as(Pitch.Form.HERTZ, clock), seconds));
                })
                .toList();
        return new Cue(cue.id(), cue.on(), cue.when(), cue.from(), false, voices.get(0), voices.get(1), voices.get(2));
    }
}
