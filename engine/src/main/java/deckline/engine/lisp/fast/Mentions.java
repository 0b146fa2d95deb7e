package deckline.engine.lisp.fast;

import deckline.engine.lisp.eval.Closure;
import deckline.engine.lisp.value.Pair;
import deckline.engine.lisp.value.Symbol;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The symbols that a form mentions anywhere, which bounds the variables that it can use. */
final class Mentions {
    private Mentions() {}

    static Set<Symbol> in(Object form) {
        Set<Symbol> symbols = new LinkedHashSet<>();
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Object> pending = new ArrayDeque<>(List.of(form));
        while (!pending.isEmpty()) {
            Object next = pending.pop();
            if (next instanceof Symbol symbol) {
                symbols.add(symbol);
            } else if (next instanceof Pair pair && seen.add(pair)) {
                pending.push(pair.cdr);
                pending.push(pair.car);
            }
        }
        return symbols;
    }

    /** Whether the caller's code has a name for the callee. */
    static boolean names(Closure caller, Closure callee) {
        for (Symbol name : in(caller.lambda.source)) {
            if (callee.equals(caller.env.find(name).peek())) {
                return true;
            }
        }
        return false;
    }
}
