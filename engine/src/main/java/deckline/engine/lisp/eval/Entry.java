package deckline.engine.lisp.eval;

/** A way to call a function with evaluated arguments. Compiled code overrides the call that matches its parameters, to spare the array. */
public abstract class Entry {
    public abstract Object call(Object function, Object[] args);

    public Object call0(Object function) {
        return call(function, new Object[0]);
    }

    public Object call1(Object function, Object a) {
        return call(function, new Object[] {a});
    }

    public Object call2(Object function, Object a, Object b) {
        return call(function, new Object[] {a, b});
    }

    public Object call3(Object function, Object a, Object b, Object c) {
        return call(function, new Object[] {a, b, c});
    }
}
