package deckline.editors.kit;

import deckline.content.json.BadInputException;
import java.util.Objects;
import java.util.function.Function;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** A field that is typed into. Each keystroke that leaves a sound value is an edit, so the deck follows the typing. */
class TypedRow extends FieldRow {
    private final TextInputControl input;
    private final Function<String, ?> parse;
    private boolean writing;
    private boolean pending;

    TypedRow(String label, TextInputControl input, Binding binding, Function<String, ?> parse) {
        super(label, input, binding);
        this.input = input;
        this.parse = parse;
        input.textProperty().addListener((text, before, now) -> {
            if (!writing) {
                pending = true;
                accept(false);
            }
        });
        input.focusedProperty().addListener((focus, before, focused) -> {
            if (!focused) {
                accept(true);
                abandon();
            }
        });
        input.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
    }

    /** Whether a value is worth applying while it may be only half typed. */
    boolean plausible(Object value) {
        return true;
    }

    String format(Object value) {
        return value.toString();
    }

    private void press(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER) {
            accept(true);
        } else if (event.getCode() == KeyCode.ESCAPE) {
            abandon();
        }
    }

    private void abandon() {
        pending = false;
        refuse(null);
        refresh();
    }

    private void accept(boolean finished) {
        if (!pending) {
            return;
        }
        try {
            Object value = typed();
            if (finished || value == null || plausible(value)) {
                pending = false;
                commit(value);
            }
        } catch (IllegalArgumentException | BadInputException unreadable) {
            refuse(finished ? unreadable.getMessage() : null);
        }
    }

    private @Nullable Object typed() {
        return mayBeUnset() && input.getText().isBlank() ? null : parse.apply(input.getText());
    }

    @Override
    final void show(@Nullable Object value, String prompt) {
        input.setPromptText(prompt);
        String text = value == null ? "" : format(value);
        if (!pending && !text.equals(input.getText()) && !(input.isFocused() && reads(value))) {
            writing = true;
            input.setText(text);
            if (input.isFocused()) {
                input.end();
            }
            writing = false;
        }
    }

    /** Whether the text is another way to write the value, which must not be rewritten under the typist's hands. */
    private boolean reads(@Nullable Object value) {
        try {
            return Objects.equals(typed(), value);
        } catch (IllegalArgumentException | BadInputException unreadable) {
            return false;
        }
    }
}
