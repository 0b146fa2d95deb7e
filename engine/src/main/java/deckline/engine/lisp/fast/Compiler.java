package deckline.engine.lisp.fast;

import deckline.engine.lisp.eval.Binding;
import deckline.engine.lisp.eval.Closure;
import deckline.engine.lisp.eval.Entry;
import deckline.engine.lisp.eval.Kernel;
import deckline.engine.lisp.eval.Machine;
import deckline.engine.lisp.eval.Primitive;
import deckline.engine.lisp.eval.Tier;
import deckline.engine.lisp.value.Cell;
import deckline.engine.lisp.value.LispError;
import deckline.engine.lisp.value.Pair;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.MethodTooLargeException;

/**
 * One context's compiler. Hot code is compiled together with every function that it calls by name, on the assumption
 * that those names keep their functions. When one does not, all compiled code is discarded and that name is not trusted
 * again.
 */
public final class Compiler implements Tier {
    /** The threshold doubles after this many discards, so that a program cannot spend its time compiling. */
    private static final int DISCARDS_PER_DOUBLING = 8;

    private static final int MOST_DOUBLINGS = 16;

    /** An interpreted call takes twenty JVM frames, so recursion this deep is compiled before it fills the stack. */
    private static final int DEEP_RECURSION = 64;

    final Machine machine;
    final Entry primitives;
    private final Entry kernelForms;

    /** Counts discards. Code from an earlier epoch is stale. */
    int epoch;

    private final CodeCache cache;
    private final Set<Cell> unstable = Collections.newSetFromMap(new WeakHashMap<>());
    private final List<Closure> interpreting = new ArrayList<>();
    private int threshold;

    public Compiler(Machine machine, CodeCache cache) {
        this.machine = machine;
        this.cache = cache;
        this.threshold = cache.threshold();
        this.primitives = new PrimitiveEntry(machine);
        this.kernelForms = new KernelEntry(machine);
    }

    @Override
    public int threshold() {
        return interpreting.size() > DEEP_RECURSION ? 0 : threshold;
    }

    @Override
    public void entered(Closure function) {
        interpreting.add(function);
    }

    @Override
    public void left() {
        interpreting.remove(interpreting.size() - 1);
    }

    @Override
    public void compile(Closure function) {
        compileCallers(function);
        if (function.lambda.isInterpreted()) {
            compileAlone(function);
        }
    }

    @Override
    public @Nullable Loop compile(Pair loop, Binding env) {
        if (!interpreting.isEmpty()) {
            compileCallers(interpreting.get(interpreting.size() - 1));
        }
        return build(program -> program.ofLoop(loop, env));
    }

    @Override
    public void redefined(Cell cell) {
        unstable.add(cell);
        discardAll();
    }

    @Override
    public void discardAll() {
        epoch++;
        threshold = cache.threshold() << Math.min(epoch / DISCARDS_PER_DOUBLING, MOST_DOUBLINGS);
    }

    @Override
    public @Nullable Entry entryOf(Object callee, boolean harmlessArguments) {
        if (callee instanceof Closure closure && !closure.macro) {
            return closure.lambda.entry;
        }
        return entryOfBuiltIn(callee, harmlessArguments);
    }

    private @Nullable Entry entryOfBuiltIn(Object callee, boolean harmlessArguments) {
        if (callee instanceof Primitive primitive && !primitive.special) {
            return primitives;
        }
        boolean strict = callee instanceof Kernel kernel && KernelEntry.takesValues(kernel.op);
        return strict && harmlessArguments ? kernelForms : null;
    }

    void compileAlone(Closure function) {
        Unit unit = build(program -> program.ofFunction(function));
        if (unit != null) {
            function.lambda.entry = unit;
        }
    }

    /** Starts from the outermost caller that leads here by name, so that its callees are not compiled once a level. */
    private void compileCallers(Closure function) {
        Closure outermost = function;
        for (int i = interpreting.size() - 1; i >= 0; i--) {
            Closure caller = interpreting.get(i);
            if (!caller.equals(outermost) && !Mentions.names(caller, outermost)) {
                break;
            }
            outermost = caller;
        }
        if (outermost.lambda.isInterpreted()) {
            compileAlone(outermost);
        }
    }

    /** Gives null for code that is too large to compile, which the interpreter keeps. */
    private @Nullable Unit build(Consumer<Program> root) {
        try {
            Program program;
            do {
                program = new Program(machine, unstable);
                root.accept(program);
            } while (unstable.addAll(program.trustedButAssigned()));
            List<Variant> variants = new Inference().run(program.root());
            UnitWriter writer = new UnitWriter(variants, program.isOpen());
            byte[] bytecode = writer.write();
            Unit unit = cache.instantiate(bytecode, this, writer.constants());
            program.watchTrusted();
            writer.installDoors(unit);
            return unit;
        } catch (Program.TooLarge | MethodTooLargeException | ClassTooLargeException | LispError declined) {
            return null;
        }
    }
}
