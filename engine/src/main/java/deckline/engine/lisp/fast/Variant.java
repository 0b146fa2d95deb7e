package deckline.engine.lisp.fast;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A routine specialised to the representations of its arguments: one JVM method. */
final class Variant {
    /** A range that has grown this often is taken to be unbounded. */
    private static final int MOST_GROWTH = 3;

    /** What is known so far of a local or a result. */
    static final class Estimate {
        Fact fact = Fact.NOTHING;
        private int growth;

        /** Returns whether anything changed. */
        boolean include(Fact value) {
            Fact joined = fact.join(value);
            if (joined.same(fact)) {
                return false;
            }
            fact = joined.rep() == Rep.INT && ++growth > MOST_GROWTH ? Fact.FLOAT : joined;
            return true;
        }
    }

    final Routine routine;
    final List<Rep> signature;
    final Estimate result = new Estimate();
    final IdentityHashMap<Expr, Fact> facts = new IdentityHashMap<>();
    final IdentityHashMap<Expr, Variant> callees = new IdentityHashMap<>();
    private final Map<Place.Local, Estimate> locals = new HashMap<>();

    Variant(Routine routine, List<Rep> signature) {
        this.routine = routine;
        this.signature = signature;
    }

    Estimate local(Place.Local local) {
        return locals.computeIfAbsent(local, unseen -> new Estimate());
    }

    Rep rep(Expr expr) {
        return Objects.requireNonNull(facts.get(expr)).rep();
    }

    /** A method returns one JVM value, so a DUAL is boxed. */
    Fact returned() {
        return result.fact.rep() == Rep.DUAL ? Fact.OBJECT : result.fact;
    }
}
