package deckline.engine.lisp.fast;

import deckline.engine.lisp.eval.Binding;
import deckline.engine.lisp.eval.Closure;
import deckline.engine.lisp.eval.Machine;
import deckline.engine.lisp.value.Cell;
import deckline.engine.lisp.value.Pair;
import deckline.engine.lisp.value.Symbol;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A root, and the functions that it reaches by name. */
final class Program {
    private static final int MOST_PAIRS = 1 << 17;

    /** Beyond this, calls are left dynamic, to bound the class and the analyser's own recursion. */
    private static final int MOST_NESTED_ROUTINES = 40;

    /** The code is circular or enormous. */
    static final class TooLarge extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    final Machine machine;
    private final Set<Cell> unstable;
    private final Map<Closure, Routine> routines = new HashMap<>();
    private final Deque<Routine> analysing = new ArrayDeque<>();
    private final Set<Cell> trusted = new HashSet<>();
    private final Set<Cell> assigned = new HashSet<>();
    private @Nullable Routine root;
    private boolean open;
    private int pairs;

    Program(Machine machine, Set<Cell> unstable) {
        this.machine = machine;
        this.unstable = unstable;
    }

    void ofFunction(Closure function) {
        root = analyse(function, !function.lambda.hasOneClosure());
    }

    void ofLoop(Pair loop, Binding env) {
        Routine routine = new Routine(null, env, true);
        routine.body = new Analyser(this, routine).loop(loop);
        root = routine;
    }

    Routine root() {
        return Objects.requireNonNull(root);
    }

    /** The function that a variable holds, if calls to it can be direct. */
    @Nullable
    Routine callee(Cell name, Closure function) {
        boolean standard = name instanceof Symbol symbol && symbol.standard;
        if (unstable.contains(name) || analysing.size() > MOST_NESTED_ROUTINES) {
            return null;
        }
        Routine routine = routines.get(function);
        if (routine == null) {
            routine = analyse(function, false);
        }
        routine.recursive |= analysing.contains(routine);
        if (standard) {
            return routine;
        }
        if (routine.name != null && !routine.name.equals(name)) {
            return null;
        }
        routine.name = name;
        trusted.add(name);
        return routine;
    }

    void assigns(Cell cell) {
        assigned.add(cell);
    }

    /** Notes a call to code outside the unit, which might redefine anything. */
    void open() {
        open = true;
    }

    boolean isOpen() {
        return open;
    }

    Set<Cell> trustedButAssigned() {
        Set<Cell> both = new HashSet<>(trusted);
        both.retainAll(assigned);
        return both;
    }

    void watchTrusted() {
        for (Cell cell : trusted) {
            cell.watched = true;
        }
    }

    Pair claim(Pair pair) {
        if (++pairs > MOST_PAIRS) {
            throw new TooLarge();
        }
        pair.code = true;
        return pair;
    }

    private Routine analyse(Closure function, boolean shared) {
        Routine routine = new Routine(function, function.env, shared);
        if (!shared) {
            routines.put(function, routine);
        }
        analysing.push(routine);
        new Analyser(this, routine).function(function.lambda);
        analysing.pop();
        return routine;
    }
}
