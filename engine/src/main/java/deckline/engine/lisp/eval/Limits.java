package deckline.engine.lisp.eval;

/**
 * What a context allows a program.
 *
 * @param stackSlots root-stack slots
 * @param objects arena objects beyond those that the language and the host's primitives take
 * @param evalsPerCall evals for each load or call from Java
 * @param storageBytes bytes of blobs, vectors and tables, which are kept outside the arena
 * @param heldObjects the rest of the arena, which the language and the firmware hold, and which collections also visit
 */
public record Limits(int stackSlots, int objects, long evalsPerCall, long storageBytes, int heldObjects) {
    static final int LANGUAGE_OBJECTS = 5_162;

    private static final long MOST_STORAGE = 64L << 20;

    /** The deck's interpreter with no firmware: a 256 KiB arena holds 16,233 objects, and the language takes 5,162. */
    public static final Limits BARE_DECK = new Limits(256, 16_233 - LANGUAGE_OBJECTS, Long.MAX_VALUE, MOST_STORAGE);

    /** For tools. These only keep a runaway program from exhausting the JVM. */
    public static final Limits UNLIMITED = new Limits(1 << 16, 1 << 21, Long.MAX_VALUE, MOST_STORAGE);

    /** The most that the studio lets a cart's handler take, or one call of a game's rules. */
    public static final long MOST_EVALS_A_HANDLER = 200_000_000;

    /** Room for anything, but not time. */
    public static final Limits BOUNDED = UNLIMITED.withEvalsPerCall(MOST_EVALS_A_HANDLER);

    public Limits {
        storageBytes = Math.min(storageBytes, MOST_STORAGE);
    }

    /** With no firmware. */
    public Limits(int stackSlots, int objects, long evalsPerCall, long storageBytes) {
        this(stackSlots, objects, evalsPerCall, storageBytes, LANGUAGE_OBJECTS);
    }

    public Limits withEvalsPerCall(long evals) {
        return new Limits(stackSlots, objects, evals, storageBytes, heldObjects);
    }
}
