package deckline.psg.chip;

/**
 * A YM2149 that renders band-limited mono samples at 44.1 kHz. One channel at full volume swings by
 * 1.0 from peak to peak. Rendering allocates nothing. Not thread-safe.
 */
public final class Ym2149 {
    public static final int SAMPLE_RATE = 44_100;
    public static final int DEFAULT_CLOCK = 2_000_000;

    /** Every sample must take at least one tick. */
    public static final int MIN_CLOCK = 400_000;

    public static final int MAX_CLOCK = 8_000_000;

    private final Mixer mixer = new Mixer();
    private final Resampler resampler;

    /** Makes a silent chip that runs at {@code clock} hertz. */
    public Ym2149(int clock) {
        if (clock < MIN_CLOCK || clock > MAX_CLOCK) {
            throw new IllegalArgumentException("a YM2149 cannot run at " + clock + " Hz");
        }
        resampler = new Resampler(mixer, clock / 8.0);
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
        for (int done = 0; done < count; ) {
            done += resampler.render(out, from + done, count - done);
        }
    }

    /** A sample as 16 bits, with room for three channels starting together at full volume. */
    public static short pcm(float sample) {
        // Raised until it is positive, so that the cast rounds.
        int rounded = (int) (sample * 9000 + 65_536.5) - 65_536;
        return (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, rounded));
    }
}
