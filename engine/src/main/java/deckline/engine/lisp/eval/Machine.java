package deckline.engine.lisp.eval;

import deckline.engine.form.Origin;
import deckline.engine.lisp.value.Cell;
import deckline.engine.lisp.value.LispError;
import deckline.engine.lisp.value.Nil;
import deckline.engine.lisp.value.Num;
import deckline.engine.lisp.value.Pair;
import deckline.engine.lisp.value.Symbol;
import deckline.engine.lisp.value.Value;
import deckline.engine.random.SplitMix;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The state of one context: its symbols, its accounts, and the ways into its evaluator. */
public final class Machine extends Arena {
    private static final int EVALS_BETWEEN_POLLS = 1 << 16;
    /** Those of a call with one argument, or of a loop that changes anything. */
    private static final int FEWEST_EVALS_A_TURN = 3;

    private static final int MOST_NESTED_TRIES = 31;
    private static final int LONGEST_ERROR = 255;

    /** The symbol {@code t}. */
    public final Symbol truth;

    final @Nullable Tier tier;

    /** The evals and steps since the last poll, as {@link #tally(int, int)} packs them. */
    long tally;

    int codeVersion;
    int expansions;

    /** The deck has one look-ahead character for all its readers. */
    char lookahead;

    @Nullable
    Profile profile;

    /** What each {@link Socket} was last given. */
    final Map<Pair, Origin> built = new WeakHashMap<>();

    private final Map<String, Symbol> symbols = new LinkedHashMap<>();
    private final Consumer<Symbol> library;
    private Consumer<String> output = text -> {};
    private Work atReset = Work.NONE;
    private long evals;
    private long steps;
    private long bytesRead;
    private long numbersPrinted;
    private long lastAllowedEval;
    private int evalsUntilPoll;
    private final boolean bounded = limits.evalsPerCall() != Long.MAX_VALUE;
    private long turnsLeft;
    private int entries;
    private int tries;
    private volatile boolean cancelled;

    /** The deck's state before any seed is the generator's increment. */
    private SplitMix random = new SplitMix(SplitMix.GAMMA);

    /**
     * Opens a context.
     *
     * @param library makes what gives each standard name its value, when the name is first used
     * @param tier makes the compiler, if there is to be one
     */
    public Machine(Limits limits, Function<Machine, Consumer<Symbol>> library, @Nullable Function<Machine, Tier> tier) {
        super(limits, tier != null);
        this.truth = new Symbol("t");
        symbols.put(truth.name, truth);
        standardize(truth, truth);
        this.library = library.apply(this);
        this.tier = tier == null ? null : tier.apply(this);
    }

    /** The symbol of this name, without charge. */
    public Symbol intern(String name) {
        Symbol symbol = symbols.get(name);
        if (symbol == null) {
            symbol = new Symbol(name);
            symbols.put(name, symbol);
            enrol(symbol);
            library.accept(symbol);
        }
        return symbol;
    }

    /** The symbol of this name, paid for by the running primitive if it is new. */
    public Symbol symbol(String name) {
        Symbol symbol = intern(name);
        symbolList.search(symbol);
        if (!symbol.paid) {
            pay(symbol, top, top + symbol.slotsToIntern());
        }
        return symbol;
    }

    public List<Symbol> symbols() {
        return List.copyOf(symbols.values());
    }

    /** Makes a name part of the language. */
    public static void standardize(Symbol symbol, Object value) {
        symbol.set(value);
        symbol.bound = true;
        symbol.standard = true;
        symbol.paid = true;
        if (value instanceof Value object) {
            object.mark = Census.PERMANENT;
        }
    }

    public static void checkAssignable(Cell cell) {
        if (cell instanceof Symbol symbol && symbol.standard) {
            throw new LispError("cannot rebind load-bearing primitive: " + symbol.name);
        }
    }

    public void assign(Cell cell, Object value) {
        if (cell.watched) {
            noticeWrite(cell);
        }
        cell.set(value);
    }

    public void noticeWrite(Cell cell) {
        cell.watched = false;
        census.noticeWrite(cell);
        if (cell instanceof Symbol symbol && !symbol.bound) {
            symbol.bound = true;
        } else if (tier != null) {
            tier.redefined(cell);
        }
    }

    /** To be called before a pair is changed. */
    public void noticeChange(Pair pair) {
        census.noticeChange(pair);
        if (pair.code) {
            codeVersion++;
            if (tier != null) {
                tier.discardAll();
            }
        }
    }

    /** What the program has bound. */
    public Map<Symbol, Object> globals() {
        Map<Symbol, Object> globals = new HashMap<>();
        for (Symbol symbol : symbols.values()) {
            if (symbol.bound && !symbol.standard) {
                globals.put(symbol, symbol.get());
            }
        }
        return globals;
    }

    /** Leaves the program with only these globals, and nothing pinned. */
    @SuppressWarnings("ReferenceEquality") // As `is` compares functions.
    public void rewind(Map<Symbol, Object> kept) {
        globals().forEach((symbol, value) -> {
            Object earlier = kept.get(symbol);
            if (earlier == null) {
                assign(symbol, Nil.NIL);
                symbol.bound = false;
                symbol.watched = true;
            } else if (earlier != value) {
                assign(symbol, earlier);
            }
        });
        lookahead = 0;
        unpinAll();
    }

    public Object bool(boolean value) {
        return value ? truth : Nil.NIL;
    }

    public void setSeed(int seed) {
        random = new SplitMix(seed);
    }

    public SplitMix random() {
        return random;
    }

    public void setOutput(Consumer<String> newOutput) {
        output = newOutput;
    }

