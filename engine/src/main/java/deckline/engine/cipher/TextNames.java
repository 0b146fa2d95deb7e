package deckline.engine.cipher;

import deckline.engine.form.Form;
import deckline.engine.form.Keywords;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Names given as strings, {@code (":tag/name" ...)}, in place of keywords. The deck never frees a symbol, so this is how
 * a grammar with hundreds of names can fit a cart. It is a stand-in: the published form has only keywords.
 */
public final class TextNames {
    private static final int MAX_NESTING = 8;

    private TextNames() {}

    /** The block with each of these names, which have no colon, as a string. */
    public static Form written(Form block, Set<String> names) {
        return withNames(
                block,
                name -> name instanceof Form.Sym keyword && names.contains(Keywords.bare(keyword.name()))
                        ? Form.str(keyword.name())
                        : name,
                0);
    }

    static Form read(Form block) {
        return withNames(
                block,
                name -> name instanceof Form.Str text && text.text().startsWith(":") ? Form.sym(text.text()) : name,
                0);
    }

    /** A name stands first in a definition or a reference, and second in an event type. */
    private static Form withNames(Form form, UnaryOperator<Form> change, int depth) {
        if (!(form instanceof Form.Seq list) || list.size() == 0 || depth > MAX_NESTING) {
            return form;
        }
        List<Form> items = new ArrayList<>(list.items());
        items.replaceAll(item -> withNames(item, change, depth + 1));
        int place = list.startsWith(":type") && list.size() > 1 ? 1 : 0;
        items.set(place, change.apply(items.get(place)));
        return new Form.Seq(items, list.tail(), list.origin());
    }
}
