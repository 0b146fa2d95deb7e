package deckline.editors.balance;

import com.google.auto.service.AutoService;
import deckline.content.cart.Cart;
import deckline.editors.cart.CartPanel;
import deckline.editors.kit.EditorContext;
import deckline.editors.kit.Panel;
import java.util.Optional;

/** Gives every cart its Difficulty tab. */
@AutoService(CartPanel.class)
public final class CurveCartPanel implements CartPanel {
    @Override
    public Optional<Panel> panel(EditorContext<Cart> context) {
        return Optional.of(new Panel("Difficulty", () -> new CurvePanel(context)));
    }
}
