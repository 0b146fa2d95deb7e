package deckline.content.machine.score;

import static deckline.psg.chip.Registers.CHANNELS;

import deckline.content.machine.Envelope;
import deckline.content.machine.Instrument;
import deckline.content.machine.Machine;
import deckline.content.machine.Part;
import deckline.content.machine.Pitch;
import deckline.content.machine.Sequence;
import deckline.content.machine.Song;
import deckline.content.machine.State;
import deckline.content.machine.Step;
import deckline.content.machine.Voice;
import deckline.psg.chip.EnvelopeShape;
import deckline.psg.chip.Registers;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** One voice laid out in ticks. After its intro it repeats for ever, if only by holding still. */
public final class Line {
    private final Machine machine;
    private final Voice voice;
    private final List<Step> steps;
    private final List<Instrument> instruments;
    private final int clock;

    /** Whether cues may take the channel, so that it plays no noise and marks the start of each note. */
    private final boolean lent;

    /** The tick at which each step starts, then the end of the last. */
    private final long[] starts;

    /** The step that follows the last, or -1 if the last is held. */
    private final int loop;

    private Line(Machine machine, Voice voice, int clock, boolean lent) {
        this.lent = lent;
        this.machine = machine;
        this.voice = voice;
        this.steps = voice.keep() ? List.of() : voice.steps();
        this.clock = clock;
        instruments = steps.stream()
                .map(step -> machine.instrument(step.instrument()))
                .toList();
        starts = new long[steps.size() + 1];
        for (int i = 0; i < steps.size(); i++) {
            starts[i + 1] = starts[i] + machine.ticks(steps.get(i).seconds());
        }
        Integer wanted = voice.loop();
        loop = wanted != null && wanted >= 0 && wanted < steps.size() ? wanted : -1;
    }

    /** A line for each channel: of a state's song if it has one, or else of the part's own voices. */
    public static List<Line> of(Machine machine, Part part, int clock) {
        Song song = part instanceof State state ? state.song() : null;
        return IntStream.range(0, CHANNELS)
                .mapToObj(channel -> song == null
                        ? new Line(machine, part.voices().get(channel), clock, false)
                        : new Line(
                                machine,
                                Arrangement.voice(machine, song, channel, clock),
                                clock,
                                song.lend().ordinal() == channel))
                .toList();
    }

    /** The steps that are played: none for a voice that is kept. */
    public List<Step> steps() {
        return steps;
    }

    /** The tick at which a step starts. */
    public long start(int step) {
        return starts[step];
    }

    /** The ticks in one pass through the steps. */
    public long length() {
        return starts[steps.size()];
    }

    /** The ticks before it begins to repeat. */
    public long intro() {
        if (loop >= 0) {
            return starts[loop];
        } else if (steps.isEmpty()) {
            return 0;
        }
        Envelope envelope = envelopeOf(steps.size() - 1);
        Instrument instrument = instruments.get(steps.size() - 1);
        boolean runsOut = envelope != null && !EnvelopeShape.repeats(envelope.shape());
        long ramp = envelope != null && runsOut ? machine.ticks(envelope.seconds()) : 0;
        long frames =
                instrument.sequences().stream().mapToInt(Sequence::intro).max().orElse(0);
        long settling = Math.max(
                frames * machine.ticks(instrument.frameSeconds()),
                instrument.vibratoCents() > 0 ? vibratoDelay(instrument) : 0);
        return Math.max(length(), starts[steps.size() - 1] + Math.max(ramp, settling));
    }

    /** The ticks in one repeat: 1 if it holds still. */
    public long cycle() {
        if (loop >= 0) {
            return length() - starts[loop];
        }
        if (steps.isEmpty()) {
            return 1;
        }
        Instrument instrument = instruments.get(steps.size() - 1);
        long frames = common(instrument.sequences().stream().mapToLong(Sequence::cycle));
        return common(LongStream.of(
                Math.max(1, (long) last().arpeggio().size() * machine.ticks(last().arpeggioSeconds())),
                frames == 1 ? 1 : frames * machine.ticks(instrument.frameSeconds()),
                instrument.vibratoCents() > 0 ? machine.ticks(instrument.vibratoSeconds()) : 1));
    }

    /** The ticks after which all of these cycles come round together, or one more than a score may have. */
    static long common(LongStream cycles) {
        return cycles.mapToObj(BigInteger::valueOf)
                .reduce(BigInteger.ONE, (one, other) -> one.multiply(other).divide(one.gcd(other)))
                .min(BigInteger.valueOf(Score.MAX_TICKS + 1))
                .longValue();
    }

    /** The index of the step that sounds at a tick, or -1 if there are none. */
    public int stepAt(long tick) {
        int found = Arrays.binarySearch(starts, wrap(tick));
        return Math.min(found >= 0 ? found : -found - 2, steps.size() - 1);
    }

