package deckline.engine.lisp.eval;

import deckline.engine.lisp.value.Args;

/**
 * A primitive that makes a number from up to three arguments. These are most of a game's calls, so the interpreter calls
 * them with no array and takes the result unboxed.
 */
public interface Formula extends Primitive.Body {
    int MOST_ARGUMENTS = 3;

    /** An argument that was left out is {@link Args#MISSING}. */
    float apply(Object a, Object b, Object c);

    boolean changesNothing();

    @Override
    default Object call(Machine machine, Args args) {
        return machine.number(apply(args.orMissing(0), args.orMissing(1), args.orMissing(2)));
    }
}
