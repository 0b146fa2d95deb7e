package deckline.studio.window.keys;

import deckline.editors.kit.look.Controls;
import deckline.engine.deck.Key;
import deckline.preview.keys.Keyboard;
import deckline.preview.keys.Keymap;
import deckline.preview.keys.NamedLayout;
import deckline.studio.window.frame.Sheet;
import java.util.List;
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;

/** Chooses the keyboard's layout, and which of its keys play the deck and the piano. A change applies at once. */
public final class SettingsSheet {
    private static final List<String> NOTES = List.of("C", "C♯", "D", "D♯", "E", "F", "F♯", "G", "G♯", "A", "A♯", "B");

    private SettingsSheet() {}

    public static void show(Window owner, Keyboard keyboard) {
        ComboBox<NamedLayout> layout = new ComboBox<>(FXCollections.observableArrayList(NamedLayout.values()));
        layout.setId("keyboard-layout");
        layout.setValue(keyboard.choice().get());
        layout.valueProperty()
                .addListener((value, before, now) -> keyboard.choice().set(now));
        Label name = new Label("Keyboard layout");
        name.setLabelFor(layout);
        Label proof = Controls.label("", "muted");
        proof.textProperty().bind(keyboard.text(() -> "The keys to the right of Tab are " + topRow(keyboard)));
        TabPane maps = Controls.styled(new TabPane(), "wide");
        maps.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        maps.getTabs()
                .addAll(
                        new Tab(
                                "The deck's keys",
                                new KeymapGrid<>(
                                        keyboard,
                                        keyboard.deckKeys(),
                                        Keymap.DECK,
                                        List.of(Key.values()),
                                        Key::legend)),
                        new Tab(
                                "The piano's keys",
                                new KeymapGrid<>(
                                        keyboard,
                                        keyboard.pianoKeys(),
                                        Keymap.PIANO,
                                        KeyboardSettings.semitones(),
                                        SettingsSheet::note)));
        new Sheet(
                        owner,
                        "Settings",
                        Controls.row(name, layout, proof),
                        Controls.paragraph(
                                "The deck and the piano go by where your keys are. To move one, click its button, then"
                                        + " press the key that should play it.",
                                "muted"),
                        maps)
                .show("Close");
    }

    private static String topRow(Keyboard keyboard) {
        return String.join(
                " ",
                List.of(KeyCode.Q, KeyCode.W, KeyCode.E, KeyCode.R, KeyCode.T, KeyCode.Y).stream()
                        .map(keyboard.layout().getValue()::label)
                        .toList());
    }

    private static String note(int semitone) {
        int octave = semitone / NOTES.size();
        return NOTES.get(semitone % NOTES.size()) + (octave == 0 ? "" : " +" + octave);
    }
}
