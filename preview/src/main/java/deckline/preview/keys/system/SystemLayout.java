package deckline.preview.keys.system;

import deckline.preview.keys.KeyLayout;
import java.util.Optional;
import java.util.stream.IntStream;

/** The layout that is in use at this moment. It is read on the FX thread, whose windows get the keys. */
public abstract sealed class SystemLayout permits GtkLayout, WindowsLayout {
    /** The PC's scan codes for {@link KeyLayout#POSITIONS}. */
    private static final int[] SCAN_CODES = IntStream.concat(
                    IntStream.concat(
                            IntStream.concat(IntStream.of(0x29), IntStream.rangeClosed(0x02, 0x0D)),
                            IntStream.rangeClosed(0x10, 0x1B)),
                    IntStream.concat(IntStream.rangeClosed(0x1E, 0x28), IntStream.rangeClosed(0x2B, 0x35)))
            .toArray();

    /** What one key types. A character of 0 is nothing. */
    record Typed(int character, boolean dead) {}

    /** This loads a native library, so call it off the FX thread. It is empty on macOS, and if the loading fails. */
    public static Optional<SystemLayout> find() {
        String system = System.getProperty("os.name");
        try {
            return system.startsWith("Windows")
                    ? Optional.of(new WindowsLayout())
                    : system.equals("Linux") ? Optional.of(new GtkLayout()) : Optional.empty();
        } catch (LinkageError unavailable) {
            return Optional.empty();
        }
    }

    public final Optional<KeyLayout> read() {
        if (!look()) {
            return Optional.empty();
        }
        StringBuilder plain = new StringBuilder();
        StringBuilder shifted = new StringBuilder();
        StringBuilder dead = new StringBuilder();
        for (int scanCode : SCAN_CODES) {
            Typed alone = typed(scanCode, false);
            plain.append(printable(alone));
            shifted.append(printable(typed(scanCode, true)));
            if (alone.dead()) {
                dead.append(printable(alone));
            }
        }
        // Some remote desktops number their keys in a way of their own.
        boolean sensible = plain.chars().filter(Character::isLetter).count() >= 20;
        return sensible
                ? Optional.of(new KeyLayout(plain.toString(), shifted.toString(), dead.toString()))
                : Optional.empty();
    }

    /** Finds out which layout is active, and returns whether it could. */
    abstract boolean look();

    abstract Typed typed(int scanCode, boolean shift);

    private static char printable(Typed typed) {
        return typed.character() > ' ' && Character.isBmpCodePoint(typed.character()) ? (char) typed.character() : ' ';
    }
}
