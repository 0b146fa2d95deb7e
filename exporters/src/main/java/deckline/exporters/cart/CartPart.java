package deckline.exporters.cart;

import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.engine.form.Form;
import deckline.engine.symbols.SymbolTable;
import deckline.linker.Data;
import java.util.List;
import java.util.Map;

/**
 * Something that goes into a cart: a game, its sound, its voice. Register one with {@code @AutoService}. Sources and
 * constants depend on the game alone, so that code is linked once and an edit only packs data.
 */
public interface CartPart {
    /** What the budget calls this part's data, such as "missions", "sound" or "grammar". */
    String subject();

    default boolean serves(Game game) {
        return true;
    }

    /** Lisp files to link, besides those that they include. */
    default List<String> sources(Game game) {
        return List.of();
    }

    /** Values that the source sees as if by {@code defconst}. */
    default Map<String, Form> constants(Game game) {
        return Map.of();
    }

    /**
     * Makes sure that a project's own Lisp still has the names that this part and its game's tools ask for.
     *
     * @throws BadInputException naming one that it lacks
     */
    default void verify(Game game, SymbolTable rules) {}

    /** The contents of each {@code defdata}. It runs on every edit, and may meet assets that break a game rule. */
    default Map<String, Data> data(Project project, Cart cart) {
        return Map.of();
    }

    /** The same, for a part that lays its data out by the fields and constants that the game's Lisp declares. */
    default Map<String, Data> data(Project project, Cart cart, SymbolTable symbols) {
        return data(project, cart);
    }

    /** What this part's library takes inside {@code if-room}, where the budget does not measure. */
    default List<Need> needs(Project project, Cart cart) {
        return List.of();
    }

    /** Forms that the cart evaluates as they stand, once everything else has loaded. */
    default List<Form> declarations(Project project, Cart cart) {
        return List.of();
    }
}
