package deckline.engine.lisp.eval;

import deckline.engine.lisp.value.Cell;
import deckline.engine.lisp.value.Locals;
import deckline.engine.lisp.value.Nil;
import deckline.engine.lisp.value.Printer;
import deckline.engine.lisp.value.Symbol;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;

/** A local variable, and through {@code outer} the whole environment that it starts. */
public final class Binding extends Cell implements Locals {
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

    /** How many bindings the deck looks at to find this name. */
    @SuppressWarnings("ReferenceEquality")
    int stepsTo(Symbol symbol) {
        int steps = 0;
        for (Binding binding = this; binding != NONE; binding = binding.outer) {
            steps++;
            if (binding.name == symbol) {
                break;
            }
        }
        return steps;
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public Map<String, Object> values() {
        Deque<Binding> oldestFirst = new ArrayDeque<>();
        for (Binding binding = this; binding != NONE; binding = binding.outer) {
            oldestFirst.push(binding);
        }
        Map<String, Object> values = new LinkedHashMap<>();
        oldestFirst.forEach(binding -> values.put(Printer.display(binding.name), binding.get()));
        return values;
    }

    @Override
    public String typeName() {
        return "pair";
    }
}
