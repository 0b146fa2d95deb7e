package deckline.psg.chip;

/** The YM2149's register map, and the arithmetic between its periods and hertz. */
public final class Registers {
    public static final int COUNT = 14;
    public static final int CHANNELS = 3;
    public static final int NOISE_PERIOD = 6;
    public static final int MIXER = 7;
    public static final int VOLUME = 8;
    public static final int ENVELOPE_PERIOD = 11;
    public static final int ENVELOPE_SHAPE = 13;

    /** The bit of a volume register that hands the channel to the envelope. */
    public static final int USE_ENVELOPE = 0x10;

    public static final int MAX_VOLUME = 15;
    public static final int MAX_TONE_PERIOD = 4095;
    public static final int MAX_NOISE_PERIOD = 31;
    public static final int MAX_ENVELOPE_PERIOD = 65_535;

    private static final int[] WIDTHS = {8, 4, 8, 4, 8, 4, 5, 6, 5, 5, 5, 8, 8, 4};

    private Registers() {}

    /** Drops the bits that the register does not have. */
    public static int mask(int register, int value) {
        return value & ((1 << WIDTHS[register]) - 1);
    }

    public static boolean isVolume(int register) {
        return register >= VOLUME && register < VOLUME + CHANNELS;
    }

    public static int tonePeriod(int[] registers, int channel) {
        return registers[2 * channel] | (registers[2 * channel + 1] << 8);
    }

    public static int envelopePeriod(int[] registers) {
        return registers[ENVELOPE_PERIOD] | (registers[ENVELOPE_PERIOD + 1] << 8);
    }

    public static boolean toneOn(int[] registers, int channel) {
        return (registers[MIXER] & (1 << channel)) == 0;
    }

    public static boolean noiseOn(int[] registers, int channel) {
        return (registers[MIXER] & (8 << channel)) == 0;
    }

    /** The pitch of a tone period, which is also the shift rate of a noise period. */
    public static double hertz(int clock, int period) {
        return clock / (16.0 * Math.max(1, period));
    }

    /** The nearest tone period, which may lie outside the register's range. */
    public static long periodOf(int clock, double hertz) {
        return Math.round(clock / (16 * hertz));
    }

    /** How long one ramp of the envelope takes. */
    public static double rampSeconds(int clock, int period) {
        return 256.0 * Math.max(1, period) / clock;
    }

    /** The channel's letter in the datasheet. */
    public static String channelName(int channel) {
        return "ABC".substring(channel, channel + 1);
    }
}
