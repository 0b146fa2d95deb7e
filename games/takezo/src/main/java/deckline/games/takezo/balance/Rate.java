package deckline.games.takezo.balance;

/** How often something happened, with Wilson's 95% interval, which stays sound at none and at all. */
public record Rate(int count, int of) {
    private static final double Z = 1.96;

    public double share() {
        return (double) count / of;
    }

    public double low() {
        return Math.max(0, bound(-1));
    }

    public double high() {
        return Math.min(1, bound(1));
    }

    private double bound(int sign) {
        double spread = Z * Math.sqrt(count * (1 - share()) + Z * Z / 4);
        return (count + Z * Z / 2 + sign * spread) / (of + Z * Z);
    }

    public String percent() {
        return Math.round(100 * share()) + "%";
    }

    /** Such as "55-68%". */
    public String interval() {
        return Math.round(100 * low()) + "-" + Math.round(100 * high()) + "%";
    }
}
