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
  private final double[] edges = new double[Mixer.MOST_TICKS * PARTS];

  /** For each phase, the state's weights in the sample. */
  private final double[] readings;

  /** For each length of group in ticks, how the state decays. */
  private final double[][] decays = new double[Mixer.MOST_TICKS + 1][];

  private final double[] state = new double[PARTS];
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
    readings = new double[phases * PARTS];
    for (int i = 0; i < phases; i++) {
      ticksBefore[i + 1] = (int) ((i + 1) * ticks / phases);
      double sinceGroup = (double) ((i + 1) * ticks) / phases - ticksBefore[i - i % groupSize];
      System.arraycopy(LowPass.ringing(sinceGroup / tickRate), 0, readings, i * PARTS, PARTS);
    }
    for (int tick = 0; tick < Mixer.MOST_TICKS; tick++) {
      System.arraycopy(LowPass.decay(-tick / tickRate), 0, edges, tick * PARTS, PARTS);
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
    place(ticks == 0 ? 0 : mixer.advance(ticks), out, from, count);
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
    double[] e = edges;
    double[] r = readings;
    double s0 = state[0], s1 = state[1], s2 = state[2], s3 = state[3], s4 = state[4];
    double s5 = state[5], s6 = state[6], s7 = state[7], s8 = state[8], s9 = state[9];
    int firstTick = ticksBefore[phase];
    int intoGroup = firstTick - ticksBefore[groupStart];
    long left = changes;
    for (int done = 0; done < count; ) {
      int tick = Long.numberOfTrailingZeros(left);
      if (tick < ticksBefore[phase + done + 1] - firstTick) {
        left &= left - 1;
        double next = mixer.sum(tick);
        double step = next - level;
        level = next;
        int at = (intoGroup + tick) * PARTS;
        s9 += step * e[at + 9];
        s0 += step * e[at];
        s1 += step * e[at + 1];
        s2 += step * e[at + 2];
        s3 += step * e[at + 3];
        s4 += step * e[at + 4];
        s5 += step * e[at + 5];
        s6 += step * e[at + 6];
        s7 += step * e[at + 7];
        s8 += step * e[at + 8];
      } else {
        int at = (phase + done) * PARTS;
        double sample = (r[at + 9] * s9 + r[at] * s0 + r[at + 1] * s1 + r[at + 2] * s2 + r[at + 3] * s3)
            + (r[at + 4] * s4 + r[at + 5] * s5 + r[at + 6] * s6 + r[at + 7] * s7 + r[at + 8] * s8)
            + (level - dc);
        dc += sample * DC_TRACKING;
        out[from + done++] = (float) sample;
      }
    }
    state[0] = s0;
    state[1] = s1;
    state[2] = s2;
    state[3] = s3;
    state[4] = s4;
    state[5] = s5;
    state[6] = s6;
    state[7] = s7;
    state[8] = s8;
    state[9] = s9;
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
