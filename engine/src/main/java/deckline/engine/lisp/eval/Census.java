package deckline.engine.lisp.eval;

import deckline.engine.lisp.value.Cell;
import deckline.engine.lisp.value.Container;
import deckline.engine.lisp.value.Nil;
import deckline.engine.lisp.value.Num;
import deckline.engine.lisp.value.Pair;
import deckline.engine.lisp.value.Symbol;
import deckline.engine.lisp.value.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * Counts the arena objects that the deck would keep, by walking from the roots as its collector does.
 *
 * <p>A full arena collects often, and is mostly code that has not changed. So a full census settles what the globals
 * lead to, and a quick one takes that as still live and walks only the rest. A quick count is never too low.
 */
final class Census {
    /** The mark of the language's own objects, which no program pays for. */
    static final short PERMANENT = -1;

    private static final int BYTES_PER_STRING_OBJECT = 7;

    /** Strings and blobs have no field for a mark. */
    private final Set<Object> settledArrays = Collections.newSetFromMap(new IdentityHashMap<>());

    private final Set<Object> otherArrays = Collections.newSetFromMap(new IdentityHashMap<>());

    /** The settled containers, which may have been given new values since, and the variables that have. */
    private final List<Value> changeable = new ArrayList<>();

    /** Compiled code has its own use for a variable's watch, so its censuses are all full. */
    private final boolean watching;

    private final ResidentCode code = new ResidentCode();
    private Object[] pending = new Object[64];
    private int waiting;
    private short epoch;
    private short settledMark = PERMANENT;
    private boolean settling;
    private boolean outdated = true;
    private int settledObjects;
    private long settledStorage;
    int objects;
    long storage;

    Census(boolean watching) {
        this.watching = watching;
    }

    static int stringObjects(int length) {
        return Math.max(1, (length + BYTES_PER_STRING_OBJECT - 1) / BYTES_PER_STRING_OBJECT);
    }

    /** Starts from the code of the global functions. What is counted before {@link #settle} is settled. */
    void startFull(List<Pair> functions) {
        code.update(functions);
        settledArrays.clear();
        changeable.clear();
        objects = code.objects;
        storage = 0;
        settling = true;
        nextEpoch();
        settledMark = epoch;
        code.embedded.forEach(this::count);
    }

    void settle() {
        settling = false;
        settledObjects = objects;
        settledStorage = storage;
        outdated = !watching;
        nextEpoch();
    }

    /** Whether a quick census can be trusted. */
    boolean isSettled() {
        return !outdated && epoch % Short.MAX_VALUE + 1 != settledMark;
    }

    void startQuick() {
        objects = settledObjects;
        storage = settledStorage;
        nextEpoch();
        for (Value value : changeable) {
            visitContents(value);
        }
        drain();
    }

    /** How many of the objects counted so far are not settled. */
    int unsettled() {
        return objects - settledObjects;
    }

    void noticeChange(Pair pair) {
        if (code.noticeChange(pair) || pair.mark == settledMark) {
            outdated = true;
        }
    }

    /** A watched variable is about to be given a value that may not be settled. */
    void noticeWrite(Cell cell) {
        if (watching) {
            changeable.add(cell);
        }
    }

    /** For a full census. A quick one finds by itself the globals that have changed. */
    void countGlobal(Symbol symbol) {
        symbol.watched |= watching;
        count(symbol.get());
    }

    void count(Object root) {
        visit(root);
        drain();
    }

    private void drain() {
        while (waiting > 0) {
            Object next = pending[--waiting];
            pending[waiting] = Nil.NIL;
            if (next instanceof Pair pair) {
                countList(pair);
            } else {
                countParts((Value) next);
            }
        }
    }

    private void nextEpoch() {
        epoch = (short) (epoch % Short.MAX_VALUE + 1);
        if (!otherArrays.isEmpty()) {
            otherArrays.clear();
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

    private void countParts(Value value) {
        if (value instanceof Closure closure) {
            objects += 2;
            visit(closure.env);
            visit(closure.lambda.source);
            return;
        }
        if (value instanceof Binding binding) {
            objects += 2;
            visit(binding.outer);
            binding.watched |= settling && watching;
        } else if (value instanceof Container container) {
            objects++;
            storage += container.storage();
            if (settling) {
                changeable.add(container);
            }
        }
        visitContents(value);
    }

    private void visitContents(Value value) {
        if (value instanceof Cell variable) {
            visit(variable.get());
        } else if (value instanceof Container container) {
            for (Object item : container.contents()) {
                if (item != null) {
                    visit(item);
                }
            }
        }
    }

    private void visit(Object value) {
        if (value instanceof Value whole) {
            if (claim(whole)) {
                take(whole);
            }
        } else if (value != Nil.NIL) {
            countArray(value);
        }
    }

    private void take(Value value) {
        if (value instanceof Num) {
            objects++;
        } else if (value instanceof Symbol || value == Binding.NONE) {
            value.mark = PERMANENT;
        } else {
            if (waiting == pending.length) {
                pending = Arrays.copyOf(pending, waiting * 2);
            }
            pending[waiting++] = value;
        }
    }

    private void countArray(Object value) {
        boolean unseen = settling ? settledArrays.add(value) : !settledArrays.contains(value) && otherArrays.add(value);
        if (unseen && !code.holds(value)) {
            objects += value instanceof String text ? stringObjects(text.length()) : 1;
            storage += value instanceof byte[] blob ? blob.length : 0;
        }
    }

    private boolean claim(Value value) {
        short mark = value.mark;
        if (mark == PERMANENT || mark == code.mark || mark == settledMark || mark == epoch) {
            return false;
        }
        value.mark = epoch;
        return true;
    }
}
