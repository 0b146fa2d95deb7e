package deckline.linker;

import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.value.Values;
import deckline.engine.symbols.SymbolTable;
import java.util.List;

/** A game's rules in a Lisp with no deck, reached by their source names. One thread uses it at a time. */
public record LoadedRules(Lisp lisp, SymbolTable symbols) {
    public static LoadedRules of(LinkedCode code, Lisp lisp) {
        return new LoadedRules(code.loadInto(lisp), code.symbols());
    }

    public Object global(String name) {
        return lisp.global(symbols.global(name));
    }

    public void set(String name, Object value) {
        lisp.setGlobal(symbols.global(name), value);
    }

    /** The live blob, not a copy. */
    public byte[] blob(String name) {
        return (byte[]) global(name);
    }

    public Object call(String function, Object... arguments) {
        return lisp.call(global(function), arguments);
    }

    public boolean holds(String function, Object... arguments) {
        return Values.isTrue(call(function, arguments));
    }

    public int number(String function, Object... arguments) {
        return (int) Values.number(call(function, arguments));
    }

    public List<Integer> numbers(String function, Object... arguments) {
        return Values.items(call(function, arguments)).stream()
                .map(item -> (int) Values.number(item))
                .toList();
    }
}
