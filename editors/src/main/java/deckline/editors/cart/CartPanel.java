package deckline.editors.cart;

import deckline.content.cart.Cart;
import deckline.editors.kit.EditorContext;
import deckline.editors.kit.Panel;
import java.util.Optional;

/** Adds a panel beneath the cart editor. Register it with {@code @AutoService(CartPanel.class)}. */
public interface CartPanel {
    /** Asked once, as an editor opens. Empty if the panel has nothing to say about this cart. */
    Optional<Panel> panel(EditorContext<Cart> context);
}
