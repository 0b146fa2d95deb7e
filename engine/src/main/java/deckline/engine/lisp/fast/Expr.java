package deckline.engine.lisp.fast;

import deckline.engine.lisp.eval.Kernel;
import deckline.engine.lisp.eval.Lambda;
import deckline.engine.lisp.eval.Primitive;
import deckline.engine.lisp.eval.Site;
import deckline.engine.lisp.value.Nil;
import java.util.List;

/** A form with its names resolved, ready to be typed and compiled. Nodes are told apart by identity. */
sealed interface Expr {
    Expr NIL = new Constant(Nil.NIL);

    record Constant(Object value) implements Expr {}

    /** The value of {@code t}. */
    record True() implements Expr {}

    record Read(Place place) implements Expr {}

    /** Its own value is nil. */
    record Write(Place place, Expr value) implements Expr {}

    /** Gives a new local its first value. Its own value is nil. */
    record Declare(Place.Local local, Expr value) implements Expr {}

    record Sequence(List<Expr> steps) implements Expr {}

    record If(Expr test, Expr then, Expr otherwise) implements Expr {}

    record Or(Expr first, Expr second) implements Expr {}

    record Not(Expr operand) implements Expr {}

    record While(Expr test, Expr body) implements Expr {}

    record Arithmetic(Kernel.Op op, Expr left, Expr right) implements Expr {}

    /** {@code <}, {@code <=} or {@code is}. */
    record Compare(Kernel.Op op, Expr left, Expr right) implements Expr {}

    record Inline(Intrinsic intrinsic, List<Expr> args) implements Expr {}

    /** A call to a known function, with one argument for each of its parameters. */
    record Direct(Routine callee, List<Expr> args) implements Expr {}

    record CallPrimitive(Primitive primitive, List<Expr> args) implements Expr {}

    /**
     * A call to a value. If that turns out to want forms, the site is interpreted with copies of the mentioned locals.
     */
    record Dynamic(Expr operator, List<Expr> args, Site site, Scope scope, List<Place.Local> mentioned)
            implements Expr {}

    record Capture(Lambda lambda, boolean macro, Scope scope) implements Expr {}

    /** A form left to the interpreter. Every local in its scope is captured. */
    record Interpreted(Site site, Scope scope) implements Expr {}
}
