package deckline.engine.lisp.eval;

import deckline.engine.lisp.value.Args;
import deckline.engine.lisp.value.Value;

/** A function written in Java. */
public final class Primitive extends Value {
    /** What a primitive does. It pays for what it makes through the machine. */
    public interface Body {
        Object call(Machine machine, Args args);
    }

    public final String name;
    public final Body body;

    /** Whether it takes its arguments unevaluated, as a kernel form does. */
    public final boolean special;

    public Primitive(String name, boolean special, Body body) {
        this.name = name;
        this.special = special;
        this.body = body;
    }

    @Override
    public String typeName() {
        return special ? "prim" : "cfunc";
    }
}
