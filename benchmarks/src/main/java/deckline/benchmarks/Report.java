package deckline.benchmarks;

import java.io.PrintStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Optional;
import java.util.OptionalDouble;

/** Prints measurements as the rows of one Markdown table. */
public final class Report {
    private final PrintStream out;

    Report(PrintStream out) {
        this.out = out;
    }

    void heading() {
        row("What", "Ours", "Peer", "Ratio", "Target", "Result");
        row("---", "---", "---", "---", "---", "---");
    }

    /** The peer program that an environment variable names, if it is set. */
    public static Optional<String> peer(String variable) {
        return Optional.ofNullable(System.getenv(variable)).filter(value -> !value.isBlank());
    }

    /** A rate, of which ours should be at least {@code times} the peer's. */
    public void faster(String what, String unit, double ours, OptionalDouble peer, double times) {
        compare(what, unit, ours, peer, times, true);
    }

    /** A cost, of which ours should be at most {@code times} the peer's. */
    public void within(String what, String unit, double ours, OptionalDouble peer, double times) {
        compare(what, unit, ours, peer, times, false);
    }

    public void atMost(String what, String unit, double ours, double target) {
        row(what, figure(ours, unit), "", "", "≤ " + figure(target, unit), verdict(ours, target, false));
    }

    public void atLeast(String what, String unit, double ours, double target) {
        row(what, figure(ours, unit), "", "", "≥ " + figure(target, unit), verdict(ours, target, true));
    }

    /** Our estimate of a cost, beside the peer's measurement of it, which is what has to meet the target. */
    public void estimated(String what, String unit, double ours, OptionalDouble peer, double target) {
        double measured = peer.orElse(Double.NaN);
        row(
                what,
                figure(ours, unit),
                peer.isEmpty() ? "missing" : figure(measured, unit),
                peer.isEmpty() ? "" : figure(ours / measured, "") + "x",
                "≤ " + figure(target, unit),
                peer.isEmpty() ? "" : verdict(measured, target, false));
    }

    /** Our figure and the peer's, with no target. */
    public void beside(String what, double ours, double peer) {
        row(what, figure(ours, ""), figure(peer, ""), "", "", "");
    }

    /** A figure that cannot be had without a peer that is not set. */
    public void missing(String what) {
        row(what, "", "missing", "", "", "");
    }

    /** A figure that has no target. */
    public void note(String what, String unit, double ours) {
        row(what, figure(ours, unit), "", "", "", "");
    }

    private void compare(String what, String unit, double ours, OptionalDouble peer, double times, boolean floor) {
        String target = (floor ? "≥ " : "≤ ") + figure(times, "") + "x";
        if (peer.isEmpty()) {
            row(what, figure(ours, unit), "missing", "", target, "");
            return;
        }
        double ratio = ours / peer.getAsDouble();
        row(
                what,
                figure(ours, unit),
                figure(peer.getAsDouble(), unit),
                figure(ratio, "") + "x",
                target,
                verdict(ratio, times, floor));
    }

    private static String verdict(double ours, double target, boolean floor) {
        if (floor ? ours >= target : ours <= target) {
            return "met";
        }
        return target == 0 ? "**missed**" : "**missed** by " + figure(100 * Math.abs(ours / target - 1), "") + "%";
    }

    private static String figure(double value, String unit) {
        BigDecimal exact = BigDecimal.valueOf(value);
        BigDecimal shown = value == Math.rint(value) ? exact : exact.round(new MathContext(3));
        return (shown.stripTrailingZeros().toPlainString() + " " + unit).strip();
    }

    private void row(String... cells) {
        out.println("| " + String.join(" | ", cells) + " |");
    }
}
