package deckline.preview.keys;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/**
 * What the keys of a keyboard type. A key's <em>position</em> is named by the code that the key has on a US keyboard, so
 * position {@code Q} is the key to the right of Tab, whatever is printed on it.
 *
 * @param plain a character for each of {@link #POSITIONS}
 * @param shifted the same with Shift held
 * @param dead the plain characters that are accents, and wait for a letter
 */
public record KeyLayout(String plain, String shifted, String dead) {
    public static final KeyLayout US = new KeyLayout(
            "`1234567890-=qwertyuiop[]asdfghjkl;'\\zxcvbnm,./", "~!@#$%^&*()_+QWERTYUIOP{}ASDFGHJKL:\"|ZXCVBNM<>?", "");

    /** The keys that type something, row by row. */
    public static final List<KeyCode> POSITIONS =
            US.plain.chars().mapToObj(KeyLayout::usCode).toList();

    public KeyLayout {
        if (plain.length() != shifted.length()) {
            throw new IllegalArgumentException("a layout needs a shifted character for each key");
        }
    }

    /** What is printed on the key at a position. */
    public String label(KeyCode position) {
        int key = POSITIONS.indexOf(position);
        if (key < 0) {
            return position.getName();
        }
        char digit = US.plain.charAt(key);
        boolean hasDigit = position.isDigitKey() && shifted.charAt(key) == digit;
        return String.valueOf(hasDigit ? digit : Character.toUpperCase(plain.charAt(key)));
    }

    /** Whether the event's character, if it has one, is on this layout. */
    boolean explains(KeyEvent event) {
        return !hasCharacter(event) || keyOfText(event) >= 0;
    }

    /** Where the key was, from an event as the system sent it. A key that types nothing has none. */
    Optional<KeyCode> position(KeyEvent event) {
        KeyCode code = event.getCode();
        if (!mayType(code)) {
            return Optional.empty();
        }
        int key = hasCharacter(event) ? keyOfText(event) : -1;
        if (key < 0 && POSITIONS.contains(code)) {
            key = plain.indexOf(US.plain.charAt(POSITIONS.indexOf(code)));
            key = key < 0 ? POSITIONS.indexOf(code) : key;
        }
        boolean accent = code.name().startsWith("DEAD_")
                || (code == KeyCode.UNDEFINED && event.getText().isEmpty());
        if (key < 0 && accent && !dead.isEmpty()) {
            // JavaFX does not say which accent it was. Of two, the first is on the corner key, which nothing here uses.
            key = plain.indexOf(dead.charAt(dead.length() - 1));
        }
        return key < 0 ? Optional.empty() : Optional.of(POSITIONS.get(key));
    }

    /**
     * The code by which shortcuts know each position. A Latin layout's letters and signs are where they are printed, and
     * what it lacks is where a US keyboard has it, or else on a key that is left over. Other scripts go by position alone.
     */
    Map<KeyCode, KeyCode> shortcutCodes() {
        Map<KeyCode, KeyCode> codes = new EnumMap<>(KeyCode.class);
        boolean latin = IntStream.rangeClosed('a', 'z').allMatch(letter -> plain.indexOf(letter) >= 0);
        List<KeyCode> free = new ArrayList<>(POSITIONS);
        for (int key = 0; latin && key < POSITIONS.size(); key++) {
            int same = US.plain.indexOf(plain.charAt(key));
            if (same >= 0
                    && !POSITIONS.get(key).isDigitKey()
                    && !POSITIONS.get(same).isDigitKey()
                    && free.remove(POSITIONS.get(same))) {
                codes.put(POSITIONS.get(key), POSITIONS.get(same));
            }
        }
        POSITIONS.stream()
                .filter(position -> !codes.containsKey(position) && free.remove(position))
                .forEach(position -> codes.put(position, position));
        POSITIONS.forEach(position -> codes.computeIfAbsent(position, leftOver -> free.remove(0)));
        return codes;
    }

    private int keyOfText(KeyEvent event) {
        char typed = event.getText().charAt(0);
        int key = (event.isShiftDown() ? shifted : plain).indexOf(typed);
        // Caps Lock changes the case, and on a French keyboard under Windows it gives the digits.
        key = key < 0 ? plain.indexOf(Character.toLowerCase(typed)) : key;
        return key < 0 && Character.isDigit(typed) ? shifted.indexOf(typed) : key;
    }

    private static boolean hasCharacter(KeyEvent event) {
        return mayType(event.getCode())
                && event.getText().length() == 1
                && event.getText().charAt(0) > ' '
                && !Character.isISOControl(event.getText().charAt(0));
    }

    private static boolean mayType(KeyCode code) {
        return switch (code) {
            case ADD, SUBTRACT, MULTIPLY, DIVIDE, DECIMAL, SEPARATOR -> false;
            default -> !code.isKeypadKey() && !code.isWhitespaceKey();
        };
    }

    private static KeyCode usCode(int character) {
        return switch (character) {
            case '`' -> KeyCode.BACK_QUOTE;
            case '-' -> KeyCode.MINUS;
            case '=' -> KeyCode.EQUALS;
            case '[' -> KeyCode.OPEN_BRACKET;
            case ']' -> KeyCode.CLOSE_BRACKET;
            case ';' -> KeyCode.SEMICOLON;
            case '\'' -> KeyCode.QUOTE;
            case '\\' -> KeyCode.BACK_SLASH;
            case ',' -> KeyCode.COMMA;
            case '.' -> KeyCode.PERIOD;
            case '/' -> KeyCode.SLASH;
            default -> KeyCode.getKeyCode(Character.toString(Character.toUpperCase(character)));
        };
    }

    /** The positions of the keys that type these characters on a US keyboard. */
    static List<KeyCode> positionsOf(String characters) {
        return characters.chars().mapToObj(KeyLayout::usCode).toList();
    }
}
