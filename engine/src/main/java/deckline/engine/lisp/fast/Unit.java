package deckline.engine.lisp.fast;

import deckline.engine.lisp.eval.Binding;
import deckline.engine.lisp.eval.Closure;
import deckline.engine.lisp.eval.Entry;
import deckline.engine.lisp.eval.Machine;
import deckline.engine.lisp.eval.Tier;
import deckline.engine.lisp.value.Cell;
import org.jspecify.annotations.Nullable;

/** The base of every generated class. An instance holds one context's constants, and is the entry of its root. */
abstract class Unit extends Entry implements Tier.Loop {
    final Machine machine;
    private final Compiler compiler;
    private final int epoch;

    Unit(Compiler compiler) {
        this.compiler = compiler;
        this.machine = compiler.machine;
        this.epoch = compiler.epoch;
    }

    /** Calls the unit's function of this number, or gives null if no variant of it takes these arguments. */
    abstract @Nullable Object enter(int function, Binding env, Object[] args);

    final boolean isStale() {
        return epoch != compiler.epoch;
    }

    @Override
    public final Object call(Object function, Object[] args) {
        return callThrough(0, (Closure) function, args);
    }

    @Override
    public final boolean finish(Binding env) {
        return !isStale() && enter(0, env, new Object[0]) != null;
    }

    /** The entry of one of the root's callees. */
    final Entry door(int number) {
        return new Entry() {
            @Override
            public Object call(Object function, Object[] args) {
                return callThrough(number, (Closure) function, args);
            }
        };
    }

    private Object callThrough(int number, Closure function, Object[] args) {
        Object result = isStale() ? null : enter(number, function.env, args);
        if (result != null) {
            return result;
        }
        function.lambda.interpretAgain();
        if (!isStale()) {
            compiler.compileAlone(function);
        }
        return function.lambda.entry.call(function, args);
    }

    final @Nullable Entry entryOf(Object callee, boolean harmlessArguments) {
        return compiler.entryOf(callee, harmlessArguments);
    }

    final Object callPrimitive(Object primitive, Object[] args) {
        return compiler.primitives.call(primitive, args);
    }

    /** Calls what a name holds now, from code that was compiled when it held something else. */
    final Object callRedefined(Cell name, Object[] args) {
        return machine.call(name.get(), args);
    }
}
