package deckline.engine.lisp.library;

import deckline.engine.lisp.eval.Machine;
import deckline.engine.lisp.value.Args;

/** A host primitive. They are enum constants, not lambdas, because a hundred lambdas slow the JVM's start. */
interface HostCall {
    String symbol();

    Object call(Machine m, Host host, Args args);
}
