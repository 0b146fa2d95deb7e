package deckline.psg.chip;

/** What each of the sixteen values of R13 makes the envelope do. */
public final class EnvelopeShape {
    /** Steps in one ramp. */
    public static final int RAMP = 32;

    private static final int CONTINUE = 8;
    private static final int ATTACK = 4;
    private static final int ALTERNATE = 2;
    private static final int HOLD = 1;

    private EnvelopeShape() {}

    public static boolean repeats(int shape) {
        return (shape & (CONTINUE | HOLD)) == CONTINUE;
    }

    /** The level, 0 to 31, that many steps after R13 was written. */
    public static int level(int shape, int step) {
        boolean rises = (shape & ATTACK) != 0;
        boolean turns = (shape & ALTERNATE) != 0;
        if (step >= RAMP && !repeats(shape)) {
            return (shape & CONTINUE) != 0 && rises != turns ? RAMP - 1 : 0;
        }
        boolean turned = turns && step / RAMP % 2 == 1;
        return rises != turned ? step % RAMP : RAMP - 1 - step % RAMP;
    }

    /** The shape in words. */
    public static String describe(int shape) {
        boolean rises = (shape & ATTACK) != 0;
        if (!repeats(shape)) {
            return (rises ? "rise" : "fall") + (level(shape, RAMP) == 0 ? ", then silent" : ", then full");
        }
        if ((shape & ALTERNATE) != 0) {
            return rises ? "triangle, from silent" : "triangle, from full";
        }
        return rises ? "repeating rise" : "repeating fall";
    }
}
