package deckline.linker.paging;

import deckline.engine.form.Form;
import deckline.linker.code.Declaration;

/** One form that the cart builds when it is first needed, and may drop again. */
final class Page {
    /** From 1. */
    final int number;

    /** The definition that it is part of. */
    final Declaration owner;

    /** Whether its form is evaluated once, as it is loaded, to a function. */
    final boolean function;

    /** Whether it stays once it has been loaded. */
    boolean pinned;

    /** Whether it can be entered again while it runs, and so must not be dropped then. */
    boolean recursive;

    /** Whether it can be loaded while a recursive page runs. */
    boolean underRecursion;

    /** The objects of all the pages that it can lead to. */
    int reach;

    /** A {@code do}, whose statements are what the tokens build. */
    Form form = Form.NIL;

    /** The arena objects that it takes while it is loaded. */
    int objects;

    Page(int number, Declaration owner, boolean function) {
        this.number = number;
        this.owner = owner;
        this.function = function;
    }
}
