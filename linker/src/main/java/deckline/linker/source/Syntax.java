package deckline.linker.source;

import deckline.engine.form.Form;
import deckline.engine.form.NumberSyntax;
import deckline.engine.form.Origin;
import deckline.linker.problem.LinkException;
import java.util.regex.Pattern;

/** Checks on the shape of forms, which a macro may have made of anything. */
final class Syntax {
    /** What the deck's reader takes as one symbol, in ASCII. */
    private static final Pattern NAME = Pattern.compile("(?!['\"]|\\.$|nil$)[!-~&&[^();`,]]{1,60}");

    private Syntax() {}

    /** The name that a list starts with, or "". */
    static String head(Form.Seq list) {
        return list.size() > 0 && list.get(0) instanceof Form.Sym symbol ? symbol.name() : "";
    }

    static String name(Form.Sym symbol, Origin where) {
        String name = symbol.name();
        if (!NAME.matcher(name).matches() || NumberSyntax.prefixLength(name) == name.length()) {
            throw new LinkException(
                    where, "\"" + name + "\" cannot be a name: use up to 60 ASCII letters, digits and signs");
        }
        return name;
    }

    /** Quoted data, all of whose symbols the deck can read back. */
    static Form data(Form form, Origin where) {
        if (form instanceof Form.Sym symbol) {
            name(symbol, where);
        } else if (form instanceof Form.Seq list) {
            list.items().forEach(item -> data(item, where));
            if (list.tail() != null) {
                data(list.tail(), where);
            }
        }
        return form;
    }

    static Form.Seq proper(Form.Seq list, Origin where) {
        if (list.tail() != null) {
            throw new LinkException(where, "a call cannot have a dot in it");
        }
        return list;
    }
}
