package deckline.engine.cipher;

import deckline.engine.form.Form;
import deckline.engine.form.FormReader;
import deckline.engine.form.SyntaxError;
import deckline.engine.profile.Cipher;
import java.util.List;
import java.util.function.Consumer;

/** The firmware's own grammar, as the device profile gives it. Only its pools and productions count. */
public final class Baseline {
    private static final int MOST_CHARACTERS = 2 * Block.MAX_BYTES;

    private Baseline() {}

    /** As much of the profile's baseline as can be read. */
    static Block of(Cipher settings) {
        return read(settings.baseline(), why -> {});
    }

    /** @param faults told why each part that is left out cannot be used */
    public static Block read(String text, Consumer<String> faults) {
        if (text.isBlank()) {
            return Block.EMPTY;
        }
        if (text.length() > MOST_CHARACTERS || text.chars().anyMatch(c -> c > '~')) {
            faults.accept("the baseline grammar must be plain ASCII, and at most " + MOST_CHARACTERS + " bytes");
            return Block.EMPTY;
        }
        try {
            List<Form> forms = FormReader.read("baseline", text);
            return BlockReader.read(
                    Form.list(Form.sym("cipher-grammar"), Form.list(forms)), (where, why) -> faults.accept(why));
        } catch (SyntaxError unreadable) {
            faults.accept("the baseline grammar is not Lisp: " + unreadable.reason());
            return Block.EMPTY;
        }
    }
}
