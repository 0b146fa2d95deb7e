package deckline.psg.chip;

/**
 * Turns the mixer's edges into 44.1 kHz samples, by placing {@link LowPass}'s band-limited step at each.
 *
 * <p>Samples are taken in groups that span at most 64 ticks. The modes' state is kept as of a group's first tick, so
 * an edge adds ten table values to it, a sample weighs it by ten others, and it decays only once a group.
 */
final class Resampler {
    private static final int PARTS = 2 * LowPass.MODES;
    private static final int FEWEST_PHASES = 256;
    private static final int MOST_PHASES = 1024;

    /** A high-pass at 7 Hz, well below the lowest tone. */
    private static final double DC_TRACKING = 0.001;

    /** Keeps what decays out of the subnormal numbers, which are slow. */
    private static final double FLOOR = 1e-30;

    private final Mixer mixer;
    private final int groupSize;

    /** Sample instants repeat against the ticks. For each phase of that cycle, the ticks run since it began. */
    private final int[] ticksBefore;

    /** For each tick of a group, what a step of 1 adds to the state. */
    private final double[][] edges = new double[Mixer.MOST_TICKS][];

    /** For each phase, the state's weights in the sample. */
    private final double[][] readings;

    /** For each length of group in ticks, how the state decays. */
    private final double[][] decays = new double[Mixer.MOST_TICKS + 1][];

    private final double[] state = new double[PARTS];
    private final double[] levels = new double[Mixer.MOST_TICKS];
    private int phase;
    private int groupStart;
    private double level;
    private double dc;

    Resampler(Mixer mixer, double tickRate) {
        this.mixer = mixer;
        double ratio = tickRate / Ym2149.SAMPLE_RATE;
        int phases = bestDenominator(ratio);
        long ticks = Math.round(ratio * phases);
        groupSize = (int) ((long) Mixer.MOST_TICKS * phases / ticks);
        ticksBefore = new int[phases + 1];
        readings = new double[phases][];
        for (int i = 0; i < phases; i++) {
            ticksBefore[i + 1] = (int) ((i + 1) * ticks / phases);
            double sinceGroup = (double) ((i + 1) * ticks) / phases - ticksBefore[i - i % groupSize];
            readings[i] = LowPass.ringing(sinceGroup / tickRate);
        }
        for (int tick = 0; tick < Mixer.MOST_TICKS; tick++) {
            edges[tick] = LowPass.decay(-tick / tickRate);
        }
        for (int tick = 0; tick <= Mixer.MOST_TICKS; tick++) {
            decays[tick] = LowPass.decay(tick / tickRate);
        }
    }

    /** Renders up to {@code most} samples, stopping at the end of a group, and returns how many. */
    int render(float[] out, int from, int most) {
        int groupEnd = Math.min(groupStart + groupSize, ticksBefore.length - 1);
        int count = Math.min(most, groupEnd - phase);
        int ticks = ticksBefore[phase + count] - ticksBefore[phase];
        place(ticks == 0 ? 0 : mixer.advance(ticks, levels), out, from, count);
        phase += count;
        if (phase == groupEnd) {
            decay(decays[ticksBefore[groupEnd] - ticksBefore[groupStart]]);
            phase = groupEnd == ticksBefore.length - 1 ? 0 : groupEnd;
            groupStart = phase;
        }
        return count;
    }

    /** The modes are spelt out so that their ten values stay in processor registers. */
    private void place(long changes, float[] out, int from, int count) {
        double[] s = state;
        double s0 = s[0],
                s1 = s[1],
                s2 = s[2],
                s3 = s[3],
                s4 = s[4],
                s5 = s[5],
                s6 = s[6],
                s7 = s[7],
                s8 = s[8],
                s9 = s[9];
        int firstTick = ticksBefore[phase];
        int intoGroup = firstTick - ticksBefore[groupStart];
        double last = level;
        long left = changes;
        for (int i = 0; i < count; i++) {
            long due = left & ~(-2L << (ticksBefore[phase + i + 1] - firstTick - 1));
            for (left ^= due; due != 0; due &= due - 1) {
                int tick = Long.numberOfTrailingZeros(due);
                double[] e = edges[intoGroup + tick];
                double step = levels[tick] - last;
                last = levels[tick];
                s9 = MultiplyAdd.of(step, e[9], s9);
                s0 = MultiplyAdd.of(step, e[0], s0);
                s1 = MultiplyAdd.of(step, e[1], s1);
                s2 = MultiplyAdd.of(step, e[2], s2);
                s3 = MultiplyAdd.of(step, e[3], s3);
                s4 = MultiplyAdd.of(step, e[4], s4);
                s5 = MultiplyAdd.of(step, e[5], s5);
                s6 = MultiplyAdd.of(step, e[6], s6);
                s7 = MultiplyAdd.of(step, e[7], s7);
                s8 = MultiplyAdd.of(step, e[8], s8);
            }
            double[] r = readings[phase + i];
            double sample = (r[9] * s9 + r[0] * s0 + r[1] * s1 + r[2] * s2 + r[3] * s3)
                    + (r[4] * s4 + r[5] * s5 + r[6] * s6 + r[7] * s7 + r[8] * s8)
                    + (last - dc);
            dc += sample * DC_TRACKING;
            out[from + i] = (float) sample;
        }
        level = last;
        s[0] = s0;
        s[1] = s1;
        s[2] = s2;
        s[3] = s3;
        s[4] = s4;
        s[5] = s5;
        s[6] = s6;
        s[7] = s7;
        s[8] = s8;
        s[9] = s9;
    }

    private void decay(double[] factors) {
        for (int i = 0; i < PARTS; i += 2) {
            double real = state[i];
            state[i] = real * factors[i] - state[i + 1] * factors[i + 1] + FLOOR;
            state[i + 1] = real * factors[i + 1] + state[i + 1] * factors[i];
        }
    }

    /** Exact for the deck's clock, and within a cent of any other. */
    private static int bestDenominator(double ratio) {
        int best = FEWEST_PHASES;
        double least = Double.MAX_VALUE;
        for (int candidate = FEWEST_PHASES; candidate <= MOST_PHASES; candidate++) {
            double error = Math.abs(Math.rint(ratio * candidate) / candidate - ratio);
            if (error < least - 1e-12) {
                least = error;
                best = candidate;
            }
        }
        return best;
    }
}
