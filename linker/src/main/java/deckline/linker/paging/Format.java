package deckline.linker.paging;

import deckline.engine.form.Form;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The numbers by which pages are written here, and read by lib/pages.lsp, which has each as a constant with a % in front.
 *
 * <p>A token's range says what to do with its value. The first tokens of each range say by their kind where to find that
 * value, and the rest are themselves slots of the vector of atoms.
 */
public enum Format {
    CONS(0),
    HEAD(70),
    LAST(126),
    WRAP(167),
    TAIL(202),
    END(254),
    END_FUNCTION(255),
    /** The kinds from 1 up to this are banks of 256 slots, and the next byte picks one. This kind is that byte itself. */
    BYTE(7),
    /** A signed number, in the next two bytes. */
    WORD(8),
    /** Any slot, by the next two bytes. */
    FAR(9),
    TEXT(10),
    LIST(11),
    /** The last kind. */
    SAVED_LIST(12),
    /** The first slot for the lists that a page saves. */
    SAVED(256),
    /** The slot of the number 0. Sockets share the numbers that follow it. */
    NUMBERS(304),
    /** How many those are, and so how many pages have one macro. */
    GROUP(48),
    /** The slot of page 0's socket. */
    SOCKETS(352),
    /** Where the blob has, in two bytes, the units of room that the pager can do without. */
    SPARE_ROOM(256),
    /** The same, for the code that borrows all that it can. */
    ALL_SPARE_ROOM(258),
    /** Where it has the units that the working set takes while it is held. */
    HELD_ROOM(260),
    /** Where it has the objects in a unit. */
    UNIT(262),
    /** Where the pages' entries start. */
    INDEX(263),
    /** The bytes of an entry: the page's weight, whether it is recursive, whether recursion leads to it, the rounds for which it is at first passed over, its start, and whether it is in the working set. */
    ENTRY(8),
    /** The place of that last byte. */
    HELD(7);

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
