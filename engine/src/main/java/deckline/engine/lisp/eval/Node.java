package deckline.engine.lisp.eval;

import deckline.engine.form.Origin;
import deckline.engine.lisp.value.LispError;
import deckline.engine.lisp.value.Values;
import org.jspecify.annotations.Nullable;

/**
 * A decoded form. Evaluating it costs what evaluating the pairs costs on the deck: an eval for each entry to the
 * evaluator, and root-stack slots from {@code sp} up. A list leaves its result in one slot, which the parent writes
 * only if it goes on to evaluate something else.
 */
abstract class Node {
    /** The evals and steps that entering costs: for the form itself, and an operator that decoding has looked up. */
    long tally;

    /** The slots that the result holds. Read it after evaluating, because a macro call may turn into an atom. */
    int slots;

    @Nullable
    Origin origin;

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
        try {
            Object result = run(m, env, sp);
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
        try {
            float result = runNumber(m, env, sp);
            m.reach(sp + slots);
            return result;
        } catch (LispError error) {
            throw error.within(origin, env);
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
