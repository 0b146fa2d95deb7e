package deckline.preview.keys;

import deckline.engine.deck.Gestures;
import deckline.engine.deck.Key;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** The deck's keys, as two grids that can be clicked, and that light when the keyboard presses them. */
public final class Keypad {
    private static final PseudoClass DOWN = PseudoClass.getPseudoClass("down");

    private final Gestures gestures;
    private final GridPane functions = new GridPane();
    private final GridPane digits = new GridPane();
    private final Map<Key, Cap> caps = new EnumMap<>(Key.class);

    private record Cap(StackPane face, Label hint) {}

    public Keypad(Gestures gestures) {
        this.gestures = gestures;
        List<List<Key>> grid = Keymap.FUNCTION_GRID;
        for (int row = 0; row < grid.size(); row++) {
            for (Key key : grid.get(row)) {
                functions.addRow(row, cap(key));
            }
        }
        functions.add(cap(Key.EVAL), 0, grid.size(), 3, 1);
        functions.add(cap(Key.EQ), 3, grid.size());
        for (int digit = 1; digit <= 9; digit++) {
            digits.add(cap(Key.digit(digit)), (digit - 1) % 3, (digit - 1) / 3);
        }
        digits.add(cap(Key.PAD_0), 0, 3, 3, 1);
        functions.getStyleClass().addAll("key-grid", "function-keys");
        digits.getStyleClass().addAll("key-grid", "digit-keys");
    }

    public Region functionKeys() {
        return functions;
    }

    public Region digitKeys() {
        return digits;
    }

    /** Prints on each key the computer's key that presses it. */
    public void label(Keyboard keyboard) {
        caps.forEach((key, cap) -> {
            List<String> names = keyboard.labels(keyboard.deckKeys().get(), key);
            boolean plain = names.isEmpty() || names.get(0).equals(key.legend());
            cap.hint().setText(plain ? "" : names.get(0));
            cap.face()
                    .setAccessibleHelp(
                            names.isEmpty()
                                    ? key.legend()
                                    : names.stream()
                                            .collect(Collectors.joining(" or ", key.legend() + ": press ", "")));
        });
    }

    public void press(Key key) {
        light(key, true);
        gestures.press(key);
    }

    public void release(Key key) {
        light(key, false);
        gestures.release(key);
    }

    public void releaseAll() {
        caps.keySet().forEach(this::release);
    }

    private void light(Key key, boolean down) {
        Cap cap = caps.get(key);
        if (cap != null) {
            cap.face().pseudoClassStateChanged(DOWN, down);
        }
    }

    private StackPane cap(Key key) {
        Label legend = new Label(key.legend());
        legend.getStyleClass().add("legend");
        legend.setMinWidth(Region.USE_PREF_SIZE);
        Label hint = new Label();
        hint.getStyleClass().add("hint");
        StackPane.setAlignment(hint, Pos.TOP_RIGHT);
        StackPane face = new StackPane(legend, hint);
        face.getStyleClass().add("keycap");
        face.setId("deck-key-" + key.event());
        face.setAccessibleRole(AccessibleRole.BUTTON);
        face.setAccessibleText(key.legend() + " key");
        face.setOnMousePressed(event -> press(key));
        face.setOnMouseReleased(event -> release(key));
        face.setOnMouseEntered(event -> tooltipOf(face).setText(face.getAccessibleHelp()));
        caps.put(key, new Cap(face, hint));
        return face;
    }

    /** A tooltip is a window with a scene of its own, too dear to make for every key at start-up. */
    private static Tooltip tooltipOf(StackPane face) {
        return (Tooltip) face.getProperties().computeIfAbsent(Tooltip.class, absent -> {
            Tooltip tooltip = new Tooltip();
            Tooltip.install(face, tooltip);
            return tooltip;
        });
    }
}
