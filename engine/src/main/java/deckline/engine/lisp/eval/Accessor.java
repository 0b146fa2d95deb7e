package deckline.engine.lisp.eval;

import deckline.engine.lisp.value.Args;

/** A primitive of up to three arguments that makes no object. The interpreter calls it with no array. */
public interface Accessor extends Primitive.Body {
    /** An argument that was left out is {@link Args#MISSING}. */
    Object apply(Object a, Object b, Object c);

    boolean changesNothing();

    @Override
    default Object call(Machine machine, Args args) {
        return apply(args.orMissing(0), args.orMissing(1), args.orMissing(2));
    }
}
