package deckline.psg.chip;

/**
 * Turns the chip's ticks into 44.1 kHz samples: a half-band filter halves the rate, {@link LowPass}
 * removes all that would alias, and a high-pass removes the DC.
 */
final class Resampler {
    /** Ticks that the half-band filter reads behind the newest pair. */
    static final int HISTORY = 9;

    private static final int WEIGHTS = 2 * LowPass.RESONATORS;
    private static final int MOST_PHASES = 1024;

    // An equiripple half-band, 82 dB down wherever halving would fold into the audible range.
    private static final double NEAR = 0.29643106;
    private static final double MIDDLE = -0.05433962;
    private static final double FAR = 0.00794660;

    /** A high-pass at 7 Hz, well below the lowest tone. */
    private static final double DC_TRACKING = 0.001;

    /** Keeps decaying filters out of the subnormal numbers, which are slow. */
    private static final double FLOOR = 1e-18;

    private final double[] feedback;
    private final double[] state = new double[WEIGHTS];

    /** Sample instants repeat against the inputs; each phase of that cycle has its own weights. */
    private final double[] readings;

    /** For each phase, the inputs taken since the cycle began. */
    private final int[] inputsBefore;

    private final int phases;
    private int phase;
    private double dc;

    Resampler(double tickRate) {
        double inputRate = tickRate / 2;
        double ratio = inputRate / Ym2149.SAMPLE_RATE;
        phases = bestDenominator(ratio);
        long inputs = Math.round(ratio * phases);
        feedback = LowPass.feedback(inputRate);
        readings = new double[phases * WEIGHTS];
        inputsBefore = new int[phases + 1];
        for (int i = 0; i < phases; i++) {
            long instant = (i + 1) * inputs;
            inputsBefore[i + 1] = (int) (instant / phases);
            double[] weights = LowPass.reading(inputRate, (double) (instant % phases) / phases);
            System.arraycopy(weights, 0, readings, i * WEIGHTS, WEIGHTS);
        }
    }

    /** How many ticks the next samples will take. */
    int ticksFor(int samples) {
        int end = phase + samples;
        return 2 * (end / phases * inputsBefore[phases] + inputsBefore[end % phases] - inputsBefore[phase]);
    }

    /** Reads {@link #ticksFor} ticks, which follow {@link #HISTORY} older ones in the array. */
    void resample(double[] ticks, float[] out, int from, int samples) {
        int inputs = ticksFor(samples) / 2;
        for (int i = 0; i < inputs; i++) {
            int t = 2 * i;
            // Written over ticks that have been read for the last time.
            ticks[i] = FAR * (ticks[t] + ticks[t + 10])
                    + MIDDLE * (ticks[t + 2] + ticks[t + 8])
                    + NEAR * (ticks[t + 4] + ticks[t + 6])
                    + (0.5 * ticks[t + 5] + FLOOR);
        }
        filter(ticks, out, from, samples);
    }

    /** The resonators are spelt out so that their ten values stay in processor registers. */
    private void filter(double[] inputs, float[] out, int from, int samples) {
        double[] f = feedback;
        double[] r = readings;
        double a1 = state[0], a2 = state[1], b1 = state[2], b2 = state[3], c1 = state[4];
        double c2 = state[5], d1 = state[6], d2 = state[7], e1 = state[8], e2 = state[9];
        int at = phase;
        int due = inputsBefore[at + 1] - inputsBefore[at];
        for (int i = 0, written = 0; written < samples; ) {
            if (due > 0) {
                due--;
                double x = inputs[i++];
                double a = f[0] * a1 + (f[1] * a2 + x);
                double b = f[2] * b1 + (f[3] * b2 + x);
                double c = f[4] * c1 + (f[5] * c2 + x);
                double d = f[6] * d1 + (f[7] * d2 + x);
                double e = f[8] * e1 + (f[9] * e2 + x);
                a2 = a1;
                b2 = b1;
                c2 = c1;
                d2 = d1;
                e2 = e1;
                a1 = a;
                b1 = b;
                c1 = c;
                d1 = d;
                e1 = e;
            } else {
                int w = at * WEIGHTS;
                double y = (r[w] * a1 + r[w + 1] * a2 + (r[w + 2] * b1 + r[w + 3] * b2))
                        + (r[w + 4] * c1 + r[w + 5] * c2 + (r[w + 6] * d1 + r[w + 7] * d2))
                        + (r[w + 8] * e1 + r[w + 9] * e2 - dc);
                dc += y * DC_TRACKING;
                out[from + written++] = (float) y;
                at = at + 1 == phases ? 0 : at + 1;
                due = inputsBefore[at + 1] - inputsBefore[at];
            }
        }
        phase = at;
        state[0] = a1;
        state[1] = a2;
        state[2] = b1;
        state[3] = b2;
        state[4] = c1;
        state[5] = c2;
        state[6] = d1;
        state[7] = d2;
        state[8] = e1;
        state[9] = e2;
    }

    /** Exact for the deck's clock, and within a cent of any other. */
    private static int bestDenominator(double ratio) {
        int best = 1;
        double least = Double.MAX_VALUE;
        for (int candidate = 1; candidate <= MOST_PHASES; candidate++) {
            double error = Math.abs(Math.rint(ratio * candidate) / candidate - ratio);
            if (error < least - 1e-12) {
                least = error;
                best = candidate;
            }
        }
        return best;
    }
}
