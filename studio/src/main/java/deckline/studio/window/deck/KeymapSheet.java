package deckline.studio.window.deck;

import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.engine.deck.Key;
import deckline.preview.keys.Keymap;
import deckline.studio.window.frame.Sheet;
import deckline.studio.window.settings.Settings;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import javafx.stage.Window;

/** Chooses which of the computer's keys press which of the deck's. */
final class KeymapSheet {
    private static final String SETTING = "deck.keys";
    private static final int ROWS = 8;

    private final ObjectProperty<Keymap> draft;
    private final ToggleGroup listening = new ToggleGroup();

    private KeymapSheet(Keymap start) {
        draft = new SimpleObjectProperty<>(start);
    }

    static Keymap remembered(Settings settings) {
        Map<KeyCode, Key> bindings = new HashMap<>();
        for (String line : settings.list(SETTING)) {
            String[] sides = line.split("=", 2);
            Arrays.stream(KeyCode.values())
                    .filter(code -> code.name().equals(sides[0]))
                    .forEach(code -> Key.ofEvent(sides[sides.length - 1]).ifPresent(key -> bindings.put(code, key)));
        }
        return bindings.isEmpty() ? Keymap.STANDARD : new Keymap(bindings);
    }

    static void show(Window owner, ObjectProperty<Keymap> keymap, Settings settings) {
        KeymapSheet sheet = new KeymapSheet(keymap.get());
        GridPane grid = Controls.styled(new GridPane(10, 6), "wide");
        for (Key key : Key.values()) {
            ToggleButton button = sheet.button(key);
            Label name = new Label(key.legend());
            name.setLabelFor(button);
            name.setMinWidth(64);
            name.setAlignment(Pos.CENTER_RIGHT);
            grid.addRow(key.ordinal() % ROWS, name, button);
        }
        new Sheet(
                        owner,
                        "Remap the deck's keys",
                        Controls.paragraph(
                                "Choose a deck key, then press the key on your keyboard that should press it.",
                                "muted"),
                        grid,
                        Action.of("Restore the standard keys", () -> sheet.draft.set(Keymap.STANDARD))
                                .button())
                .main(Action.of("Use these keys", () -> {
                    keymap.set(sheet.draft.get());
                    settings.put(
                            SETTING,
                            keymap.get().bindings().entrySet().stream()
                                    .map(binding -> binding.getKey().name() + "="
                                            + binding.getValue().event())
                                    .toList());
                }))
                .show("Cancel");
    }

    private ToggleButton button(Key key) {
        ToggleButton button = new ToggleButton();
        button.setId("remap-" + key.event());
        button.setToggleGroup(listening);
        button.setPrefWidth(190);
        button.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> button.isSelected()
                                ? "Press a key…"
                                : describe(draft.get().codesFor(key)),
                        draft,
                        button.selectedProperty()));
        button.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (button.isSelected() && !event.getCode().isModifierKey()) {
                event.consume();
                button.setSelected(false);
                // These three stay the studio's, so that the keyboard can always leave the deck.
                if (event.getCode() != KeyCode.ESCAPE
                        && event.getCode() != KeyCode.TAB
                        && !event.getCode().isFunctionKey()) {
                    bind(event.getCode(), key);
                }
            }
        });
        return button;
    }

    private static String describe(List<KeyCode> codes) {
        return codes.isEmpty() ? "None" : codes.stream().map(KeyCode::getName).collect(Collectors.joining(", "));
    }

    private void bind(KeyCode code, Key key) {
        Map<KeyCode, Key> bindings = new HashMap<>(draft.get().bindings());
        bindings.values().removeIf(key::equals);
        bindings.put(code, key);
        draft.set(new Keymap(bindings));
    }
}
