package deckline.engine.lisp.eval;

import deckline.engine.lisp.value.Container;
import deckline.engine.lisp.value.Nil;
import deckline.engine.lisp.value.Num;
import deckline.engine.lisp.value.Pair;
import deckline.engine.lisp.value.Symbol;
import deckline.engine.lisp.value.Value;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Samples the objects that a loaded program holds besides its code: its variables, the values that it is working on,
 * and the names that it has made. Unlike the arena's peak, this does not depend on which code happens to be loaded.
 */
public final class WorkingRoom {
    /** Allocations between samples, and so the most by which a handler's true peak can be missed early in it. */
    private static final int GAP = 200;

    /** A long handler repeats itself, so after each run of this many samples the gap doubles. */
    private static final int SAMPLES_A_GAP = 24;

    private static final int MOST_DOUBLINGS = 7;

    private final List<Symbol> variables;

    /** What the firmware holds, such as the handlers of keys. */
    private final List<Object> pinned;

    private final @Nullable Symbol exempt;
    private final @Nullable Symbol borrowed;
    private Set<Object> loaded = identities();
    private Set<Object> seen = identities();
    private final Deque<Object> pending = new ArrayDeque<>();
    private final int atFirst;
    private int samples;
    private int peak;
    private int beneathExempt;
    private int unborrowed;

    /** How far the last sample was from making either peak higher. */
    private int leeway;

    private int names;
    private int slots;

    WorkingRoom(
            List<Symbol> all,
            List<Symbol> variables,
            List<Object> pinned,
            @Nullable Symbol exempt,
            @Nullable Symbol borrowed) {
        this.pinned = pinned;
        this.variables = variables;
        this.exempt = exempt;
        this.borrowed = borrowed;
        // What the other globals lead to is code and packed data, which is not counted however it is reached.
        // Code may hold a variable's vector too, but what is put in that is working room.
        List<Object> vectors = variables.stream()
                .map(Symbol::peek)
                .filter(Container.class::isInstance)
                .toList();
        seen.addAll(vectors);
        all.stream()
                .filter(symbol -> !symbol.standard && !variables.contains(symbol))
                .forEach(symbol -> meet(symbol.peek()));
        drain();
        vectors.forEach(seen::remove);
        loaded = seen;
        seen = identities();
        atFirst = count(new Object[0], 0);
    }

    /** The most objects seen so far. Call it between handlers. */
    public int peak() {
        sample(new Object[0], 0, 0);
        samples = 0;
        return peak + names;
    }

    /** The most seen so far, less what was borrowed at the time. */
    public int peakUnborrowed() {
        return unborrowed + names;
    }

    /** The most that were held as exempt work began, in a {@code try}. */
    public int peakBeneathExempt() {
        return beneathExempt + names;
    }

    /** The most root-stack slots in use where paged code was entered, up to the last reading of the meters. */
    public int slots() {
        return slots;
    }

    void reached(int sp) {
        slots = sp;
    }

    void named(int objects) {
        names += isExempt() ? 0 : objects;
    }

    void sample(@Nullable Object[] roots, int sp, int unrooted) {
        if (!isExempt()) {
            int held = held(roots, sp) + unrooted;
            int own = held - (borrowed != null && borrowed.peek() instanceof Num objects ? (int) objects.value : 0);
            peak = Math.max(peak, held);
            unborrowed = Math.max(unborrowed, own);
            leeway = Math.min(peak - held, unborrowed - own);
            samples++;
        }
    }

    void trying(@Nullable Object[] roots, int sp) {
        if (isExempt()) {
            beneathExempt = Math.max(beneathExempt, held(roots, sp));
        }
    }

    /** The allocations that may pass before the next sample. Fewer than would lead back to the peak cannot pass it. */
    int gap() {
        return leeway + (GAP << Math.min(MOST_DOUBLINGS, samples / SAMPLES_A_GAP));
    }

    /** On the deck, a slot may hold one number or pair that was never made here. */
    private int held(@Nullable Object[] roots, int sp) {
        return count(roots, sp) + sp - atFirst;
    }

    private static Set<Object> identities() {
        return Collections.newSetFromMap(new IdentityHashMap<>());
    }

    private boolean isExempt() {
        return exempt != null && exempt.peek() != Nil.NIL;
    }

    private int count(@Nullable Object[] roots, int sp) {
        variables.forEach(variable -> meet(variable.peek()));
        pinned.forEach(this::meet);
        for (int slot = 0; slot < sp; slot++) {
            meet(roots[slot]);
        }
        int objects = drain();
        seen.clear();
        return objects;
    }

    private int drain() {
        int objects = 0;
        for (Object next = pending.poll(); next != null; next = pending.poll()) {
            objects += open(next);
        }
        return objects;
    }

    /** Returns a value's own objects. A function's body is code, and is not followed. */
    private int open(Object value) {
        if (value instanceof Pair pair) {
            meet(pair.car);
            meet(pair.cdr);
        } else if (value instanceof Closure closure) {
            meet(closure.env);
            return 2;
        } else if (value instanceof Binding binding) {
            meet(binding.outer);
            meet(binding.peek());
            return 2;
        } else if (value instanceof Container container) {
            for (Object item : container.contents()) {
                meet(item);
            }
        }
        return value instanceof String text ? Census.stringObjects(text.length()) : 1;
    }

    private void meet(@Nullable Object value) {
        boolean free = value == Nil.NIL
                || value == Binding.NONE
                || value instanceof Symbol
                || (value instanceof Pair pair && (pair.code || pair.socket))
                || (value instanceof Value whole && whole.mark == Census.PERMANENT);
        if (value != null && !free && !loaded.contains(value) && seen.add(value)) {
            pending.add(value);
        }
    }
}
