package deckline.linker.paging;

import deckline.engine.form.Form;
import java.util.function.ToIntFunction;

/** The numbers by which lib/pages.lsp reads tokens, taken from its constants. */
record Format(ToIntFunction<String> constants) {
    static final int BYTE = 256;

    /** Whether a token can spell this number out. */
    static boolean canSpell(Term number) {
        float value = ((Form.Num) number.form).value();
        return value == (short) value;
    }

    int of(String name) {
        return constants.applyAsInt("%" + name);
    }

    /** The first of the one-byte tokens with this use. */
    int first(Token.Use use) {
        return of(use.name());
    }

    int end(Token.Use use) {
        return use == Token.Use.TAIL ? of("BANKS") : first(Token.Use.values()[use.ordinal() + 1]);
    }

    int savedSlots() {
        return socket(0) - of("SAVED");
    }

    int socket(int page) {
        return of("SOCKETS") + page;
    }
}