    public void print(String text) {
        output.accept(text);
    }

    /** Evaluates a form, with {@link #top} slots in use. */
    public Object evaluate(Object form, Binding env) {
        int sp = top;
        try {
            return new Decoder(this, env).decode(form, false).value(this, env, sp);
        } finally {
            top = sp;
        }
    }

    /** Calls a function as the deck would evaluate a call whose arguments are constants. */
    public Object call(Object function, Object[] args) {
        if (tier != null && function instanceof Closure closure && !closure.macro) {
            return closure.lambda.entry.call(closure, args);
        }
        int sp = top;
        try {
            return Call.of(function, args).value(this, Binding.NONE, sp);
        } finally {
            top = sp;
        }
    }

    /** How to call a function without making a form of the call. Null if that form is needed, as it is by the meters. */
    public @Nullable Entry shortcut(Object function) {
        return tier == null ? null : tier.entryOf(function, true);
    }

    /** Expands a macro call once, leaving the call as it is. */
    public Object expand(Closure macro, Pair call) {
        int sp = top;
        try {
            return macro.lambda.expand(macro, call.cdr, sp);
        } finally {
            top = sp;
        }
    }

    /** Counts an eval that a primitive makes without the evaluator. */
    public void countEval() {
        tally++;
    }

    /** Counts the copying of a value's text out of the arena, which a primitive does this many times. */
    public void countText(Object value, String text, int copies) {
        if (value instanceof Num) {
            numbersPrinted += copies;
        } else {
            bytesRead += (long) copies * text.length();
        }
    }

    /** Counts the bytes of strings that a primitive makes without {@link #string}. */
    public void countWritten(int bytes) {
        bytesWritten += bytes;
    }

    /** Evals and steps in one number, so that a node counts both with one addition. */
    static long tally(int evals, int steps) {
        return ((long) steps << Integer.SIZE) + evals;
    }

    /** Calls a function with no arguments, giving {@code (:error . message)} if it raises. */
    public Object attempt(Object function) {
        if (tries == MOST_NESTED_TRIES) {
            throw new LispError("try: nesting too deep");
        }
        int sp = top;
        String message;
        if (tries++ == 0) {
            noticeTry();
        }
        try {
            charge(1, 1);
            Pair form = new Pair(function, Nil.NIL);
            push(form);
            Entry entry = shortcut(function);
            return entry == null ? evaluate(form, Binding.NONE) : entry.call0(function);
        } catch (LispError error) {
            if (error.kind() != LispError.Kind.RAISED) {
                throw error;
            }
            message = error.getMessage();
        } catch (StackOverflowError tooDeep) {
            message = STACK_OVERFLOW;
        } finally {
            tries--;
            top = sp;
        }
        String text = string(message.substring(0, Math.min(message.length(), LONGEST_ERROR)));
        push(text);
        charge(1, 1);
        return new Pair(symbol(":error"), text);
    }

    /** Starts a load or call from Java. A nested one shares the outermost one's evals. */
    public void enter() {
        if (entries++ == 0) {
            settleTally();
            turnsLeft = limits.evalsPerCall() / FEWEST_EVALS_A_TURN;
            lastAllowedEval = evals + Math.min(limits.evalsPerCall(), Long.MAX_VALUE - evals);
            evalsUntilPoll = 0;
        }
    }

    public void leave() {
        entries--;
    }

    /** Called wherever a program can repeat. */
    public void poll() {
        if ((int) tally >= evalsUntilPoll) {
            checkBudget();
        }
    }

    private void checkBudget() {
        settleTally();
        evalsUntilPoll = 0;
        checkCancelled();
        if (evals > lastAllowedEval) {
            throw outOfEvals();
        }
        evalsUntilPoll = (int) Math.min(EVALS_BETWEEN_POLLS, lastAllowedEval - evals);
    }

    private void settleTally() {
        evals = count(Work.Kind.EVAL);
        steps = count(Work.Kind.STEP);
        tally = 0;
    }

    private void checkCancelled() {
        if (cancelled) {
            throw new LispError(LispError.Kind.CANCELLED, "cancelled");
        }
    }

    /** Compiled code counts no evals, so it calls this at each turn of a loop and each recursive call. */
    public void turn() {
        checkCancelled();
        if (bounded && --turnsLeft < 0) {
            throw outOfEvals();
        }
    }

    private static LispError outOfEvals() {
        return new LispError(LispError.Kind.OUT_OF_EVALS, "instruction budget exceeded");
    }

    public void cancel() {
        cancelled = true;
    }

    /** How much of one kind of work has been done since the context opened. */
    long count(Work.Kind kind) {
        return switch (kind) {
            case EVAL -> evals + (int) tally;
            case STEP -> steps + (tally >>> Integer.SIZE);
            case ALLOCATION -> churn.allocated(freeObjects);
            case COLLECTION -> churn.visited(freeObjects);
            case SYMBOL -> symbolList.compared;
            case BYTE_READ -> bytesRead;
            case BYTE_WRITTEN -> bytesWritten;
            case NUMBER -> numbersPrinted;
        };
    }

    public long evals() {
        return count(Work.Kind.EVAL) - atReset.evals();
    }

    public Meters meters() {
        return read(Work.of(this::count).minus(atReset));
    }

    public void resetMeters() {
        atReset = Work.of(this::count);
        resetPeaks();
    }

    public void startProfile() {
        profile = new Profile(this);
    }

    public Map<Origin, Share> endProfile() {
        Map<Origin, Share> shares = profile == null ? Map.of() : profile.byFunction();
        profile = null;
        return shares;
    }
}
