package deckline.linker.code;

import deckline.engine.form.Form;
import deckline.engine.lisp.eval.Arena;

/** What forms take of the deck's arena. */
public final class Sizes {
    /** A function is a value, and a pair of its environment and its code. */
    public static final int CLOSURE = 2;

    private Sizes() {}

    /** The objects that reading makes, apart from new symbols. */
    public static int of(Form form) {
        if (form instanceof Form.Seq list) {
            int objects = list.size() + (list.tail() == null ? 0 : of(list.tail()));
            for (Form item : list.items()) {
                objects += of(item);
            }
            return objects;
        }
        return form instanceof Form.Str string ? Arena.objectsOf(string.text()) : form instanceof Form.Num ? 1 : 0;
    }

    /** What a {@code fn} form takes once it has been evaluated, which drops its first pair. */
    public static int ofFunction(Form function) {
        return of(function) - 1 + CLOSURE;
    }

    public static int ofSymbol(String name) {
        return 3 + Arena.objectsOf(name);
    }
}
