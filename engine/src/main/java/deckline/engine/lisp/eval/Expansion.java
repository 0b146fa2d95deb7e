package deckline.engine.lisp.eval;

import deckline.engine.lisp.value.Nil;
import deckline.engine.lisp.value.Pair;

/** A macro call is overwritten by its expansion. A pair cannot become an atom in Java, so it holds one behind a tag. */
public final class Expansion {
    /** A permanent pair is a tag that costs no object and prints harmlessly. */
    private static final Pair ATOM_TAG = new Pair(Nil.NIL, Nil.NIL);

    static {
        ATOM_TAG.mark = Census.PERMANENT;
    }

    private Expansion() {}

    public static void overwrite(Pair call, Object expansion) {
        if (expansion instanceof Pair list) {
            call.car = list.car;
            call.cdr = list.cdr;
        } else {
            call.car = ATOM_TAG;
            call.cdr = expansion == Nil.NIL ? Nil.COPY : expansion;
        }
    }

    /** Whether the form was a macro call that expanded to the atom in its cdr. */
    public static boolean isAtom(Pair form) {
        return form.car == ATOM_TAG;
    }
}
