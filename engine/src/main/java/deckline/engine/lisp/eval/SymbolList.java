package deckline.engine.lisp.eval;

import deckline.engine.lisp.value.Symbol;

/** Counts the deck's searches of its one list of symbols, which has the newest first: the program's, the firmware's, then the language's. */
final class SymbolList {
    private static final int LANGUAGE_SYMBOLS = 277;
    private static final int OBJECTS_A_FIRMWARE_NAME = 6;

    /** How far into the language's symbols a search typically goes, by the order in which the deck makes them. */
    private static final int TO_KERNEL = 265;

    private static final int TO_PRIMITIVE = 210;
    private static final int TO_CORE = 80;
    private static final int TO_CORE_VARIABLE = 150;

    private final int firmware;
    private int made;
    long compared;

    SymbolList(Limits limits) {
        firmware = Math.max(0, limits.heldObjects() - Limits.LANGUAGE_OBJECTS) / OBJECTS_A_FIRMWARE_NAME;
    }

    void add(Symbol symbol) {
        if (!symbol.known) {
            symbol.rank = ++made;
        }
    }

    void search(Symbol symbol) {
        compared += symbol.rank > 0 ? made - symbol.rank + 1 : made + firmware + depthInLanguage(symbol);
    }

    private static int depthInLanguage(Symbol symbol) {
        if (symbol.standard) {
            Object value = symbol.peek();
            return value instanceof Closure ? TO_CORE : value instanceof Primitive ? TO_PRIMITIVE : TO_KERNEL;
        }
        return symbol.known ? TO_CORE_VARIABLE : symbol.paid ? 0 : LANGUAGE_SYMBOLS;
    }
}
