package deckline.engine.probe;

import deckline.engine.deck.Deck;
import deckline.engine.form.Form;
import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.value.Nil;
import deckline.engine.lisp.value.Values;
import deckline.engine.symbols.SymbolTable;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Spares a replay the opponent's thinking. A cart lists its opponent's moves during a key in {@code *replied*}, and
 * plays those that it finds in {@code *reuse*}, while they are legal, instead of searching.
 */
public final class Replies {
    private final Deck deck;
    private final @Nullable String replied;
    private final @Nullable String reuse;

    public Replies(Deck deck, SymbolTable symbols) {
        this.deck = deck;
        replied = symbols.globals().get("*replied*");
        reuse = symbols.globals().get("*reuse*");
    }

    /** The opponent's moves during the last key, if the cart has an opponent. */
    public Optional<Form> made() {
        return Optional.ofNullable(replied).map(name -> Lisp.form(deck.lisp().global(name)));
    }

    /** Offers recorded moves for the next key. */
    public void offer(Form moves) {
        if (reuse != null) {
            deck.lisp().setGlobal(reuse, moves);
        }
    }

    /** Takes back the offered moves that were not played, and says whether there were any. */
    public boolean withdraw() {
        if (reuse == null || !Values.isTrue(deck.lisp().global(reuse))) {
            return false;
        }
        deck.lisp().setGlobal(reuse, Nil.NIL);
        return true;
    }
}
