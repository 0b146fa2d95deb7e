package deckline.exporters.budget;

import deckline.engine.deck.Deck;
import deckline.engine.deck.Input;
import deckline.engine.symbols.SymbolTable;
import java.util.function.BiConsumer;

/** Presses a deck's keys for a tour, and has each one's cost noted. */
public final class Tourist {
    private final Deck deck;
    private final SymbolTable symbols;
    private final BiConsumer<Effort, Input> player;

    Tourist(Deck deck, SymbolTable symbols, BiConsumer<Effort, Input> player) {
        this.deck = deck;
        this.symbols = symbols;
        this.player = player;
    }

    /** Plays a key list, each key of which is held to the given effort. */
    public void play(Effort effort, String keys) {
        Input.parse(keys).forEach(input -> play(effort, input));
    }

    public void play(Effort effort, Input input) {
        player.accept(effort, input);
    }

    /** For looking at. A key sent straight to it is not counted. */
    public Deck deck() {
        return deck;
    }

    public SymbolTable symbols() {
        return symbols;
    }

    /** A state blob of the running cart, by its source name. */
    public byte[] blob(String name) {
        return (byte[]) deck.lisp().global(symbols.global(name));
    }
}
