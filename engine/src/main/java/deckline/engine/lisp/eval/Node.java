package deckline.engine.lisp.eval;

import deckline.engine.form.Origin;
import deckline.engine.lisp.value.LispError;
import deckline.engine.lisp.value.Values;
import org.jspecify.annotations.Nullable;

/**
 * A decoded form. Evaluating it costs what evaluating the pairs costs on the deck: an eval for each entry to the
 * evaluator, and root-stack slots from {@code sp} up. A list leaves its result in one slot, which the parent writes
 * only if it goes on to evaluate something else.
 *
 * <p>A <i>straight</i> form has no branch or function call in it, and changes nothing before its last step, so it costs the
 * same each time. Its first run measures that cost. After that, when it can neither set a new peak of the stack nor cause a
 * collection, it runs by {@link #quick}, which keeps no accounts, and pays in one go.
 */
abstract class Node {
    /** More slots than any stack has. */
    private static final int NEVER = 1 << 30;

    /** The evals and steps that entering costs: for the form itself, and an operator that decoding has looked up. */
    long tally;

    /** The slots that the result holds. Read it after evaluating, because a macro call may turn into an atom. */
    int slots;

    @Nullable
    Origin origin;

    /** Whether this is straight and changes nothing, so that a form which holds it can be straight too. */
    boolean pure;

    private boolean unmeasured;
    private int measuredSlots = NEVER;
    private int measuredObjects;
    private long measuredTally;

    /** A kernel form. */
    Node() {
        this(2, 1);
    }

    Node(int evals, int slots) {
        this.tally = Machine.tally(evals, 0);
        this.slots = slots;
    }

    /** Adds the local bindings that the deck passes, each time, to look up a name of this form's. */
    final Node stepping(int steps) {
        tally += Machine.tally(0, steps);
        return this;
    }

    abstract Object run(Machine m, Binding env, int sp);

    /** Overridden by nodes that can give a number without boxing it. */
    float runNumber(Machine m, Binding env, int sp) {
        Object result = run(m, env, sp);
        // The deck roots the result before it checks the type.
        m.reach(sp + slots);
        return Values.number(result);
    }

    /** Atoms are tested for here because they are most of all nodes, and this spares them a virtual call. */
    final Object value(Machine m, Binding env, int sp) {
        m.tally += tally;
        if (this instanceof Atoms.Variable variable) {
            return variable.cell(env).get();
        }
        if (this instanceof Atoms.Constant constant) {
            return constant.value;
        }
        return valueOfList(m, env, sp);
    }

    private Object valueOfList(Machine m, Binding env, int sp) {
        if (isUneventful(m, sp)) {
            try {
                Object result = quick(m, env);
                payInOne(m);
                return result;
            } catch (LispError again) {
                // Nothing has changed yet, so it can fail again below with its accounts kept.
            }
        }
        try {
            Object result = unmeasured ? measure(m, env, sp) : run(m, env, sp);
            m.reach(sp + slots);
            return result;
        } catch (LispError error) {
            throw error.within(origin, env);
        }
    }

    final float number(Machine m, Binding env, int sp) {
        m.tally += tally;
        if (this instanceof Atoms.Variable variable) {
            return variable.cell(env).getNumber();
        }
        if (this instanceof Atoms.Constant constant) {
            return Values.number(constant.value);
        }
        return numberOfList(m, env, sp);
    }

    private float numberOfList(Machine m, Binding env, int sp) {
        if (pure && isUneventful(m, sp)) {
            try {
                float result = quickNumber(m, env);
                payInOne(m);
                return result;
            } catch (LispError again) {
                // As for a value.
            }
        }
        try {
            float result = unmeasured ? Values.number(measure(m, env, sp)) : runNumber(m, env, sp);
            m.reach(sp + slots);
            return result;
        } catch (LispError error) {
            throw error.within(origin, env);
        }
    }

    /** Declares this form straight, if its parts are pure. It must then override {@link #quick}. */
    final void straight(boolean changesNothing, Node... parts) {
        unmeasured = true;
        for (Node part : parts) {
            unmeasured &= part.pure;
        }
        pure = unmeasured && changesNothing;
    }

    /** As {@link #run}, with no accounts. */
    Object quick(Machine m, Binding env) {
        throw new IllegalStateException("not a straight form");
    }

    float quickNumber(Machine m, Binding env) {
        return Values.number(quick(m, env));
    }

    /** As {@link #value}, for a part of a straight form. */
    final Object peek(Machine m, Binding env) {
        if (this instanceof Atoms.Variable variable) {
            return variable.cell(env).get();
        }
        return this instanceof Atoms.Constant constant ? constant.value : quick(m, env);
    }

    final float peekNumber(Machine m, Binding env) {
        if (this instanceof Atoms.Variable variable) {
            return variable.cell(env).getNumber();
        }
        return this instanceof Atoms.Constant constant ? Values.number(constant.value) : quickNumber(m, env);
    }

    private boolean isUneventful(Machine m, int sp) {
        return sp + measuredSlots <= m.peakStack && measuredObjects <= m.freeObjects;
    }

    private void payInOne(Machine m) {
        m.tally += measuredTally;
        m.freeObjects -= measuredObjects;
    }

    private Object measure(Machine m, Binding env, int sp) {
        long tallyBefore = m.tally;
        long objectsBefore = m.count(Work.Kind.ALLOCATION);
        int peak = m.peakStack;
        m.peakStack = sp;
        try {
            Object result = run(m, env, sp);
            m.reach(sp + slots);
            measuredSlots = m.peakStack - sp;
            measuredObjects = (int) (m.count(Work.Kind.ALLOCATION) - objectsBefore);
            measuredTally = m.tally - tallyBefore;
            unmeasured = false;
            return result;
        } finally {
            m.peakStack = Math.max(peak, m.peakStack);
        }
    }

    /** Roots this node's result, and returns the slots then in use. */
    final int keep(Machine m, int sp, Object result) {
        if (slots == 0) {
            return sp;
        }
        m.hold(sp, result);
        return sp + 1;
    }

    /** As {@link #keep}, for a result that leads to no other object. */
    final int keepAtom(Machine m, int sp) {
        m.blank(sp);
        return sp + slots;
    }
}
