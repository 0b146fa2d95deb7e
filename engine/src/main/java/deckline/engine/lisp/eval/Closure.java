package deckline.engine.lisp.eval;

import deckline.engine.lisp.value.Value;

/** A function or macro, with the environment that it was made in. */
public final class Closure extends Value {
    public final Lambda lambda;
    public final Binding env;
    public final boolean macro;

    Closure(Lambda lambda, Binding env, boolean macro) {
        this.lambda = lambda;
        this.env = env;
        env.captured = true;
        this.macro = macro;
    }

    @Override
    public String typeName() {
        return macro ? "macro" : "func";
    }
}
