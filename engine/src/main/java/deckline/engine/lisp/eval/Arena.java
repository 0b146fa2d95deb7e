package deckline.engine.lisp.eval;

import deckline.engine.lisp.value.LispError;
import deckline.engine.lisp.value.Nil;
import deckline.engine.lisp.value.Num;
import deckline.engine.lisp.value.Pair;
import deckline.engine.lisp.value.Symbol;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The deck's memory, as accounts: the JVM holds the objects. Allocations are counted, and when the deck would collect,
 * a census finds what would survive.
 *
 * <p>Evaluation passes down {@code sp}, the number of root-stack slots in use. Every slot below it has been written: with
 * a value that the deck would keep alive, or with null for a lone number or pair.
 */
public abstract class Arena {
    public static final String STACK_OVERFLOW = "gc stack overflow";
    public static final String OUT_OF_MEMORY = "out of memory";

    /** A slot may be written just before the check that it exists. */
    private static final int SPARE_SLOTS = 4;

    private static final int FIRST_SLOTS = 256;

    /** How far a quick census may overstate the peak. */
    private static final int PEAK_TOLERANCE = 24;

    /** With more new objects than this, a full census pays for itself. */
    private static final int MOST_UNSETTLED = 256;

    final Limits limits;
    final Census census;
    final Churn churn;
    final SymbolList symbolList;
    private final List<Symbol> symbols = new ArrayList<>();
    private final List<Object> pinned = new ArrayList<>();
    private @Nullable Object[] roots = new Object[FIRST_SLOTS + SPARE_SLOTS];
    private int symbolObjects;

    /** Those of the symbols' objects that the published Core already has. */
    private int knownObjects;

    int freeObjects;
    long bytesWritten;
    private long freeStorage;
    private int peakObjects;
    private int exactPeak;
    private long peakStorage;
    int peakStack;

    /** Above 0 while a pager builds code, which is not working room. */
    int loading;

    /** The most slots in use at any place where a pager might have had to. */
    int deepestSocket;

    private @Nullable WorkingRoom working;

    /** Allocation pauses when fewer objects than this are free: to collect, or to sample the working room. */
    private int nextStop;

    /** The slots in use while a primitive runs. */
    public int top;

    Arena(Limits limits, boolean compiles) {
        this.census = new Census(!compiles);
        this.limits = limits;
        this.churn = new Churn(limits);
        this.symbolList = new SymbolList(limits);
        this.freeObjects = limits.objects();
        this.freeStorage = limits.storageBytes();
    }

    /** Notes that this many slots are in use. */
    public final void reach(int sp) {
        if (sp > peakStack) {
            deepen(sp);
        }
    }

    final void hold(int slot, Object value) {
        // A loop mostly holds the same things again, and the test is cheaper than the JVM's store.
        if (roots[slot] != value) {
            roots[slot] = value;
        }
    }

    final void blank(int slot) {
        roots[slot] = null;
    }

    /** Pays for new objects that no root leads to yet, which leave {@code end} slots in use. */
    final void allocate(int objects, int sp, int end) {
        reach(end);
        freeObjects -= objects;
        if (freeObjects < nextStop) {
            stop(sp, objects + end - sp);
        }
    }

    /** Pays for what a primitive made, during which it held this many more slots. */
    public final void charge(int objects, int slots) {
        allocate(objects, top, top + slots);
    }

    /** Roots a primitive's value in the next slot. */
    public final void push(Object value) {
        reach(top + 1);
        roots[top++] = value;
    }

    public final Num number(double value) {
        charge(1, 1);
        return new Num((float) value);
    }

    /** A new string. The copy gives it an identity of its own for the census, and shares the bytes. */
    public final String string(String text) {
        int objects = Census.stringObjects(text.length());
        charge(objects, Math.min(objects, 2));
        bytesWritten += text.length();
        return new String(text);
    }

    public static int objectsOf(String text) {
        return Census.stringObjects(text.length());
    }

    /** What a new symbol takes. */
    public static int objectsOfName(String name) {
        return 3 + objectsOf(name);
    }

    /** Pays for storage outside the arena, before the named primitive makes it. */
    public final void reserve(long bytes, String primitive) {
        if (bytes > freeStorage) {
            collect(top, 0);
            if (bytes > freeStorage) {
                throw new LispError(primitive + ": " + OUT_OF_MEMORY);
            }
            peakStorage = Math.max(peakStorage, census.storage + bytes);
        }
        freeStorage -= bytes;
    }

    /** Makes a new symbol's global a root. */
    final void enrol(Symbol symbol) {
        symbols.add(symbol);
    }

    /** Pays for a symbol, which is never freed. */
    final void pay(Symbol symbol, int sp, int end) {
        int objects = objectsOfName(symbol.name);
        allocate(objects, sp, end);
        symbol.paid = true;
        symbolObjects += objects;
        if (working != null) {
            working.named(objects);
        }
        knownObjects += symbol.known ? objects : 0;
        symbolList.add(symbol);
    }

