package deckline.preview.keys;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.engine.deck.Key;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class KeyboardTest {
    private final Keyboard keyboard = new Keyboard();

    /** The events are as JavaFX sends them on Linux. A dead key has no text, and nor does a key under Ctrl. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            US,      Z,             z,  Z,             Z
            US,      NUMPAD1,       1,  NUMPAD1,       NUMPAD1
            GERMAN,  Y,             y,  Z,             Y
            GERMAN,  UNDEFINED,     ü,  OPEN_BRACKET,  OPEN_BRACKET
            GERMAN,  PLUS,          +,  CLOSE_BRACKET, CLOSE_BRACKET
            GERMAN,  ADD,           +,  ADD,           ADD
            GERMAN,  MINUS,         -,  SLASH,         MINUS
            GERMAN,  UNDEFINED,     ß,  MINUS,         SLASH
            GERMAN,  Z,             '', Y,             Z
            FRENCH,  AMPERSAND,     &,  DIGIT1,        DIGIT1
            FRENCH,  UNDEFINED,     é,  DIGIT2,        DIGIT2
            FRENCH,  UNDEFINED,     É,  DIGIT2,        DIGIT2
            FRENCH,  MINUS,         -,  DIGIT6,        DIGIT6
            FRENCH,  UNDEFINED,     '', OPEN_BRACKET,  OPEN_BRACKET
            FRENCH,  COMMA,         ',', M,            COMMA
            FRENCH,  DIGIT3,        '', DIGIT3,        DIGIT3
            FRENCH,  A,             '', Q,             A
            RUSSIAN, UNDEFINED,     ы,  S,             S
            RUSSIAN, PERIOD,        .,  SLASH,         SLASH
            RUSSIAN, PERIOD,        ю,  PERIOD,        PERIOD
            RUSSIAN, S,             '', S,             S
            """)
    void aKeyHasAPositionAndACodeForShortcuts(
            NamedLayout layout, KeyCode sent, String text, KeyCode position, KeyCode code) {
        keyboard.follow(() -> Optional.of(layout.layout()));

        KeyEvent event = press(sent, text);

        assertThat(keyboard.position(event)).isEqualTo(position);
        assertThat(event.getCode()).isEqualTo(code);
    }

    @ParameterizedTest
    @EnumSource
    void everyShortcutHasOneKey(NamedLayout named) {
        assertThat(named.layout().plain()).hasSize(KeyLayout.POSITIONS.size());
        assertThat(named.layout().shortcutCodes().values()).containsExactlyInAnyOrderElementsOf(KeyLayout.POSITIONS);
    }

    @Test
    void theDeckAndThePianoGoByPositionAndShowWhatIsPrinted() {
        keyboard.choice().set(NamedLayout.FRENCH);

        assertThat(keyboard.deckKey(press(KeyCode.A, "a"))).contains(Key.QUOTE);
        assertThat(keyboard.semitone(press(KeyCode.W, "w"))).contains(0);
        assertThat(keyboard.pianoLabel(0)).isEqualTo("W");
        assertThat(keyboard.pianoLabel(13)).isEqualTo("2");
        assertThat(keyboard.label(KeyCode.OPEN_BRACKET)).isEqualTo("^");
    }

    @Test
    void whereTheSystemDoesNotSayATellingLetterDoesUnlessALayoutWasChosen() {
        assertThat(press(KeyCode.UNDEFINED, "ы").getCode()).isEqualTo(KeyCode.S);
        assertThat(keyboard.pianoLabel(0)).isEqualTo("Я");
        press(KeyCode.A, "a");
        assertThat(keyboard.pianoLabel(0)).isEqualTo("Z");

        keyboard.choice().set(NamedLayout.GERMAN);
        press(KeyCode.UNDEFINED, "é");
        assertThat(keyboard.pianoLabel(0)).isEqualTo("Y");
    }

    private KeyEvent press(KeyCode code, String text) {
        return keyboard.translate(new KeyEvent(KeyEvent.KEY_PRESSED, "", text, code, false, false, false, false));
    }
}
