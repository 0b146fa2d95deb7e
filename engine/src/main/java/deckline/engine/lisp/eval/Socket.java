package deckline.engine.lisp.eval;

import deckline.engine.form.Origin;
import deckline.engine.lisp.value.Nil;
import deckline.engine.lisp.value.Num;
import deckline.engine.lisp.value.Pair;
import org.jspecify.annotations.Nullable;

/**
 * A call such as {@code (macro . 12)}, which a pager expands and then resets again and again. Changing other code has
 * every function decoded anew, whereas this node looks at its own pair each time. What the macro built is named by the number, plus the macro's own variable if it has closed over a number.
 */
final class Socket extends Node {
    private final Pair form;
    private Object car = Nil.NIL;
    private Object cdr = Nil.NIL;
    private @Nullable Node node;

    Socket(Pair form) {
        super(0, 1);
        this.form = form;
        form.socket = true;
    }

    static boolean is(Pair form) {
        return form.socket || isAtRest(form);
    }

    private static boolean isAtRest(Pair form) {
        return form.car instanceof Closure macro && macro.macro && form.cdr instanceof Num;
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    Object run(Machine m, Binding env, int sp) {
        if (sp > m.deepestSocket) {
            m.deepestSocket = sp;
        }
        Node current = node;
        if (current == null || form.car != car || form.cdr != cdr) {
            current = refresh(m, env, sp);
        }
        Object result = current.value(m, env, sp);
        slots = current.slots;
        return result;
    }

    @SuppressWarnings("ReferenceEquality")
    private Node refresh(Machine m, Binding env, int sp) {
        while (isAtRest(form)) {
            Closure macro = (Closure) form.car;
            Num number = (Num) form.cdr;
            m.tally += Machine.tally(2, 0);
            Object expansion;
            m.loading++;
            try {
                expansion = macro.lambda.expand(macro, number, sp);
            } finally {
                m.loading--;
            }
            m.noticeChange(form);
            Expansion.overwrite(form, expansion);
            m.built.put(form, Origin.built((int)
                    (number.value + (macro.env.get() instanceof Num first ? first.value : 0))));
        }
        if (node == null || form.car != car || form.cdr != cdr) {
            car = form.car;
            cdr = form.cdr;
            node = new Decoder(m, env).list(form, m.built.get(form), false);
        }
        return node;
    }
}
