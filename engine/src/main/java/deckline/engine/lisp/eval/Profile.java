package deckline.engine.lisp.eval;

import deckline.engine.form.Origin;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Charges each eval to the function whose own body made it. */
final class Profile {
    private final Map<Origin, long[]> accounts = new HashMap<>();
    private long[] current = new long[1];
    private long settled;

    Profile(long evals) {
        settled = evals;
    }

    /** Returns the caller's account. A function with no origin, such as Core's, goes on charging its caller. */
    long[] enter(@Nullable Origin function, long evals) {
        long[] caller = current;
        resume(function == null ? caller : accounts.computeIfAbsent(function, origin -> new long[1]), evals);
        return caller;
    }

    void resume(long[] account, long evals) {
        current[0] += evals - settled;
        settled = evals;
        current = account;
    }

    Map<Origin, Long> evalsByFunction() {
        Map<Origin, Long> totals = new HashMap<>();
        accounts.forEach((origin, account) -> totals.put(origin, account[0]));
        return totals;
    }
}
