package deckline.engine.lisp.eval;

import deckline.engine.lisp.value.Cell;
import deckline.engine.lisp.value.Nil;
import deckline.engine.lisp.value.Symbol;

/** A local variable, and through {@code outer} the whole environment that it starts. */
public final class Binding extends Cell {
    /** The environment of top-level code. */
    public static final Binding NONE = new Binding();

    /** A symbol, or whatever else a parameter list held. */
    public final Object name;

    public final Binding outer;

    /** Whether this environment outlasts a call: it is a closure's, or the top level's. */
    boolean captured;

    public Binding(Object name, Object value, Binding outer) {
        super(value);
        this.name = name;
        this.outer = outer;
    }

    private Binding() {
        super(Nil.NIL);
        this.name = Nil.NIL;
        this.outer = this;
        this.captured = true;
    }

    /** The innermost variable of this name, or else the global. */
    @SuppressWarnings("ReferenceEquality")
    public Cell find(Symbol symbol) {
        if (symbol.local) {
            for (Binding binding = this; binding != NONE; binding = binding.outer) {
                if (binding.name == symbol) {
                    return binding;
                }
            }
        }
        return symbol;
    }

    @Override
    public String typeName() {
        return "pair";
    }
}
