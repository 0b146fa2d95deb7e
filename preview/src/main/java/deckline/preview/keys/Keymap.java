package deckline.preview.keys;

import deckline.engine.deck.Key;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.input.KeyCode;

/** What each of the computer's keys plays: a key of the deck, or a note. Keys are named by {@link KeyLayout position}. */
public record Keymap<T>(Map<KeyCode, T> bindings) {
    /** The deck's function keys, as its published layout has them. */
    static final List<List<Key>> FUNCTION_GRID = List.of(
            List.of(Key.QUOTE, Key.CONS, Key.NIL, Key.LAMBDA),
            List.of(Key.INFO, Key.CAR, Key.APPLY, Key.SYS),
            List.of(Key.LINK, Key.BACK, Key.CDR, Key.ATOM));

    /** The function grid lies under the left hand. The arrows are the digit pad's 2, 4, 6 and 8. */
    public static final Keymap<Key> DECK = deck();

    /** Semitones above the lowest C, as in trackers: two rows of white keys, each with black keys above. */
    public static final Keymap<Integer> PIANO = piano();

    public Keymap {
        Map<KeyCode, T> ordered = new EnumMap<>(KeyCode.class);
        ordered.putAll(bindings);
        bindings = Collections.unmodifiableMap(ordered);
    }

    public Optional<T> at(KeyCode position) {
        return Optional.ofNullable(bindings.get(position));
    }

    /** The computer's keys for one thing, letters and digits first. */
    public List<KeyCode> positionsOf(T played) {
        return bindings.keySet().stream()
                .filter(position -> played.equals(bindings.get(position)))
                .sorted(Comparator.comparing(position -> !KeyLayout.POSITIONS.contains(position)))
                .toList();
    }

    /** With this key, and no other, playing that. */
    public Keymap<T> with(KeyCode position, T played) {
        Map<KeyCode, T> changed = new HashMap<>(bindings);
        changed.values().removeIf(played::equals);
        changed.put(position, played);
        return new Keymap<>(changed);
    }

    private static Keymap<Key> deck() {
        Map<KeyCode, Key> bindings = new EnumMap<>(KeyCode.class);
        List<Key> functions = FUNCTION_GRID.stream().flatMap(List::stream).toList();
        List<KeyCode> letters = KeyLayout.positionsOf("qwerasdfzxcv");
        for (int index = 0; index < letters.size(); index++) {
            bindings.put(letters.get(index), functions.get(index));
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
        return new Keymap<>(bindings);
    }

    private static Keymap<Integer> piano() {
        Map<KeyCode, Integer> bindings = new EnumMap<>(KeyCode.class);
        KeyLayout.positionsOf("zsxdcvgbhnjm" + "q2w3er5t6y7ui9o0p")
                .forEach(position -> bindings.put(position, bindings.size()));
        return new Keymap<>(bindings);
    }
}
