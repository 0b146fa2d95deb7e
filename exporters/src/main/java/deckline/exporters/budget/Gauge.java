package deckline.exporters.budget;

import java.util.Locale;

/**
 * One thing that a cart uses, against what the deck has.
 *
 * @param comfortable the most that leaves a safe margin
 * @param most the most that works at all
 * @param where the moment or the part that needed this much
 */
public record Gauge(String name, String unit, long used, long comfortable, long most, String where) {
    public double share() {
        return (double) used / most;
    }

    /** Below 0 if the cart is over. */
    public long left() {
        return most - used;
    }

    public boolean tight() {
        return used > comfortable;
    }

    public String reading() {
        return String.format(Locale.ROOT, "%,d of %,d %s", used, most, unit);
    }
}
