package deckline.studio.window.keys;

import deckline.editors.kit.look.Action;
import deckline.preview.keys.Keyboard;
import deckline.preview.keys.Keymap;
import java.util.List;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;

/** A button for each thing that can be played, which takes the next key that is pressed. */
final class KeymapGrid<T> extends GridPane {
    private static final int ROWS = 8;

    private final Keyboard keyboard;
    private final ObjectProperty<Keymap<T>> keymap;
    private final ToggleGroup listening = new ToggleGroup();

    KeymapGrid(
            Keyboard keyboard,
            ObjectProperty<Keymap<T>> keymap,
            Keymap<T> standard,
            List<T> playable,
            Function<T, String> naming) {
        super(10, 6);
        this.keyboard = keyboard;
        this.keymap = keymap;
        setPadding(new Insets(12, 0, 0, 0));
        int columns = (playable.size() + ROWS - 1) / ROWS;
        for (int index = 0; index < playable.size(); index++) {
            Label name = new Label(naming.apply(playable.get(index)));
            ToggleButton button = button(playable.get(index));
            button.setId("remap-" + name.getText());
            button.setPrefWidth(780.0 / columns - 76);
            name.setLabelFor(button);
            name.setMinWidth(64);
            name.setAlignment(Pos.CENTER_RIGHT);
            addRow(index % ROWS, name, button);
        }
        add(
                Action.of("Restore the standard keys", () -> keymap.set(standard))
                        .when(keymap.map(now -> !now.equals(standard)))
                        .button(),
                1,
                ROWS,
                REMAINING,
                1);
    }

    private ToggleButton button(T played) {
        ToggleButton button = new ToggleButton();
        button.setToggleGroup(listening);
        button.setMnemonicParsing(false);
        button.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> button.isSelected() ? "Press a key…" : describe(keyboard.labels(keymap.get(), played)),
                        keymap,
                        keyboard.layout(),
                        button.selectedProperty()));
        button.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            KeyCode position = keyboard.position(event);
            if (button.isSelected() && !position.isModifierKey()) {
                event.consume();
                button.setSelected(false);
                // These stay the studio's, so that the keyboard can always leave the deck.
                if (!List.of(KeyCode.ESCAPE, KeyCode.TAB, KeyCode.UNDEFINED).contains(position)
                        && !position.isFunctionKey()) {
                    keymap.set(keymap.get().with(position, played));
                }
            }
        });
        return button;
    }

    private static String describe(List<String> labels) {
        return labels.isEmpty() ? "None" : String.join(", ", labels);
    }
}
