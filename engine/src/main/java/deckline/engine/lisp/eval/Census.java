package deckline.engine.lisp.eval;

import deckline.engine.lisp.value.Container;
import deckline.engine.lisp.value.Nil;
import deckline.engine.lisp.value.Num;
import deckline.engine.lisp.value.Pair;
import deckline.engine.lisp.value.Symbol;
import deckline.engine.lisp.value.Value;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;

/** Counts the arena objects that the deck would keep, by walking from the roots as its collector does. */
final class Census {
    /** The mark of the language's own objects, which no program pays for. */
    static final short PERMANENT = -1;

    private static final int BYTES_PER_STRING_OBJECT = 7;

    private final Set<Object> unmarkable = Collections.newSetFromMap(new IdentityHashMap<>());
    private Object[] pending = new Object[64];
    private int waiting;
    private short epoch;
    int objects;
    long storage;

    static int stringObjects(int length) {
        return Math.max(1, (length + BYTES_PER_STRING_OBJECT - 1) / BYTES_PER_STRING_OBJECT);
    }

    void start() {
        epoch = (short) (epoch % Short.MAX_VALUE + 1);
        objects = 0;
        storage = 0;
        unmarkable.clear();
    }

    void count(Object root) {
        visit(root);
        while (waiting > 0) {
            Object next = pending[--waiting];
            pending[waiting] = Nil.NIL;
            if (next instanceof Pair pair) {
                countList(pair);
            } else {
                countParts(next);
            }
        }
    }

    private void countList(Pair first) {
        Pair pair = first;
        while (true) {
            objects++;
            visit(pair.car);
            if (!(pair.cdr instanceof Pair rest)) {
                visit(pair.cdr);
                return;
            }
            if (!claim(rest)) {
                return;
            }
            pair = rest;
        }
    }

    private void countParts(Object value) {
        if (value instanceof Binding binding) {
            objects += 2;
            visit(binding.get());
            visit(binding.outer);
        } else if (value instanceof Closure closure) {
            objects += 2;
            visit(closure.env);
            visit(closure.lambda.source);
        } else if (value instanceof Container container) {
            objects++;
            storage += container.storage();
            for (Object item : container.contents()) {
                if (item != null) {
                    visit(item);
                }
            }
        }
    }

    private void visit(Object value) {
        if (value instanceof Symbol || value == Nil.NIL || value == Binding.NONE) {
            return;
        }
        if (value instanceof Num number) {
            objects += claim(number) ? 1 : 0;
        } else if (value instanceof Value whole) {
            if (claim(whole)) {
                if (waiting == pending.length) {
                    pending = Arrays.copyOf(pending, waiting * 2);
                }
                pending[waiting++] = whole;
            }
        } else if (unmarkable.add(value)) {
            objects += value instanceof String text ? stringObjects(text.length()) : 1;
            storage += value instanceof byte[] blob ? blob.length : 0;
        }
    }

    private boolean claim(Value value) {
        if (value.mark == epoch || value.mark == PERMANENT) {
            return false;
        }
        value.mark = epoch;
        return true;
    }
}
