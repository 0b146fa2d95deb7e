package deckline.editors.kit.field;

import deckline.content.asset.Asset;
import deckline.content.json.BadInputException;
import deckline.editors.kit.look.Typing;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/**
 * A field that is typed into. Each keystroke that leaves a sound value is an edit, so the deck follows the typing. One
 * that does not takes back the edits of the keystrokes before it, so that refused text changes nothing.
 */
public class TypedRow extends FieldRow implements Typing.Draft {
    private final Edited<?> context;
    private final TextInputControl input;
    private final Function<String, ?> parse;
    private boolean live = true;
    private boolean writing;
    private boolean applying;
    private @Nullable Spell spell;

    /** While the text has not been applied: the values that it was typed over. */
    private @Nullable List<?> typedOver;

    /** Why the text cannot be applied, once that has been tried. */
    private @Nullable String refusal;

    private boolean refusalTold;

    /** Keystrokes that make one undo step, and the asset before and after them. */
    private record Spell(Object gesture, Asset before, Asset after) {}

    TypedRow(Edited<?> context, String label, TextInputControl input, Binding binding, Function<String, ?> parse) {
        super(label, input, binding);
        this.context = context;
        this.input = input;
        this.parse = parse;
        input.textProperty().addListener((text, before, now) -> {
            if (!writing) {
                edited();
            }
        });
        input.focusedProperty().addListener((focus, before, focused) -> {
            if (!focused) {
                // Not during the change of focus: the edit may replace the very controls that are changing hands.
                Platform.runLater(this::finish);
            }
        });
        input.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        sceneProperty().addListener((scene, before, now) -> {
            if (now == null && typedOver != null) {
                Platform.runLater(this::leave);
            }
        });
    }

    /** Applies the text only when it is finished, where half of it would do harm, as half a new name would. */
    public final TypedRow whenFinished() {
        live = false;
        return this;
    }

    @Override
    public final boolean isUnapplied() {
        return typedOver != null;
    }

    String format(Object value) {
        return value.toString();
    }

    @Override
    public final Optional<String> finish() {
        if (typedOver != null && refusal == null && !applying) {
            apply();
        }
        spell = null;
        if (refusal == null) {
            return Optional.empty();
        }
        String message = input.getAccessibleText() + " was not changed: " + refusal;
        refuse(refusal);
        if (!refusalTold) {
            refusalTold = true;
            context.bench().say(message);
        }
        return Optional.of(message);
    }

    @Override
    public final void abandon() {
        settled();
        if (getScene() != null) {
            refresh();
        }
    }

    /** For a field that is going out of sight, where refused text could not be mended. */
    final void leave() {
        if (finish().isPresent()) {
            abandon();
        }
    }

    private void press(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER && input instanceof TextField) {
            finish();
        } else if (event.getCode() == KeyCode.ESCAPE) {
            abandon();
        }
    }

    private void edited() {
        settled();
        typedOver = values();
        Typing.began(input, this);
        if (live) {
            apply();
        }
    }

    private void apply() {
        Spell going = spell != null && spell.after().equals(context.get())
                ? spell
                : new Spell(new Object(), context.get(), context.get());
        applying = true;
        try {
            change(typed(), going.gesture());
            settled();
        } catch (IllegalArgumentException | BadInputException refused) {
            if (!going.before().equals(context.get())) {
                restore(context, going);
            }
            typedOver = values();
            refusal = Objects.requireNonNullElse(refused.getMessage(), "it cannot be read");
        } finally {
            applying = false;
        }
        spell = new Spell(going.gesture(), going.before(), context.get());
        if (!live && getScene() != null) {
            refresh();
        }
    }

    /** The history drops a step that ends where it began. */
    @SuppressWarnings("unchecked") // The asset came from the same place.
    private static <T extends Asset> void restore(Edited<T> edited, Spell spell) {
        edited.edit("Take back the typing", spell.gesture(), now -> (T) spell.before());
    }

    private void settled() {
        typedOver = null;
        refusal = null;
        refusalTold = false;
        refuse(null);
    }

    private @Nullable Object typed() {
        return mayBeUnset() && input.getText().isBlank() ? null : parse.apply(input.getText());
    }

    @Override
    final void show(@Nullable Object value, String prompt) {
        input.setPromptText(prompt);
        if (applying || (typedOver != null && typedOver.equals(values()))) {
            return;
        }
        settled();
        String text = value == null ? "" : format(value);
        if (!text.equals(input.getText()) && !(input.isFocused() && reads(value))) {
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
