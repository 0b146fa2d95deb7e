package deckline.editors.machine;

import deckline.content.json.Records;
import deckline.content.machine.Machine;
import deckline.content.machine.Song;
import deckline.content.machine.State;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.look.Action;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.feather.Feather;

/** The menu's items for notes, voices and a song's order. */
record NoteActions(EditorContext<Machine> context, ObservableValue<Selection> selection, NoteKeys keys) {
    List<Action> notes() {
        NoteEditor editor = keys.editor();
        return Stream.of(
                        Action.of("Write a rest", editor::writeRest),
                        Action.of("Lengthen the notes", () -> editor.lengthen(1)),
                        Action.of("Shorten the notes", () -> editor.lengthen(-1)),
                        Action.of("Up a semitone", () -> keys.transpose(1)),
                        Action.of("Down a semitone", () -> keys.transpose(-1)),
                        Action.of("Up an octave", () -> keys.transpose(12)),
                        Action.of("Down an octave", () -> keys.transpose(-12)),
                        Action.of("Move the notes later", () -> editor.nudge(1)),
                        Action.of("Move the notes earlier", () -> editor.nudge(-1)),
                        Action.of("Insert time at the cursor", () -> editor.shift(1))
                                .shortcut("Insert"),
                        Action.of("Remove time at the cursor", () -> editor.shift(-1))
                                .shortcut("Shift+Delete"),
                        Action.of("Next voice", () -> keys.changeVoice(1)).shortcut("Page Down"),
                        Action.of("Previous voice", () -> keys.changeVoice(-1)).shortcut("Page Up"))
                .map(action -> action.when(when(sheet -> true)))
                .map(action -> action.in("Notes"))
                .toList();
    }

    Action loopHere() {
        NoteEditor editor = keys.editor();
        return Action.of("Loop back to the cursor", () -> {
                    int place = editor.place();
                    if (place < 0) {
                        editor.changeVoice("Change loop", null, Lane::toggleLoop);
                    } else {
                        editor.changeSong(
                                "Change loop",
                                null,
                                song -> Records.with(Records.with(song, "/once", false), "/loop", place),
                                place);
                    }
                })
                .icon(Feather.CORNER_DOWN_LEFT)
                .shortcut("L")
                .when(when(sheet -> sheet.part() instanceof State))
                .in("Notes");
    }

    /** Each with the short text of its button. */
    Map<String, Action> order() {
        Map<String, Action> all = new LinkedHashMap<>();
        all.put(
                "New",
                onOrder("Add an empty pattern", SongEdits::addPattern, 1)
                        .icon(Feather.PLUS)
                        .when(isSong()));
        all.put(
                "Repeat",
                onOrder("Play this pattern again", SongEdits::repeat, 1).icon(Feather.REPEAT));
        all.put(
                "Copy",
                onOrder("Add a copy of this pattern, to vary", SongEdits::copy, 1)
                        .icon(Feather.COPY));
        all.put(
                "Remove",
                onOrder("Remove this place from the order", SongEdits::remove, 0)
                        .icon(Feather.TRASH_2));
        return all;
    }

    List<Action> moves() {
        return List.of(
                onOrder("Play this pattern earlier", (song, place) -> SongEdits.move(song, place, place - 1), -1),
                onOrder("Play this pattern later", (song, place) -> SongEdits.move(song, place, place + 1), 1),
                onOrder("Go to the previous pattern", (song, place) -> song, -1).shortcut("Shortcut+Left"),
                onOrder("Go to the next pattern", (song, place) -> song, 1).shortcut("Shortcut+Right"));
    }

    ObservableValue<Boolean> isSong() {
        return when(sheet -> sheet.song().isPresent());
    }

    ObservableValue<Boolean> when(Predicate<Sheet> holds) {
        return Bindings.createBooleanBinding(
                () -> keys.editor().sheet().filter(holds).isPresent(), selection, context.asset());
    }

    /** The cursor then goes on by {@code after} places. */
    private Action onOrder(String label, BiFunction<Song, Integer, Song> change, int after) {
        NoteEditor editor = keys.editor();
        return Action.of(label, () -> {
                    int place = editor.place();
                    editor.changeSong(label, null, song -> change.apply(song, place), place + after);
                })
                .when(when(sheet -> sheet.song().isPresent() && !sheet.spans().isEmpty()))
                .in("Order");
    }
}
