package deckline.engine.lisp.eval;

import deckline.engine.lisp.value.Nil;

/** Statements run in order, where a {@code let} binds for those that follow. As a node, it is {@code do}. */
final class Body extends Node {
    static final Body EMPTY = new Body(Nil.NIL, new Node[0]);

    private final Object source;
    private final Node[] statements;

    Body(Object source, Node[] statements) {
        this.source = source;
        this.statements = statements;
    }

    @Override
    Object run(Machine m, Binding outer, int sp) {
        Object result = Nil.NIL;
        if (statements.length == 0) {
            return result;
        }
        m.reach(sp + 2);
        m.hold(sp, source);
        m.hold(sp + 1, outer);
        Binding env = outer;
        for (Node statement : statements) {
            result = statement.value(m, env, sp + 2);
            if (result instanceof Binding extended) {
                env = extended;
                m.hold(sp + 1, env);
                result = Nil.NIL;
            }
        }
        return result;
    }
}
