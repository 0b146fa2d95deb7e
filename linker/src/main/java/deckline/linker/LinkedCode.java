package deckline.linker;

import deckline.engine.deck.Engine;
import deckline.engine.form.Form;
import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.fast.CodeCache;
import deckline.engine.lisp.value.Values;
import deckline.engine.symbols.Place;
import deckline.engine.symbols.SymbolTable;
import deckline.linker.problem.LinkException;
import deckline.linker.problem.LinkProblem;
import deckline.linker.words.PackedWords;
import deckline.linker.words.Shown;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Linked code that still lacks its data, and so serves every edit of a mission.
 *
 * @param functionsEnd the code up to this offset only defines functions
 * @param wanted where each {@code defdata} that the code reads is declared
 * @param exported the names that the game's carts keep for the firmware and for nEmacs to call
 * @param shown its texts, and the room of the assets' texts
 */
public record LinkedCode(
        Target target,
        String code,
        int functionsEnd,
        SymbolTable symbols,
        Map<String, Place> wanted,
        Set<String> exported,
        Shown shown) {
    /** The source names of the {@code defdata} globals that the code reads. */
    public List<String> needs() {
        return wanted.keySet().stream().sorted().toList();
    }

    /** The data that gives the code its texts, with a cart's own wording of some, by key. Without it they are the game's. */
    public Map<String, Data> words(Map<String, String> changes) {
        return Map.of(PackedWords.DATA, Data.of(PackedWords.of(shown.texts(), changes)));
    }

    /** Evaluates the code, which leaves the project's data to be {@link #supply supplied}. */
    public Lisp loadInto(Lisp lisp) {
        lisp.load("linked code", code);
        supply(lisp, words(Map.of()));
        return lisp;
    }

    /** For decks, one after another, whose carts were built with this code. */
    public Engine fastEngine(CodeCache cache) {
        return Engine.fast(cache, code, functionsEnd);
    }

    /** Hands loaded code whichever of this data it needs, with no packing. Blobs are shared, not copied. */
    public void supply(Lisp lisp, Map<String, Data> data) {
        data.forEach((name, value) -> {
            if (wanted.containsKey(name)) {
                lisp.setGlobal(symbols.global(name), value(lisp, value));
            }
        });
    }

    private static Object value(Lisp lisp, Data data) {
        if (data instanceof Data.Bytes blob) {
            return blob.bytes();
        }
        List<Data> items = ((Data.Items) data).items();
        Object vector = lisp.call(lisp.global("make-vector"), items.size());
        Object[] slots = Values.vector(vector, "make-vector");
        Arrays.setAll(slots, index -> value(lisp, items.get(index)));
        return vector;
    }

    private LinkProblem unsupplied(String name) {
        Place place = Objects.requireNonNull(wanted.get(name));
        return new LinkProblem(place.file(), place.line(), 1, "nothing supplies the data " + name);
    }

    /** The whole program: the code, then the data that it needs, then {@code last}. */
    public String source(Map<String, Data> data, List<Form> last) {
        Packer packer = new Packer(Form.sym(symbols.global(Packer.UNPACK)));
        Listing source = new Listing(new StringBuilder(code), target.pretty());
        for (String name : needs()) {
            Data value = (name.equals(PackedWords.DATA) && !data.containsKey(name) ? words(Map.of()) : data).get(name);
            if (value == null) {
                throw new LinkException(List.of(unsupplied(name)));
            }
            source.comment(name + ", packed from the project");
            packer.pack(Form.sym(symbols.global(name)), value).forEach(source::data);
        }
        source.comment("Loading is over.");
        source.data(Packer.call("set", packer.unpack(), Form.NIL));
        last.forEach(form -> source.code(form, (origin, offset) -> {}));
        return source.text().toString();
    }
}
