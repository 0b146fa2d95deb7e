package deckline.engine.symbols;

/** A line of a game's Lisp source, and the definition that it belongs to. */
public record Place(String file, int line, String function) {
    @Override
    public String toString() {
        return function + " (" + file + ":" + line + ")";
    }
}
