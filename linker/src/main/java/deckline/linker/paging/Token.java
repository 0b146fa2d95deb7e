package deckline.linker.paging;

/**
 * One step of lib/pages.lsp in building a form, which it does from the right: a value, and what to do with it.
 *
 * @param term the value, unless it is the list that has just been built
 */
record Token(Source source, Use use, Term term) {
    enum Source {
        /** From the vector of atoms. */
        SLOT,
        NUMBER,
        TEXT,
        LIST,
        /** The list, which also goes into the next free slot. */
        SAVED_LIST
    }

    /** The names of these, with a % in front, are constants in lib/pages.lsp. */
    enum Use {
        /** Goes on the front of the list. */
        CONS,
        /** Completes the list, which goes on the front of the list outside. */
        HEAD,
        /** Starts a list. */
        LAST,
        /** Completes the list, which starts the list outside. */
        WRAP,
        /** Starts a list, as its tail. */
        TAIL
    }
}
