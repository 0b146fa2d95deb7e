package deckline.engine.lisp.value;

/** A name interned in one context, and the cell of its global value. */
public final class Symbol extends Cell {
    public final String name;

    public boolean bound;

    /** Whether the global is part of the language, and cannot be rebound. */
    public boolean standard;

    /** Whether the arena already accounts for this symbol. */
    public boolean paid;

    /** Whether the deck has interned this name before any program runs. */
    public boolean known;

    /** Whether any code binds this name locally. Until some does, a look-up can skip the environment. */
    public boolean local;

    /** Its place among the symbols that the program has made, from 1, or else 0. */
    public int rank;

    public Symbol(String name) {
        super(Nil.NIL);
        this.name = name;
        this.watched = true;
    }

    /** The root-stack slots that the deck takes to look this name up now: 4 if it has to make the symbol. */
    public int slotsToIntern() {
        return paid || known ? 0 : 4;
    }

    @Override
    public String typeName() {
        return "symbol";
    }

    @Override
    public String toString() {
        return name;
    }
}
