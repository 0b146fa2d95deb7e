package deckline.engine.lisp.library;

import deckline.engine.lisp.eval.Accessor;
import deckline.engine.lisp.value.Args;
import deckline.engine.lisp.value.LispError;
import deckline.engine.lisp.value.Matrix;
import deckline.engine.lisp.value.Nil;
import deckline.engine.lisp.value.Values;

/** The commonest primitives that reach into a container. */
enum ItemCall implements Accessor {
    VECTOR_REF("vector-ref"),
    VECTOR_SET("vector-set!"),
    MATRIX_REF("matrix-ref");

    final String symbol;

    ItemCall(String symbol) {
        this.symbol = symbol;
    }

    @Override
    public Object apply(Object a, Object b, Object c) {
        if (this == MATRIX_REF) {
            Matrix matrix = Values.matrix(a, symbol);
            return matrix.items[matrix.index(integer(b), integer(c), symbol)];
        }
        Object[] items = Values.vector(a, symbol);
        int index = integer(b);
        if (this == VECTOR_REF) {
            return items[Values.index(index, items.length, symbol)];
        }
        if (c == Args.MISSING) {
            throw new LispError(Values.missingArgument(Nil.NIL));
        }
        items[Values.index(index, items.length, symbol)] = c;
        return c;
    }

    @Override
    public boolean changesNothing() {
        return this != VECTOR_SET;
    }

    private int integer(Object value) {
        return Values.integer(Values.number(value), symbol);
    }
}
