package deckline.linker.paging;

import deckline.engine.form.Form;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The numbers by which pages are written here, and read by lib/pages.lsp, which has each as a constant with a % in front.
 *
 * <p>A token below {@link #BANKS} is a slot of the vector of atoms, and its range says what to do with the value there.
 * Each later kind, up to {@link #END}, has one token for each of those five uses.
 */
public enum Format {
    CONS(0),
    HEAD(60),
    LAST(106),
    WRAP(136),
    TAIL(160),
    /** A slot in one of four banks of 256, by the next byte. */
    BANKS(200),
    BYTE(220),
    /** A signed number, in the next two bytes. */
    WORD(225),
    /** Any slot, by the next two bytes. */
    FAR(230),
    TEXT(235),
    LIST(240),
    SAVED_LIST(245),
    END(250),
    END_FUNCTION(251),
    /** The first slot for the lists that a page saves. */
    SAVED(256),
    /** The slot of page 0's socket. */
    SOCKETS(320),
    /** Where in the blob each page has four bytes: its weight, and where it starts. */
    INDEX(256);

    static final int BYTE_VALUES = 256;

    final int value;

    Format(int value) {
        this.value = value;
    }

    public static Map<String, Form> constants() {
        return Stream.of(values())
                .collect(Collectors.toMap(
                        number -> "%" + number.name().replace('_', '-'), number -> Form.num(number.value)));
    }

    /** Whether a token can spell this number out. */
    static boolean canSpell(Term number) {
        float value = ((Form.Num) number.form).value();
        return value == (short) value;
    }
}
