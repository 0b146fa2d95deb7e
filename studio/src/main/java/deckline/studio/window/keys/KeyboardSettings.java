package deckline.studio.window.keys;

import deckline.engine.deck.Key;
import deckline.preview.keys.Keyboard;
import deckline.preview.keys.Keymap;
import deckline.studio.window.settings.Settings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.scene.input.KeyCode;

/** Keeps the keyboard's layout and mappings from one session to the next. */
public final class KeyboardSettings {
    private KeyboardSettings() {}

    public static Keyboard restore(Settings settings) {
        Keyboard keyboard = new Keyboard();
        settings.keep("keyboard.layout", keyboard.choice());
        keep(settings, "deck.keys", keyboard.deckKeys(), List.of(Key.values()), Key::event);
        keep(settings, "piano.keys", keyboard.pianoKeys(), semitones(), String::valueOf);
        return keyboard;
    }

    static List<Integer> semitones() {
        return IntStream.range(0, Keymap.PIANO.bindings().size()).boxed().toList();
    }

    /** Each line is a position and what it plays, such as {@code Q=quote}. */
    private static <T> void keep(
            Settings settings,
            String name,
            ObjectProperty<Keymap<T>> keymap,
            List<T> playable,
            Function<T, String> word) {
        Map<KeyCode, T> bindings = new HashMap<>();
        for (String line : settings.list(name)) {
            for (KeyCode position : KeyCode.values()) {
                if (line.startsWith(position.name() + "=")) {
                    playable.stream()
                            .filter(played -> line.endsWith("=" + word.apply(played)))
                            .forEach(played -> bindings.put(position, played));
                }
            }
        }
        if (!bindings.isEmpty()) {
            keymap.set(new Keymap<>(bindings));
        }
        keymap.addListener((value, before, now) -> {
            List<String> lines = new ArrayList<>();
            now.bindings().forEach((position, played) -> lines.add(position.name() + "=" + word.apply(played)));
            settings.put(name, lines);
            settings.saveSoon();
        });
    }
}
