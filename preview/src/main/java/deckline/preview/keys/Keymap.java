package deckline.preview.keys;

import deckline.engine.deck.Key;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.input.KeyCode;

/** Which of the computer's keys press which of the deck's. */
public record Keymap(Map<KeyCode, Key> bindings) {
    /** The deck's function keys, as its published layout has them. */
    static final List<List<Key>> FUNCTION_GRID = List.of(
            List.of(Key.QUOTE, Key.CONS, Key.NIL, Key.LAMBDA),
            List.of(Key.INFO, Key.CAR, Key.APPLY, Key.SYS),
            List.of(Key.LINK, Key.BACK, Key.CDR, Key.ATOM));

    /** The function grid lies under the left hand. The arrows are the digit pad's 2, 4, 6 and 8. */
    public static final Keymap STANDARD = standard();

    public Keymap {
        Map<KeyCode, Key> ordered = new EnumMap<>(KeyCode.class);
        ordered.putAll(bindings);
        bindings = Collections.unmodifiableMap(ordered);
    }

    public Optional<Key> keyFor(KeyCode code) {
        return Optional.ofNullable(bindings.get(code));
    }

    /** The computer's keys for one of the deck's, letters and digits first. */
    public List<KeyCode> codesFor(Key key) {
        return bindings.keySet().stream()
                .filter(code -> bindings.get(code) == key)
                .sorted((one, other) -> Boolean.compare(
                        other.getName().length() == 1, one.getName().length() == 1))
                .toList();
    }

    private static Keymap standard() {
        Map<KeyCode, Key> bindings = new EnumMap<>(KeyCode.class);
        List<String> letters = List.of("QWER", "ASDF", "ZXCV");
        for (int row = 0; row < letters.size(); row++) {
            for (int column = 0; column < letters.get(row).length(); column++) {
                String letter = letters.get(row).substring(column, column + 1);
                bindings.put(KeyCode.valueOf(letter), FUNCTION_GRID.get(row).get(column));
            }
        }
        for (int digit = 0; digit <= 9; digit++) {
            bindings.put(KeyCode.valueOf("DIGIT" + digit), Key.digit(digit));
            bindings.put(KeyCode.valueOf("NUMPAD" + digit), Key.digit(digit));
        }
        bindings.putAll(Map.of(
                KeyCode.ENTER, Key.EVAL,
                KeyCode.SPACE, Key.EVAL,
                KeyCode.B, Key.EQ,
                KeyCode.BACK_SPACE, Key.BACK,
                KeyCode.UP, Key.PAD_2,
                KeyCode.LEFT, Key.PAD_4,
                KeyCode.RIGHT, Key.PAD_6,
                KeyCode.DOWN, Key.PAD_8));
        return new Keymap(bindings);
    }
}
