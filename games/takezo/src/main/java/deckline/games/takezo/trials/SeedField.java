package deckline.games.takezo.trials;

import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;

/** A field that takes only a seed's digits. */
final class SeedField extends TextField {
    SeedField(String id) {
        super("1");
        setId(id);
        setPrefColumnCount(4);
        setPromptText("0");
        setTextFormatter(
                new TextFormatter<>(change -> change.getControlNewText().matches("[0-9]{0,9}") ? change : null));
    }

    int seed() {
        return getText().isEmpty() ? 0 : Integer.parseInt(getText());
    }
}
