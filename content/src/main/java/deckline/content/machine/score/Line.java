package deckline.content.machine.score;

import deckline.content.machine.Envelope;
import deckline.content.machine.Machine;
import deckline.content.machine.Pitch;
import deckline.content.machine.Step;
import deckline.content.machine.Voice;
import deckline.psg.chip.EnvelopeShape;
import deckline.psg.chip.Registers;
import java.util.Arrays;
import java.util.List;

/** One voice laid out in ticks. After its intro it repeats for ever, if only by holding still. */
public final class Line {
    private final Machine machine;
    private final Voice voice;
    private final List<Step> steps;
    private final int clock;

    /** The tick at which each step starts, then the end of the last. */
    private final long[] starts;

    /** The step that follows the last, or -1 if the last is held. */
    private final int loop;

    public Line(Machine machine, Voice voice, int clock) {
        this.machine = machine;
        this.voice = voice;
        this.steps = voice.keep() ? List.of() : voice.steps();
        this.clock = clock;
        starts = new long[steps.size() + 1];
        for (int i = 0; i < steps.size(); i++) {
            starts[i + 1] = starts[i] + machine.ticks(steps.get(i).seconds());
        }
        Integer wanted = voice.loop();
        loop = wanted != null && wanted >= 0 && wanted < steps.size() ? wanted : -1;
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
        Envelope envelope = last().envelope();
        boolean runsOut = envelope != null && !EnvelopeShape.repeats(envelope.shape());
        long ramp = envelope != null && runsOut ? machine.ticks(envelope.seconds()) : 0;
        return Math.max(length(), starts[steps.size() - 1] + ramp);
    }

    /** The ticks in one repeat: 1 if it holds still. */
    public long cycle() {
        if (loop >= 0) {
            return length() - starts[loop];
        }
        return steps.isEmpty() || last().arpeggio().isEmpty()
                ? 1
                : (long) last().arpeggio().size() * machine.ticks(last().arpeggioSeconds());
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
        int tone = tone(step, elapsed, progress);
        int noise = clamp(step.noise(), 0, Registers.MAX_NOISE_PERIOD);
        Envelope envelope = step.envelope();
        if (envelope != null) {
            return enveloped(tone, noise, envelope, elapsed);
        }
        int end = step.fadeTo() == null ? step.volume() : step.fadeTo();
        long volume = Math.round(step.volume() + ((double) end - step.volume()) * progress);
        return Sound.fixed(tone, noise, clamp(volume, 0, Registers.MAX_VOLUME));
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
        if (step.fadeTo() != null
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

    private int tone(Step step, long elapsed, double progress) {
        Pitch note = step.note();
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
        return clamp(Registers.periodOf(clock, hertz), 1, Registers.MAX_TONE_PERIOD);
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
