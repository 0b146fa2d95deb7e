package deckline.engine.lisp.eval;

import deckline.engine.form.Origin;
import deckline.engine.form.Parser;
import deckline.engine.form.SyntaxError;
import deckline.engine.lisp.value.LispError;
import deckline.engine.lisp.value.Nil;
import deckline.engine.lisp.value.Num;
import deckline.engine.lisp.value.Pair;
import deckline.engine.lisp.value.Symbol;
import org.jspecify.annotations.Nullable;

/** Reads text into values, at the cost in objects and slots that the deck's reader has. */
public final class Reader implements Parser.Builder<Object> {
    private final Machine machine;
    private final Parser<Object> parser;
    private int sp;

    /** What the current datum has made so far. It is all live, so it is paid for at the end. */
    private int objects;

    public Reader(Machine machine, String name, String text) {
        this.machine = machine;
        this.parser = new Parser<>(name, text, this, Long.MAX_VALUE);
    }

    public void skipTo(int offset) {
        parser.skipTo(offset);
    }

    /** Whether another datum starts before that offset. */
    public boolean hasNextBefore(int offset) {
        return hasNext() && parser.origin().offset() < offset;
    }

    public boolean hasNext() {
        if (machine.lookahead > ' ') {
            parser.unread(machine.lookahead);
        }
        machine.lookahead = 0;
        return parser.hasNext();
    }

    /** Reads one datum and abandons the text. As on the deck, the delimiter after an atom goes to the next reader. */
    public Object first() {
        if (!hasNext()) {
            return Nil.NIL;
        }
        Object value = next().value();
        machine.lookahead = parser.lookahead();
        return value;
    }

    /** Reads a datum for a primitive, and returns it with the slots that it still holds. */
    public Datum next() {
        Origin start = parser.origin();
        sp = machine.top;
        objects = 0;
        try {
            Object value = parser.next();
            machine.charge(objects, 0);
            return new Datum(value, sp - machine.top, start);
        } catch (SyntaxError error) {
            throw new LispError(error.reason()).from(error.origin());
        } catch (LispError error) {
            throw error.within(start);
        }
    }

    /** Reads a top-level form. Reading must fit the stack, but the meter is for what evaluation holds. */
    public Datum nextTopLevel() {
        int peak = machine.peakStack;
        Datum datum = next();
        machine.peakStack = peak;
        return datum;
    }

    /** A value that was read, the slots that it holds, and where it starts. */
    public record Datum(Object value, int slots, Origin origin) {}

    @Override
    public Object number(float value) {
        make(1, 1);
        return new Num(value);
    }

    @Override
    public Object string(String text) {
        int size = Arena.objectsOf(text);
        machine.reach(sp + Math.min(size, 2));
        make(size, 1);
        machine.countWritten(text.length());
        return new String(text);
    }

    @Override
    public Object symbol(String name) {
        Symbol symbol = machine.intern(name);
        machine.symbolList.search(symbol);
        if (!symbol.paid) {
            make(0, symbol.slotsToIntern());
            machine.pay(symbol, machine.top, machine.top);
        }
        return symbol;
    }

    @Override
    public Object nil() {
        return Nil.NIL;
    }

    @Override
    public Parser.ListBuilder<Object> list(Origin origin) {
        make(0, 1);
        return new Items(origin, sp);
    }

    @Override
    public Object prefixed(String symbol, Object datum, Origin origin) {
        make(2, 2);
        return Pair.at(origin, symbol(symbol), new Pair(datum, Nil.NIL));
    }

    private void make(int count, int slots) {
        sp += slots;
        machine.reach(sp);
        objects += count;
        if (objects > machine.limits.objects()) {
            throw new LispError(Arena.OUT_OF_MEMORY);
        }
    }

    private final class Items implements Parser.ListBuilder<Object> {
        private final Origin origin;
        private final int base;
        private Object list = Nil.NIL;
        private @Nullable Pair last;

        Items(Origin origin, int base) {
            this.origin = origin;
            this.base = base;
        }

        @Override
        public void add(Object item) {
            make(1, 1);
            Pair pair = Pair.at(last == null ? origin : null, item, Nil.NIL);
            tail(pair);
            last = pair;
        }

        @Override
        public void tail(Object datum) {
            if (last == null) {
                list = datum;
            } else {
                last.cdr = datum;
            }
            sp = base;
        }

        @Override
        public Object finish() {
            return list;
        }
    }
}
