package deckline.engine.lisp.library;

import deckline.engine.lisp.eval.Machine;
import deckline.engine.lisp.value.Args;

/**
 * A host primitive. They are enum constants, not lambdas, because a hundred lambdas slow the JVM's start. Enums can
 * share no base class, so each holds its own symbol.
 */
interface HostCall {
    String symbol();

    Object call(Machine m, Host host, Args args);
}
