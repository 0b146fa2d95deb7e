package deckline.engine.lisp.eval;

import deckline.engine.lisp.value.Nil;
import deckline.engine.lisp.value.Values;

/** A decoded parameter list. */
public final class Parameters {
    static final Parameters NONE = new Parameters(new Object[0], Nil.NIL);

    public final Object[] names;

    /** The name that takes the remaining arguments, or nil. */
    public final Object rest;

    private final int objects;

    Parameters(Object[] names, Object rest) {
        this.names = names;
        this.rest = rest;
        this.objects = 2 * (names.length + (rest == Nil.NIL ? 0 : 1));
    }

    /** A binding is two pairs on the deck, and each holds a slot. */
    int objects() {
        return objects;
    }

    Binding bind(Object[] args, Binding outer) {
        Binding env = outer;
        for (int i = 0; i < names.length; i++) {
            env = new Binding(names[i], i < args.length ? args[i] : Nil.NIL, env);
        }
        return rest == Nil.NIL ? env : new Binding(rest, Values.list(args, names.length), env);
    }

    /** Binds a macro's parameters to the forms of a call, whose own pairs become the rest. */
    Binding bindForms(Object args, Binding outer) {
        Binding env = outer;
        Object remaining = args;
        for (Object name : names) {
            env = new Binding(name, Values.car(remaining), env);
            remaining = Values.cdr(remaining);
        }
        return rest == Nil.NIL ? env : new Binding(rest, remaining, env);
    }
}