    /** Unsets every global of the program's, without allocating. */
    @SuppressWarnings("ForEachIterable")
    public final void dropGlobals() {
        for (int i = 0; i < symbols.size(); i++) {
            if (!symbols.get(i).standard) {
                symbols.get(i).set(Nil.NIL);
            }
        }
        Arrays.fill(roots, null);
    }

    public final void pin(Object value) {
        pinned.add(value);
    }

    public final void unpin(Object value) {
        for (int i = pinned.size() - 1; i >= 0; i--) {
            if (pinned.get(i) == value) {
                pinned.remove(i);
                return;
            }
        }
    }

    final void unpinAll() {
        pinned.clear();
    }

    /** Takes a census, which leaves the time of the deck's next collection as it was. */
    final Meters read(Work work) {
        int live = countAll(top, 0);
        if (working != null) {
            working.reached(deepestSocket);
        }
        return new Meters(work, peakStack, live, peakObjects, census.storage, peakStorage);
    }

    final void resetPeaks() {
        peakStack = 0;

        peakObjects = 0;
        exactPeak = 0;
        peakStorage = 0;
    }

    private void deepen(int sp) {
        if (sp > limits.stackSlots()) {
            peakStack = limits.stackSlots();
            throw new LispError(STACK_OVERFLOW);
        }
        peakStack = sp;
        if (sp + SPARE_SLOTS > roots.length) {
            roots = Arrays.copyOf(roots, sp * 2);
        }
    }

    /** Starts to sample what the program holds from now on in these globals and on its stack, except while another is true. */
    public final WorkingRoom watch(List<Symbol> variables, @Nullable Symbol exempt, @Nullable Symbol borrowed) {
        working = new WorkingRoom(symbols, variables, pinned, exempt, borrowed);
        nextStop = freeObjects;
        return working;
    }

    /** A {@code try} is about to run. */
    final void noticeTry() {
        if (working != null) {
            working.trying(roots, top);
        }
    }

    private void stop(int sp, int unrooted) {
        if (freeObjects < 0) {
            makeRoom(sp, unrooted);
        }
        if (working != null) {
            if (loading == 0) {
                working.sample(roots, sp, unrooted);
            }
            nextStop = Math.max(0, freeObjects - working.gap());
        }
    }

    private void makeRoom(int sp, int unrooted) {
        if (collectQuickly(sp, unrooted)) {
            return;
        }
        collect(sp, unrooted);
        if (freeObjects < 0) {
            leaveFree(0, sp);
            throw new LispError(OUT_OF_MEMORY);
        }
    }

    /** A quick count can be too high, so it is used only when it decides nothing: no failure, and no real peak. */
    private boolean collectQuickly(int sp, int unrooted) {
        if (!census.isSettled()) {
            return false;
        }
        census.startQuick();
        pinned.forEach(census::count);
        if (census.unsettled() > MOST_UNSETTLED) {
            return false;
        }
        int live = countStack(sp) + unrooted;
        if (live > Math.min(limits.objects(), exactPeak + PEAK_TOLERANCE)) {
            return false;
        }
        peakObjects = Math.max(peakObjects, live);
        leaveFree(limits.objects() - live, sp);
        return true;
    }

    private void collect(int sp, int unrooted) {
        leaveFree(limits.objects() - countAll(sp, unrooted), sp);
        freeStorage = limits.storageBytes() - census.storage;
        // Stores into a young array skip the slow half of the JVM's write barrier.
        roots = roots.clone();
    }

    /** The accounts give every slot an object, to be safe. About half have none on the deck. */
    private void leaveFree(int objects, int sp) {
        churn.collected(freeObjects, objects, knownObjects + sp / 2);
        freeObjects = objects;
        nextStop = working == null ? 0 : Math.max(0, objects - working.gap());
    }

    private int countAll(int sp, int unrooted) {
        List<Pair> functions = new ArrayList<>();
        for (Symbol symbol : symbols) {
            if (!symbol.standard && symbol.peek() instanceof Closure function && function.mark != Census.PERMANENT) {
                functions.add(function.lambda.source);
            }
        }
        census.startFull(functions);
        for (Symbol symbol : symbols) {
            if (!symbol.standard) {
                census.countGlobal(symbol);
            }
        }
        pinned.forEach(census::count);
        census.settle();
        int live = countStack(sp) + unrooted;
        exactPeak = Math.max(exactPeak, Math.min(live, limits.objects()));
        peakObjects = Math.max(peakObjects, exactPeak);
        peakStorage = Math.max(peakStorage, census.storage);
        return live;
    }

    private int countStack(int sp) {
        for (int slot = 0; slot < sp; slot++) {
            Object value = roots[slot];
            if (value != null) {
                census.count(value);
            }
        }
        // On the deck, a slot may hold one number or pair that was never made here.
        return census.objects + symbolObjects + sp;
    }
}
