package deckline.engine.lisp;

import deckline.engine.form.Form;
import deckline.engine.form.Origin;
import deckline.engine.lisp.eval.Arena;
import deckline.engine.lisp.eval.Binding;
import deckline.engine.lisp.eval.Forms;
import deckline.engine.lisp.eval.Limits;
import deckline.engine.lisp.eval.Machine;
import deckline.engine.lisp.eval.Meters;
import deckline.engine.lisp.eval.Primitive;
import deckline.engine.lisp.eval.Reader;
import deckline.engine.lisp.eval.Share;
import deckline.engine.lisp.eval.Tier;
import deckline.engine.lisp.eval.WorkingRoom;
import deckline.engine.lisp.fast.CodeCache;
import deckline.engine.lisp.fast.Compiler;
import deckline.engine.lisp.library.Host;
import deckline.engine.lisp.library.Library;
import deckline.engine.lisp.value.Args;
import deckline.engine.lisp.value.LispError;
import deckline.engine.lisp.value.Nil;
import deckline.engine.lisp.value.Num;
import deckline.engine.lisp.value.Symbol;
import deckline.engine.lisp.value.Value;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One KEC Lisp context with the SANDBOX profile. Use it from one thread at a time; only {@link #cancel} is for others.
 *
 * <p>Values are {@code Nil.NIL}, {@code Num}, {@code Pair}, {@code Symbol}, {@code Vector}, a {@code String} with one char
 * for each byte, a {@code byte[]} for a blob, and opaque objects for the rest. Wherever a value goes in, a {@code Number},
 * a {@code Boolean} or a {@code Form} will do. Whatever goes wrong in a program is thrown as a {@code LispError}, after
 * which the context can still be used.
 */
public final class Lisp {
    private final Host host = new Host();
    private final Machine machine;

    private Lisp(Limits limits, @Nullable Function<Machine, Tier> tier) {
        machine = new Machine(limits, opened -> new Library(opened, host), tier);
    }

    /** A context that counts what the deck would spend, and fails where it would. */
    public static Lisp metered(Limits limits) {
        return new Lisp(limits, null);
    }

    /** A context that compiles hot code to JVM bytecode. Its meters mean nothing. */
    public static Lisp fast(CodeCache cache) {
        return new Lisp(cache.limits(), opened -> new Compiler(opened, cache));
    }

    /** Reads and evaluates each form in turn, and returns the last value. */
    public Object load(String name, String text) {
        return load(name, text, 0, Integer.MAX_VALUE);
    }

    /** Loads the forms that start from one offset up to another. Their origins are in the whole text. */
    public Object load(String name, String text, int from, int to) {
        return guarded(() -> {
            Reader reader = new Reader(machine, name, text);
            reader.skipTo(from);
            Object last = Nil.NIL;
            while (reader.hasNextBefore(to)) {
                Reader.Datum form = reader.nextTopLevel();
                try {
                    last = evaluatePinned(form.value());
                } catch (LispError error) {
                    throw error.within(form.origin());
                }
            }
            return last;
        });
    }

    public Object eval(Form form) {
        return guarded(() -> evaluatePinned(value(form)));
    }

    /** Calls a function, or expands and evaluates a macro. A primitive may call back in. */
    public Object call(Object function, Object... args) {
        Object[] values = new Object[args.length];
        for (int i = 0; i < args.length; i++) {
            values[i] = value(args[i]);
        }
        return guarded(() -> machine.call(function, values));
    }

    /** The global's value, which is nil if it is unbound. */
    public Object global(String name) {
        return machine.intern(name).get();
    }

    public boolean isBound(String name) {
        return machine.intern(name).bound;
    }

    /** Sets a global. A blob is shared with the caller, not copied. */
    public void setGlobal(String name, Object value) {
        Symbol symbol = machine.symbol(name);
        Machine.checkAssignable(symbol);
        machine.assign(symbol, value(value));
    }

    /**
     * Gives a way to put every global back as it is now, and to unbind the later ones. Compiled code lasts if its
     * functions do. Values are not copied, so what the globals hold now should be unchanging, as functions are.
     */
    public Runnable bookmark() {
        Map<Symbol, Object> globals = machine.globals();
        return () -> machine.rewind(globals);
    }

    /** Binds a primitive. Its name costs the program nothing, but a number, string or blob that it returns does. */
    public void define(String name, Function<Args, Object> primitive) {
        bind(name, false, primitive);
    }

    /** Binds a primitive that gets its arguments unevaluated. */
    public void defineSpecial(String name, Function<Args, Object> special) {
        bind(name, true, special);
    }

    /** Counts a value that Java holds, such as a handler, as live until it is unpinned. */
    public void pin(Object value) {
        machine.pin(value);
    }

    public void unpin(Object value) {
        machine.unpin(value);
    }

    /** The Lisp value of a {@code Number}, a {@code Boolean} or a {@code Form}. A Lisp value is its own. */
    public Object value(Object java) {
        if (java instanceof Value || java instanceof byte[]) {
            return java;
        }
        if (java instanceof Number number) {
            return new Num(number.floatValue());
        }
        if (java instanceof Boolean truth) {
            return machine.bool(truth);
        }
        if (java instanceof Form form) {
            return Forms.toValue(form, machine::symbol, true);
        }
        if (java instanceof String || java instanceof Nil) {
            return java;
        }
        throw new IllegalArgumentException("not a Lisp value: " + java.getClass());
    }

    /** The form that reads as this value. Functions and containers have none, and raise. */
    public static Form form(Object value) {
        return Forms.toForm(value);
    }

    /** As {@code set-seed!}. */
    public void setSeed(int seed) {
        machine.setSeed(seed);
    }

    /** Gives {@code now} and {@code clock} their seconds, in place of the real time since the context opened. */
    public void setClock(DoubleSupplier seconds) {
        host.setClock(seconds);
    }

    /** Receives what the program prints, which is otherwise dropped. */
    public void setOutput(Consumer<String> output) {
        machine.setOutput(output);
    }

    /** Stops the running program, and any later one, with an error that {@code try} cannot catch. */
    public void cancel() {
        machine.cancel();
    }

    /** The evals since the meters were reset. Unlike {@link #meters}, this costs nothing. */
    public long evals() {
        return machine.evals();
    }

    /** Reads every meter, which takes a walk over the live objects. */
    public Meters meters() {
        return machine.meters();
    }

    /**
     * Starts to sample the objects that the program takes from now on, other than for code.
     *
     * @param variables the globals in which it may keep things
     * @param exempt names a global. Nothing is sampled while that is true
     * @param borrowed names a global that holds how many objects the program has freed for its work just now
     */
    public WorkingRoom watchWorkingRoom(List<String> variables, Optional<String> exempt, Optional<String> borrowed) {
        return machine.watch(
                variables.stream().map(machine::intern).toList(),
                exempt.map(machine::intern).orElse(null),
                borrowed.map(machine::intern).orElse(null));
    }

    public void resetMeters() {
        machine.resetMeters();
    }

    /** Starts, or starts again, to count work by function. */
    public void startProfile() {
        machine.startProfile();
    }

    /** Stops counting, and gives each function's share by the origin of its {@code fn} form. */
    public Map<Origin, Share> endProfile() {
        return machine.endProfile();
    }

    private void bind(String name, boolean special, Function<Args, Object> primitive) {
        machine.intern(name).paid = true;
        setGlobal(name, new Primitive(name, special, (m, args) -> adopt(value(primitive.apply(args)), args)));
    }

    private Object adopt(Object result, Args args) {
        for (Object argument : args.all()) {
            if (argument instanceof String text) {
                machine.countText(text, text, 1);
            }
        }
        if (result instanceof String text) {
            return machine.string(text);
        }
        if (result instanceof byte[] blob) {
            machine.reserve(blob.length, args.primitive());
        }
        if (result instanceof Num || result instanceof byte[]) {
            machine.charge(1, 1);
        }
        return result;
    }

    private Object evaluatePinned(Object form) {
        machine.pin(form);
        try {
            return machine.evaluate(form, Binding.NONE);
        } finally {
            machine.unpin(form);
        }
    }

    private Object guarded(Supplier<Object> program) {
        machine.enter();
        try {
            machine.poll();
            Object result = program.get();
            machine.poll();
            return result;
        } catch (StackOverflowError tooDeep) {
            throw new LispError(Arena.STACK_OVERFLOW);
        } catch (OutOfMemoryError full) {
            // Only compiled code gets here, and the rest of the JVM needs the heap back.
            machine.dropGlobals();
            throw new LispError(Arena.OUT_OF_MEMORY);
        } finally {
            machine.leave();
        }
    }
}
