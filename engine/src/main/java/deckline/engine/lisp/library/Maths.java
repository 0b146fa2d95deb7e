package deckline.engine.lisp.library;

import deckline.engine.lisp.eval.Machine;
import deckline.engine.lisp.value.LispError;

/** The arithmetic primitives whose meaning is not one Java operator. Compiled code calls these too. */
public final class Maths {
    private static final float FIRST_INEXACT = 1 << 24;

    private Maths() {}

    /** The remainder, with the dividend's sign. Java's own takes five times as long as the integer path. */
    public static float mod(float a, float b) {
        int dividend = (int) a;
        int divisor = (int) b;
        if ((float) dividend == a && (float) divisor == b && divisor > 0 && a < FIRST_INEXACT) {
            if (dividend > 0) {
                return (float) (dividend % divisor);
            }
            return Math.copySign((float) (dividend % divisor), a);
        }
        return a % b;
    }

    public static float floor(float value) {
        return (float) Math.floor(value);
    }

    public static float ceil(float value) {
        return (float) Math.ceil(value);
    }

    public static float round(float value) {
        return (float) Math.floor(value + 0.5);
    }

    public static float abs(float value) {
        return Math.abs(value);
    }

    public static float sqrt(float value) {
        return (float) Math.sqrt(value);
    }

    public static float sin(float angle) {
        return (float) Math.sin(angle);
    }

    public static float cos(float angle) {
        return (float) Math.cos(angle);
    }

    public static float rand(Machine machine) {
        return (float) machine.random().nextDouble();
    }

    public static int randomBelow(int bound, Machine machine) {
        if (bound <= 0) {
            throw new LispError("rand-int: bound must be a positive integer");
        }
        return (int) ((machine.random().nextLong() >>> 16) % bound);
    }

    /** C gives 1 for a base of 1, and for -1 to an infinite power, where Java gives NaN. */
    public static float pow(float base, float exponent) {
        return base == 1 || (base == -1 && Float.isInfinite(exponent)) ? 1 : (float) Math.pow(base, exponent);
    }
}
