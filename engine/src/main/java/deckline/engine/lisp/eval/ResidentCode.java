package deckline.engine.lisp.eval;

import deckline.engine.lisp.value.Nil;
import deckline.engine.lisp.value.Num;
import deckline.engine.lisp.value.Pair;
import deckline.engine.lisp.value.Symbol;
import deckline.engine.lisp.value.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** The count of the global functions' code. That is most of an arena and seldom changes, so a census need not walk it. */
final class ResidentCode {
    /** Marks below this one are the code's, and a census's own are above it. */
    short mark = Census.PERMANENT;

    int objects;

    /** What macros have put in the code besides lists, numbers and strings. A census counts these itself. */
    final List<Object> embedded = new ArrayList<>();

    private final Set<Object> strings = Collections.newSetFromMap(new IdentityHashMap<>());
    private List<Pair> functions = List.of();
    private boolean changed;

    /** Counts again, unless these are the sources that were counted last and none has changed. */
    void update(List<Pair> sources) {
        if (!changed && sources.equals(functions)) {
            return;
        }
        functions = sources;
        changed = false;
        mark = (short) (mark == Short.MIN_VALUE ? Census.PERMANENT - 1 : mark - 1);
        objects = 0;
        embedded.clear();
        strings.clear();
        Deque<Object> pending = new ArrayDeque<>(sources);
        while (!pending.isEmpty()) {
            Object next = pending.pop();
            while (next instanceof Pair pair && claim(pair)) {
                pending.push(pair.car);
                next = pair.cdr;
            }
            countAtom(next);
        }
    }

    /** Returns whether the pair is part of the code. */
    boolean noticeChange(Pair pair) {
        changed |= pair.mark == mark;
        return pair.mark == mark;
    }

    boolean holds(Object text) {
        return text instanceof String && !strings.isEmpty() && strings.contains(text);
    }

    private void countAtom(Object atom) {
        if (atom instanceof Num number) {
            claim(number);
        } else if (atom instanceof String text) {
            objects += strings.add(text) ? Census.stringObjects(text.length()) : 0;
        } else if (!(atom instanceof Pair || atom instanceof Symbol || atom == Nil.NIL)) {
            embedded.add(atom);
        }
    }

    private boolean claim(Value value) {
        if (value.mark == mark || value.mark == Census.PERMANENT) {
            return false;
        }
        value.mark = mark;
        objects++;
        return true;
    }
}
