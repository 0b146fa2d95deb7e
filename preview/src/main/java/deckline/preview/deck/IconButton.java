package deckline.preview.deck;

import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** A small flat button whose words are its tooltip and its accessible name. */
final class IconButton extends Button {
    private final FontIcon icon = new FontIcon();
    private final Tooltip tooltip = new Tooltip();

    IconButton(String id, Ikon picture, String words, Runnable action) {
        setId(id);
        getStyleClass().addAll("flat", "button-icon", "deck-button");
        setGraphic(icon);
        setTooltip(tooltip);
        setMinWidth(USE_PREF_SIZE);
        setOnAction(event -> action.run());
        show(picture, words);
    }

    void show(Ikon picture, String words) {
        icon.setIconCode(picture);
        tooltip.setText(words);
        setAccessibleText(words);
    }
}
