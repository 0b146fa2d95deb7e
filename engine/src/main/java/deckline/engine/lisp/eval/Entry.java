package deckline.engine.lisp.eval;

/** A way into a function's code. Compiled code overrides the call that matches its parameters, to spare the array. */
public abstract class Entry {
    public abstract Object call(Closure function, Object[] args);

    public Object call0(Closure function) {
        return call(function, new Object[0]);
    }

    public Object call1(Closure function, Object a) {
        return call(function, new Object[] {a});
    }

    public Object call2(Closure function, Object a, Object b) {
        return call(function, new Object[] {a, b});
    }

    public Object call3(Closure function, Object a, Object b, Object c) {
        return call(function, new Object[] {a, b, c});
    }
}
