package deckline.exporters.flash;

import deckline.content.json.Spelling;
import java.util.List;
import java.util.Locale;

/** Byte counts as cards are labelled with them. */
public final class Sizes {
    private static final List<String> UNITS = List.of("kB", "MB", "GB", "TB");

    private Sizes() {}

    public static String of(long bytes) {
        if (bytes < 1000) {
            return Spelling.count(bytes, "byte");
        }
        double amount = bytes / 1000.0;
        int unit = 0;
        for (; amount >= 999.95 && unit < UNITS.size() - 1; unit++) {
            amount /= 1000;
        }
        return String.format(Locale.ROOT, "%.1f %s", amount, UNITS.get(unit));
    }
}
