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

    enum Use {
        /** Goes on the front of the list. */
        CONS(Format.CONS, Format.HEAD),
        /** Completes the list, which goes on the front of the list outside. */
        HEAD(Format.HEAD, Format.LAST),
        /** Starts a list. */
        LAST(Format.LAST, Format.WRAP),
        /** Completes the list, which starts the list outside. */
        WRAP(Format.WRAP, Format.TAIL),
        /** Starts a list, as its tail. */
        TAIL(Format.TAIL, Format.END);

        /** The range of its tokens. */
        final int first;

        final int end;

        Use(Format first, Format end) {
            this.first = first.value;
            this.end = end.value;
        }
    }
}
