package deckline.linker;

import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.value.LispError;
import deckline.engine.lisp.value.Values;
import deckline.engine.symbols.SymbolTable;
import java.util.List;
import java.util.Optional;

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

    /** @throws LispError whose explanation has the place in the source, if that is known */
    public Object call(String function, Object... arguments) {
        try {
            return lisp.call(global(function), arguments);
        } catch (LispError error) {
            throw placeOf(error).map(error::because).orElse(error);
        }
    }

    /** Such as "in rules.lsp:12". */
    public Optional<String> placeOf(LispError error) {
        return error.backtrace().stream()
                .flatMap(origin -> symbols.locate(origin).stream())
                .findFirst()
                .map(place -> "in " + place);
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