    public Sound at(long tick) {
        int index = stepAt(tick);
        if (index < 0) {
            return voice.keep() ? Sound.UNTOUCHED : Sound.SILENT;
        }
        Step step = steps.get(index);
        long elapsed = wrap(tick) - starts[index];
        long ticks = starts[index + 1] - starts[index];
        // A step of one tick still starts at its own pitch and volume.
        double progress = Math.min(1, (double) elapsed / Math.max(1, ticks - 1));
        Instrument instrument = instruments.get(index);
        long frame = elapsed / machine.ticks(instrument.frameSeconds());
        int tone = tone(step, instrument, elapsed, progress);
        int noise = lent
                ? 0
                : clamp(
                        step.noise() > 0 ? step.noise() : instrument.noise().at(frame, 0),
                        0,
                        Registers.MAX_NOISE_PERIOD);
        int softer = Registers.MAX_VOLUME - instrument.volume().at(frame, Registers.MAX_VOLUME);
        Envelope envelope = envelopeOf(index);
        if (softer >= Registers.MAX_VOLUME) {
            return Sound.SILENT;
        } else if (envelope != null) {
            return instrument.buzz() && tone > 0
                    ? buzz(tone, noise, envelope, elapsed)
                    : enveloped(tone, noise, envelope, elapsed);
        }
        int end = step.fadeTo() == null ? step.volume() : step.fadeTo();
        long volume = Math.round(step.volume() + ((double) end - step.volume()) * progress);
        Sound sound = Sound.fixed(tone, noise, clamp(volume - softer, 0, Registers.MAX_VOLUME));
        return lent && elapsed == 0 && sound.isAudible() ? new Sound(tone, 0, sound.volume(), 0, 0, true) : sound;
    }

    private @Nullable Envelope envelopeOf(int step) {
        Envelope own = steps.get(step).envelope();
        return own != null ? own : instruments.get(step).envelope();
    }

    /** A saw is one ramp to a wave and a triangle two, and a ramp's period counts sixteen times as slowly as a tone's. */
    private static Sound buzz(int tone, int noise, Envelope envelope, long elapsed) {
        int shape = envelope.shape() & 15;
        boolean triangle = EnvelopeShape.level(shape, 0) != EnvelopeShape.level(shape, EnvelopeShape.RAMP);
        int period = clamp(Math.round(tone / (triangle ? 32.0 : 16.0)), 1, Registers.MAX_ENVELOPE_PERIOD);
        return new Sound(0, noise, Registers.USE_ENVELOPE, shape, period, elapsed == 0 && !envelope.tied());
    }

    private long vibratoDelay(Instrument instrument) {
        return instrument.vibratoDelay() > 0 ? machine.ticks(instrument.vibratoDelay()) : 0;
    }

    /** For how many ticks from this one the sound is sure to stay as it is: at least 1. */
    long steadyFor(long tick) {
        int index = stepAt(tick);
        if (index < 0 || (loop < 0 && tick >= intro() && cycle() == 1)) {
            return Long.MAX_VALUE;
        }
        Step step = steps.get(index);
        long elapsed = wrap(tick) - starts[index];
        long left = starts[index + 1] - wrap(tick);
        Envelope envelope = step.envelope();
        if (lent
                || !step.instrument().isEmpty()
                || step.fadeTo() != null
                || step.glideTo() != null
                || !step.arpeggio().isEmpty()
                || (envelope != null && elapsed == 0)) {
            return 1;
        }
        long ramp = envelope == null ? 0 : machine.ticks(envelope.seconds()) - elapsed;
        return Math.max(1, ramp > 0 ? Math.min(left, ramp) : left);
    }

    private Sound enveloped(int tone, int noise, Envelope envelope, long elapsed) {
        int shape = envelope.shape() & 15;
        if (!envelope.tied() && !EnvelopeShape.repeats(shape) && elapsed >= machine.ticks(envelope.seconds())) {
            // Letting go of a finished envelope frees it for the other voices.
            return Sound.fixed(tone, noise, EnvelopeShape.level(shape, EnvelopeShape.RAMP) / 2);
        }
        int period = clamp(envelope.period(clock), 1, Registers.MAX_ENVELOPE_PERIOD);
        return new Sound(tone, noise, Registers.USE_ENVELOPE, shape, period, elapsed == 0 && !envelope.tied());
    }

    private int tone(Step step, Instrument instrument, long elapsed, double progress) {
        Pitch note = step.note() != null ? step.note() : instrument.note();
        if (note == null) {
            return 0;
        }
        double hertz = note.hertz(clock);
        if (step.glideTo() != null) {
            hertz *= StrictMath.pow(step.glideTo().hertz(clock) / hertz, progress);
        }
        if (!step.arpeggio().isEmpty()) {
            int index = (int) (elapsed
                    / machine.ticks(step.arpeggioSeconds())
                    % step.arpeggio().size());
            hertz *= StrictMath.pow(2, step.arpeggio().get(index) / 12.0);
        }
        long frame = elapsed / machine.ticks(instrument.frameSeconds());
        double semitones = instrument.arpeggio().at(frame, 0);
        long swinging = elapsed - vibratoDelay(instrument);
        if (swinging > 0 && instrument.vibratoCents() > 0) {
            int wave = machine.ticks(instrument.vibratoSeconds());
            semitones += instrument.vibratoCents() / 100.0 * StrictMath.sin(2 * Math.PI * (swinging % wave) / wave);
        }
        hertz *= semitones == 0 ? 1 : StrictMath.pow(2, semitones / 12);
        long period = Math.min(Integer.MAX_VALUE, Registers.periodOf(clock, hertz));
        return clamp(period + instrument.pitch().at(frame, 0), 1, Registers.MAX_TONE_PERIOD);
    }

    /** The tick of the first pass that sounds as this one does. */
    public long wrap(long tick) {
        return loop < 0 || tick < length() ? tick : starts[loop] + (tick - starts[loop]) % cycle();
    }

    private Step last() {
        return steps.get(steps.size() - 1);
    }

    private static int clamp(long value, int least, int most) {
        return (int) Math.max(least, Math.min(most, value));
    }
}
