package deckline.preview.keys;

import deckline.engine.deck.Key;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.Observable;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.event.EventDispatcher;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;

/**
 * The computer's keyboard, in whatever layout. JavaFX says only what a key types, so this finds where the key is from the
 * layout. In a window that it serves, every key event has the code that shortcuts expect (Ctrl+Ы is Ctrl+S), and the deck
 * and the piano are played by position.
 */
public final class Keyboard {
    private final ObjectProperty<NamedLayout> choice = new SimpleObjectProperty<>(NamedLayout.AUTOMATIC);
    private final ObjectProperty<KeyLayout> layout = new SimpleObjectProperty<>(KeyLayout.US);
    private final ObjectProperty<Keymap<Key>> deckKeys = new SimpleObjectProperty<>(Keymap.DECK);
    private final ObjectProperty<Keymap<Integer>> pianoKeys = new SimpleObjectProperty<>(Keymap.PIANO);
    private final Map<KeyCode, KeyCode> codes = new EnumMap<>(KeyCode.class);
    private final Map<KeyCode, KeyCode> positions = new EnumMap<>(KeyCode.class);
    private Supplier<Optional<KeyLayout>> system = Optional::empty;

    public Keyboard() {
        choice.addListener((value, before, now) -> turnTo(systemLayout().orElse(now.layout())));
    }

    public ObjectProperty<NamedLayout> choice() {
        return choice;
    }

    public ObjectProperty<Keymap<Key>> deckKeys() {
        return deckKeys;
    }

    public ObjectProperty<Keymap<Integer>> pianoKeys() {
        return pianoKeys;
    }

    public ObservableValue<KeyLayout> layout() {
        return layout;
    }

    /** Text about keys, worked out again whenever the layout or a mapping changes. */
    public ObservableValue<String> text(Supplier<String> words) {
        return Bindings.createStringBinding(words::get, layout, deckKeys, pianoKeys);
    }

    /** All that a drawing with keys' labels on it has to follow. */
    public List<Observable> changes() {
        return List.of(layout, deckKeys, pianoKeys);
    }

    /** Where the event's key is, as the code that it would have on a US keyboard. */
    public KeyCode position(KeyEvent event) {
        return positions.getOrDefault(event.getCode(), event.getCode());
    }

    public Optional<Key> deckKey(KeyEvent event) {
        return deckKeys.get().at(position(event));
    }

    /** The note that the event's key plays, in semitones above the piano's lowest C. */
    public Optional<Integer> semitone(KeyEvent event) {
        return pianoKeys.get().at(position(event));
    }

    /** What is printed on the key that plays a note, or empty text if none does. */
    public String pianoLabel(int semitone) {
        return labels(pianoKeys.get(), semitone).stream().findFirst().orElse("");
    }

    /** What is printed on the keys that play something. */
    public <T> List<String> labels(Keymap<T> keymap, T played) {
        return keymap.positionsOf(played).stream().map(layout.get()::label).toList();
    }

    /** What is printed on the key whose events have this code: {@code Ü} for {@code OPEN_BRACKET} in Germany. */
    public String label(KeyCode code) {
        return layout.get().label(positions.getOrDefault(code, code));
    }

    /** Follows the system's layout from now on. Where there is none to be had, it is guessed from what is typed. */
    public void follow(Supplier<Optional<KeyLayout>> systemLayout) {
        system = systemLayout;
        systemLayout().ifPresent(this::turnTo);
    }

    /** Translates the window's key events from now on. */
    public void serve(Window window) {
        if (window.getProperties().put(Keyboard.class, this) == null) {
            EventDispatcher rest = window.getEventDispatcher();
            window.setEventDispatcher(
                    (event, tail) -> rest.dispatchEvent(event instanceof KeyEvent key ? translate(key) : event, tail));
            window.focusedProperty()
                    .addListener((value, before, now) -> systemLayout().ifPresent(this::turnTo));
        }
    }

    KeyEvent translate(KeyEvent event) {
        if (event.getEventType() == KeyEvent.KEY_TYPED) {
            return event;
        }
        if (choice.get() == NamedLayout.AUTOMATIC) {
            // The layout can be switched at any moment, and JavaFX is not told.
            turnTo(system.get().orElseGet(() -> guess(event)));
        }
        KeyCode code = layout.get()
                .position(event)
                .map(position -> codes.getOrDefault(position, position))
                .orElse(event.getCode());
        return code == event.getCode()
                ? event
                : new KeyEvent(
                        event.getSource(),
                        event.getTarget(),
                        event.getEventType(),
                        event.getCharacter(),
                        event.getText(),
                        code,
                        event.isShiftDown(),
                        event.isControlDown(),
                        event.isAltDown(),
                        event.isMetaDown());
    }

    private Optional<KeyLayout> systemLayout() {
        return choice.get() == NamedLayout.AUTOMATIC ? system.get() : Optional.empty();
    }

    /** Only a letter that the present layout lacks is a reason to leave it: signs come from many keys, with Alt. */
    private KeyLayout guess(KeyEvent event) {
        boolean telling = !event.isAltDown() && event.getText().chars().anyMatch(Character::isLetter);
        return !telling || layout.get().explains(event)
                ? layout.get()
                : Arrays.stream(NamedLayout.values())
                        .map(NamedLayout::layout)
                        .filter(known -> known.explains(event))
                        .findFirst()
                        .orElse(layout.get());
    }

    private void turnTo(KeyLayout now) {
        if (!now.equals(layout.get())) {
            codes.putAll(now.shortcutCodes());
            codes.forEach((position, code) -> positions.put(code, position));
            layout.set(now);
        }
    }
}
