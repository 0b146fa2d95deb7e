package deckline.engine.lisp.eval;

import deckline.engine.lisp.value.Pair;
import org.jspecify.annotations.Nullable;

/** A form that compiled code hands back to the interpreter. */
public final class Site {
    private final Machine machine;
    private final Pair form;
    private @Nullable Node node;

    public Site(Machine machine, Pair form) {
        this.machine = machine;
        this.form = form;
    }

    public Object evaluate(Binding env) {
        boolean first = node == null;
        int expansions = machine.expansions;
        if (node == null) {
            node = new Decoder(machine, env).decode(form, false);
        }
        int sp = machine.top;
        try {
            return node.value(machine, env, sp);
        } finally {
            machine.top = sp;
            if (first && expansions != machine.expansions && machine.tier != null) {
                // Now that its macros are expanded, the form can be compiled.
                machine.tier.discardAll();
            }
        }
    }

    /** Evaluates a call whose operator has already been evaluated. */
    public Object evaluate(Object operator, Binding env) {
        boolean repeatable = !(form.car instanceof Pair);
        boolean callable = operator instanceof Kernel || operator instanceof Closure || operator instanceof Primitive;
        if (!callable) {
            throw Call.notCallable(form.car, operator, env).from(form.origin());
        }
        return repeatable ? evaluate(env) : machine.evaluate(new Pair(operator, form.cdr), env);
    }
}
