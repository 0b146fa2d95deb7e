package deckline.engine.lisp.fast;

import deckline.engine.lisp.eval.Entry;
import deckline.engine.lisp.eval.Machine;
import deckline.engine.lisp.eval.Primitive;
import deckline.engine.lisp.value.Args;

/** Calls any primitive. */
final class PrimitiveEntry extends Entry {
    private final Machine machine;

    PrimitiveEntry(Machine machine) {
        this.machine = machine;
    }

    @Override
    public Object call(Object function, Object[] args) {
        Primitive primitive = (Primitive) function;
        int sp = machine.top;
        try {
            return primitive.body.call(machine, new Args(primitive.name, args));
        } finally {
            machine.top = sp;
        }
    }
}
