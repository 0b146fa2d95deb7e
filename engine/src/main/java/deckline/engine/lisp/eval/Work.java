package deckline.engine.lisp.eval;

import java.util.Arrays;
import java.util.StringJoiner;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Counts of the things on which the deck's interpreter spends its time. */
public final class Work {
    /** What is counted. */
    public enum Kind {
        /** An entry to the evaluator. */
        EVAL,
        /** A local binding passed while a name is looked up. */
        STEP,
        /** An object made. */
        ALLOCATION,
        /** An object marked by a collection, or one swept. */
        COLLECTION,
        /** A symbol compared with a name that is being read. */
        SYMBOL,
        /** A byte copied out of a string. */
        BYTE_READ,
        /** A byte copied into a new string. */
        BYTE_WRITTEN,
        /** A number turned into text. */
        NUMBER
    }

    private static final Kind[] KINDS = Kind.values();

    public static final Work NONE = of(kind -> 0);

    private final long[] counts = new long[KINDS.length];

    private Work() {}

    public static Work of(ToLongFunction<Kind> count) {
        Work work = new Work();
        for (Kind kind : KINDS) {
            work.counts[kind.ordinal()] = count.applyAsLong(kind);
        }
        return work;
    }

    public long count(Kind kind) {
        return counts[kind.ordinal()];
    }

    public long evals() {
        return count(Kind.EVAL);
    }

    public Work plus(Work other) {
        return of(kind -> count(kind) + other.count(kind));
    }

    public Work minus(Work other) {
        return of(kind -> count(kind) - other.count(kind));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Work work && Arrays.equals(counts, work.counts);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(counts);
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ");
        for (Kind kind : KINDS) {
            text.add(kind + " " + count(kind));
        }
        return text.toString();
    }
}
