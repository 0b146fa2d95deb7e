package deckline.engine.deck;

import deckline.engine.lisp.eval.Work;
import deckline.engine.lisp.eval.Work.Kind;
import deckline.engine.profile.DeviceProfile.Timing;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An estimate of how long some work takes on the deck. Frames that a cart holds with {@code present} are not in it. */
public record DeckTime(Work work, Timing timing) {
    public static final DeckTime NONE = new DeckTime(Work.NONE, Timing.DEFAULT);

    /** A cause with less of the time than this is not worth naming. */
    private static final double LEAST_SHARE = 0.15;

    /** Where time goes, in the terms in which a cart's author can do something about it. */
    public enum Cause {
        EVALUATING("evaluating", "Draw only what changed, and work values out once.", Kind.EVAL),
        LOOKING_UP("looking up names", "Split a function that has many variables.", Kind.STEP),
        GARBAGE(
                "garbage",
                "Use fewer calls and variables, or keep less in the arena.",
                Kind.ALLOCATION,
                Kind.COLLECTION),
        SYMBOLS("finding symbols", "Keep read-string, apply and type-of out of loops.", Kind.SYMBOL),
        TEXT(
                "copying text",
                "Print the pieces in place of joining them.",
                Kind.BYTE_READ,
                Kind.BYTE_WRITTEN,
                Kind.NUMBER);

        private final String label;
        private final String advice;

        @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
        private final List<Kind> kinds;

        Cause(String label, String advice, Kind... kinds) {
            this.label = label;
            this.advice = advice;
            this.kinds = List.of(kinds);
        }

        public String label() {
            return label;
        }

        /** How to have less of it. */
        public String advice() {
            return advice;
        }
    }

    public double millis() {
        double millis = 0;
        for (Cause cause : Cause.values()) {
            millis += millis(cause);
        }
        return millis;
    }

    public double millis(Cause cause) {
        double loopEvals = 0;
        for (Kind kind : cause.kinds) {
            loopEvals += work.count(kind) * timing.weights().of(kind);
        }
        return loopEvals * 1000 / timing.evalsPerSecond();
    }

    public DeckTime plus(DeckTime other) {
        return work.equals(Work.NONE) ? other : new DeckTime(work.plus(other.work), timing);
    }

    /** The causes that matter, the greatest first. */
    public List<Cause> causes() {
        return Stream.of(Cause.values())
                .filter(cause -> millis(cause) > LEAST_SHARE * millis())
                .sorted(Comparator.<Cause>comparingDouble(this::millis).reversed())
                .toList();
    }

    /** Such as "garbage 52%, copying text 30%". */
    public String why() {
        return causes().stream()
                .map(cause -> cause.label + " " + Math.round(100 * millis(cause) / millis()) + "%")
                .collect(Collectors.joining(", "));
    }

    /** What can be done about the greatest cause, or "" if no time was spent. */
    public String advice() {
        return causes().stream().findFirst().map(Cause::advice).orElse("");
    }

    /** Such as "0.4 ms", "46 ms" or "1.3 s". */
    public static String describe(double millis) {
        if (millis >= 999.5) {
            return String.format(Locale.ROOT, "%,.1f s", millis / 1000);
        }
        if (millis > 0 && millis < 0.05) {
            return "<0.1 ms";
        }
        return String.format(Locale.ROOT, millis < 9.95 ? "%.1f ms" : "%.0f ms", millis);
    }

    @Override
    public String toString() {
        return describe(millis());
    }
}
