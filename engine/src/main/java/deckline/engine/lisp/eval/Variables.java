package deckline.engine.lisp.eval;

import deckline.engine.lisp.value.Cell;
import deckline.engine.lisp.value.Nil;
import deckline.engine.lisp.value.Symbol;

/** The forms that bind, assign and capture variables. */
final class Variables {
    private Variables() {}

    /** A {@code let} that is a statement of a body, to which it returns the longer environment. */
    static final class Bind extends Node {
        private final Symbol name;
        private final Node value;

        Bind(Symbol name, Node value) {
            this.name = name;
            this.value = value;
            straight(false, value);
        }

        @Override
        Object run(Machine m, Binding env, int sp) {
            Object result = value.value(m, env, sp);
            m.hold(sp, result);
            m.allocate(2, sp + 1, sp + value.slots + 2);
            return new Binding(name, result, env);
        }

        @Override
        Object quick(Machine m, Binding env) {
            return new Binding(name, value.peek(m, env), env);
        }
    }

    /** {@code set}, or a {@code let} outside a body, which differs only in returning the value. */
    static final class Assign extends Node {
        private final Symbol name;
        private final Node value;
        private final boolean returnsValue;

        Assign(Symbol name, Node value, boolean returnsValue) {
            this.name = name;
            this.value = value;
            this.returnsValue = returnsValue;
            if (!name.standard) {
                straight(false, value);
            }
        }

        @Override
        Object run(Machine m, Binding env, int sp) {
            Cell cell = env.find(name);
            if (name.standard) {
                Machine.checkAssignable(cell);
            }
            Object result = value.value(m, env, sp);
            m.assign(cell, result);
            return returnsValue ? result : Nil.NIL;
        }

        @Override
        Object quick(Machine m, Binding env) {
            Object result = value.peek(m, env);
            m.assign(env.find(name), result);
            return returnsValue ? result : Nil.NIL;
        }
    }

    static final class Capture extends Node {
        private final Lambda lambda;
        private final boolean macro;

        Capture(Lambda lambda, boolean macro) {
            this.lambda = lambda;
            this.macro = macro;
            straight(true);
        }

        @Override
        Object run(Machine m, Binding env, int sp) {
            m.allocate(2, sp, sp + 2);
            return quick(m, env);
        }

        @Override
        Object quick(Machine m, Binding env) {
            return lambda.close(env, macro);
        }
    }
}
