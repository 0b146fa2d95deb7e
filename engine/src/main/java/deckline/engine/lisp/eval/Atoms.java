package deckline.engine.lisp.eval;

import deckline.engine.lisp.value.Cell;
import deckline.engine.lisp.value.LispError;
import deckline.engine.lisp.value.Symbol;

/** Nodes with nothing inside them to evaluate. */
final class Atoms {
    private Atoms() {}

    static final class Constant extends Node {
        final Object value;

        Constant(Object value) {
            super(1, 0);
            this.value = value;
            pure = true;
        }

        @Override
        Object run(Machine m, Binding env, int sp) {
            return value;
        }
    }

    static final class Variable extends Node {
        final Symbol name;

        /** The environment of the closure in which this was last looked up, and what the name meant there. */
        private Binding outer = Binding.NONE;

        private Cell meaning;

        Variable(Symbol name) {
            super(1, 0);
            this.name = name;
            this.meaning = name;
            pure = true;
        }

        /** As {@link Binding#find}, but a closure's environment, which can be long, is searched only once. */
        @SuppressWarnings("ReferenceEquality")
        Cell cell(Binding env) {
            if (!name.local) {
                return name;
            }
            Binding binding = env;
            for (; !binding.captured; binding = binding.outer) {
                if (binding.name == name) {
                    return binding;
                }
            }
            if (binding != outer) {
                outer = binding;
                meaning = binding.find(name);
            }
            return meaning;
        }

        @Override
        Object run(Machine m, Binding env, int sp) {
            return cell(env).get();
        }
    }

    /** A macro call that expanded to a symbol. On the deck it becomes a copy, which matches no local variable. */
    static final class Global extends Node {
        private final Symbol name;

        Global(Symbol name) {
            super(1, 0);
            this.name = name;
        }

        @Override
        Object run(Machine m, Binding env, int sp) {
            return name.get();
        }
    }

    static final class Quote extends Node {
        private final Object datum;

        Quote(Object datum) {
            this.datum = datum;
            pure = true;
        }

        @Override
        Object run(Machine m, Binding env, int sp) {
            return datum;
        }

        @Override
        Object quick(Machine m, Binding env) {
            return datum;
        }
    }

    /** A malformed form or a missing argument, which is an error only when it is reached. */
    static final class Fault extends Node {
        private final String message;
        private final int slotsFirst;

        Fault(int evals, int slotsFirst, String message) {
            super(evals, 0);
            this.slotsFirst = slotsFirst;
            this.message = message;
        }

        @Override
        Object run(Machine m, Binding env, int sp) {
            m.reach(sp + slotsFirst);
            throw new LispError(message);
        }
    }
}
