package deckline.exporters.scenario;

import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.value.Values;
import deckline.engine.symbols.SymbolTable;
import java.util.List;

/** Calls the cart's rule functions by their source names. */
record Rules(Lisp lisp, SymbolTable symbols) {
    Object call(String function, Object... arguments) {
        return lisp.call(lisp.global(symbols.global(function)), arguments);
    }

    int number(String function, Object... arguments) {
        return (int) Values.number(call(function, arguments));
    }

    List<Integer> numbers(String function, Object... arguments) {
        return Values.items(call(function, arguments)).stream()
                .map(item -> (int) Values.number(item))
                .toList();
    }

    /** The live blob, not a copy. */
    byte[] state() {
        return (byte[]) lisp.global(symbols.global(Position.STATE));
    }
}
