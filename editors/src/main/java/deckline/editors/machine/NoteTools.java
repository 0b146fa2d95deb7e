package deckline.editors.machine;

import static deckline.psg.chip.Registers.CHANNELS;

import deckline.content.machine.Machine;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.look.Action;
import deckline.preview.keys.Keyboard;
import deckline.psg.chip.Registers;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ToggleButton;

/** The tool bar over the roll: the voice, and how the next note will be written. */
record NoteTools(EditorContext<Machine> context, ObjectProperty<Selection> selection, NoteKeys keys, Runnable focus) {
    List<Node> nodes() {
        Quill quill = keys.editor().quill();
        ToggleButton write =
                Toggles.of("Write", "The piano keys write notes at the cursor. When this is off they only sound");
        write.selectedProperty().bindBidirectional(quill.writing());
        write.setOnAction(event -> focus.run());
        List<Node> nodes = new ArrayList<>(
                IntStream.range(0, CHANNELS).<Node>mapToObj(this::voice).toList());
        nodes.addAll(List.of(instruments(), strides(), octaves(), write));
        return nodes;
    }

    private ToggleButton voice(int channel) {
        String name = Registers.channelName(channel);
        ToggleButton button = Toggles.down(
                name,
                "Edit voice " + name + " (Page Up, Page Down)",
                selection.map(now -> now.channel() == channel),
                () -> {
                    keys.editor().select(channel, List.of());
                    focus.run();
                });
        button.setGraphic(VoiceLook.swatch(context.bench().theme(), channel));
        return button;
    }

    private Node instruments() {
        NoteEditor editor = keys.editor();
        MenuButton menu = Toggles.menu(
                "note-instrument",
                "The instrument of new notes, and of the selected ones",
                () -> Stream.concat(Stream.of(""), context.get().instrumentIds().stream())
                        .map(id -> picked(id.isEmpty() ? "No instrument" : id, () -> {
                            editor.use(id);
                            editor.sheet()
                                    .ifPresent(sheet -> keys.touch(editor.quill()
                                            .key(
                                                    sheet,
                                                    editor.channel(),
                                                    editor.cursor().get(),
                                                    0)));
                        }))
                        .toList());
        menu.setPrefWidth(150);
        menu.textProperty().bind(editor.quill().instrument().map(id -> id.isEmpty() ? "No instrument" : id));
        return menu;
    }

    private Node strides() {
        NoteEditor editor = keys.editor();
        IntegerProperty stride = editor.quill().stride();
        MenuButton menu = Toggles.menu(
                "note-stride",
                "The length of a new note, and what the mouse snaps to. The comma and the full stop change it",
                () -> editor.sheet().stream()
                        .flatMap(sheet -> Quill.strides(sheet).stream()
                                .map(length -> picked(Quill.describe(sheet, length), () -> stride.set(length))))
                        .toList());
        menu.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> "Snap "
                                + editor.sheet()
                                        .map(sheet -> Quill.describe(sheet, stride.get()))
                                        .orElse(""),
                        stride,
                        selection,
                        context.asset()));
        return menu;
    }

    private Node octaves() {
        Quill quill = keys.editor().quill();
        Keyboard keyboard = context.bench().keyboard();
        MenuButton menu = Toggles.menu(
                "note-octave",
                "The octave of the piano keys. The square brackets change it",
                () -> IntStream.rangeClosed(1, 7)
                        .mapToObj(octave ->
                                picked("C" + octave, () -> quill.octave().set(octave)))
                        .toList());
        menu.textProperty().bind(Bindings.concat(keyboard.text(() -> keyboard.pianoLabel(0)), " = C", quill.octave()));
        return menu;
    }

    /** The keyboard goes back to the notes after a choice. */
    private Action picked(String label, Runnable body) {
        return Action.of(label, () -> {
            body.run();
            focus.run();
        });
    }
}
