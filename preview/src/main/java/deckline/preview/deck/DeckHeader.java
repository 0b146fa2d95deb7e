package deckline.preview.deck;

import deckline.engine.deck.Input;
import deckline.preview.session.CartImage;
import deckline.preview.session.DeckSession;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.feather.Feather;

/** Names the cart, and restarts or swaps the cart. */
final class DeckHeader extends HBox {
    DeckHeader(DeckSession session) {
        getStyleClass().add("deck-row");
        Label title = new Label();
        title.getStyleClass().add("deck-title");
        title.textProperty().bind(session.cartProperty().map(CartImage::title).orElse("Deck"));
        title.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(title, Priority.ALWAYS);

        IconButton restart = new IconButton("deck-restart", Feather.ROTATE_CCW, "Restart the cart", session::restart);
        IconButton swap = new IconButton(
                "deck-swap", Feather.REPEAT, "Pull the cart and put it back", () -> session.send(Input.Event.SWAP));
        restart.disableProperty().bind(session.cartProperty().isNull());
        swap.disableProperty().bind(restart.disableProperty());
        getChildren().addAll(title, restart, swap);
    }
}
