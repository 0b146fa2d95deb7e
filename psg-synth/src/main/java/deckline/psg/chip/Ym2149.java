package deckline.psg.chip;

/**
 * A YM2149 that renders band-limited mono samples at 44.1 kHz. One channel at full volume swings by
 * 1.0 from peak to peak. Rendering allocates nothing. Not thread-safe.
 */
public final class Ym2149 {
    public static final int SAMPLE_RATE = 44_100;
    public static final int DEFAULT_CLOCK = 2_000_000;
    public static final int MIN_CLOCK = 250_000;
    public static final int MAX_CLOCK = 8_000_000;

    /** Samples in one pass, few enough that its ticks stay in the first-level cache. */
    private static final int BLOCK = 128;

    private final Mixer mixer = new Mixer();
    private final Resampler resampler;
    private final double[] ticks;

    /** Ticks come eight at a time, so a few may be left over from the last pass. */
    private int spareTicks;

    /** Makes a silent chip that runs at {@code clock} hertz. */
    public Ym2149(int clock) {
        if (clock < MIN_CLOCK || clock > MAX_CLOCK) {
            throw new IllegalArgumentException("a YM2149 cannot run at " + clock + " Hz");
        }
        resampler = new Resampler(clock / 8.0);
        ticks = new double[Resampler.HISTORY + resampler.ticksFor(BLOCK) + 16];
    }

    /** Sets a register, 0 to 13. Any write to R13 restarts the envelope. */
    public void write(int register, int value) {
        mixer.write(register, value);
    }

    public int read(int register) {
        return mixer.read(register);
    }

    /** Silences the channels whose bits are set. Their generators run on. */
    public void mute(int channels) {
        mixer.mute(channels);
    }

    /** A channel's unfiltered output at this moment, from 0 to 1. */
    public double level(int channel) {
        return mixer.level(channel);
    }

    /** Renders the next samples. */
    public void render(float[] out, int from, int count) {
        for (int done = 0; done < count; done += BLOCK) {
            int samples = Math.min(BLOCK, count - done);
            int needed = resampler.ticksFor(samples);
            int made = spareTicks;
            while (made < needed) {
                int batch = Math.min(Mixer.MOST_TICKS, (needed - made + 7) & ~7);
                mixer.advance(ticks, Resampler.HISTORY + made, batch);
                made += batch;
            }
            resampler.resample(ticks, out, from + done, samples);
            spareTicks = made - needed;
            System.arraycopy(ticks, needed, ticks, 0, Resampler.HISTORY + spareTicks);
        }
    }

    /** A sample as 16 bits, with room for three channels starting together at full volume. */
    public static short pcm(float sample) {
        return (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(sample * 9000)));
    }
}
