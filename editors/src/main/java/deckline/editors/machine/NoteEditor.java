package deckline.editors.machine;

import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.content.machine.Machine;
import deckline.content.machine.Pitch;
import deckline.content.machine.Song;
import deckline.content.machine.Step;
import deckline.content.machine.rules.MachineKind;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.editor.Indices;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import org.jspecify.annotations.Nullable;

/** The cursor, and what the roll and the tracker do to the selected voice. Each method is one edit. */
final class NoteEditor {
    private final EditorContext<Machine> context;
    private final ObjectProperty<Selection> selection;
    private final IntegerProperty cursor = new SimpleIntegerProperty();
    private final Quill quill = new Quill();
    private Optional<Sheet> sheet = Optional.empty();
    private List<?> suited = List.of();
    private int followed = -1;

    NoteEditor(EditorContext<Machine> context, ObjectProperty<Selection> selection) {
        this.context = context;
        this.selection = selection;
        selection.addListener((value, before, now) -> settle());
        context.watch(machine -> settle());
    }

    /** The shown part as it is now. */
    @SuppressWarnings("ReferenceEquality") // Comparing two machines would cost about as much as reading one.
    Optional<Sheet> sheet() {
        Selection now = selection.get();
        String pointer = now.pointerOf(now.shown());
        int clock = MachineKind.clock(context.project().getValue());
        sheet = sheet.filter(known ->
                        known.machine() == context.get() && known.pointer().equals(pointer) && known.clock() == clock)
                .or(() -> now.part(context.get()).map(part -> new Sheet(context.get(), pointer, clock)));
        return sheet;
    }

    IntegerProperty cursor() {
        return cursor;
    }

    Quill quill() {
        return quill;
    }

    int channel() {
        return selection.get().channel();
    }

    /** The cursor's place in a song's order, or -1. */
    int place() {
        return sheet().filter(shown -> shown.song().isPresent())
                .map(shown -> shown.placeAt(cursor.get()))
                .orElse(-1);
    }

    List<Note> notes() {
        return sheet().map(shown -> shown.notes(channel())).orElse(List.of());
    }

    List<Note> selected() {
        List<Note> all = notes();
        return Indices.picked(
                all,
                selection.get().notes().stream()
                        .filter(index -> index < all.size())
                        .toList());
    }

    void select(int channel, List<Integer> indices) {
        selection.set(selection.get().withNotes(channel, indices));
        selected().stream()
                .findFirst()
                .ifPresent(note -> quill.instrument().set(note.step().instrument()));
    }

    /** Selects the notes that start from one time up to another. */
    void selectBetween(int from, int to) {
        List<Note> all = notes();
        select(
                channel(),
                Indices.range(0, all.size()).stream()
                        .filter(index ->
                                all.get(index).start() >= from && all.get(index).start() < to)
                        .toList());
    }

    /** The voice's notes in the cursor's pattern, or in the whole song if those are selected already. */
    void selectAll() {
        List<Note> before = selected();
        sheet().filter(shown -> place() >= 0)
                .map(shown -> shown.spans().get(place()))
                .ifPresent(span -> selectBetween(span.start(), span.end()));
        if (before.equals(selected())) {
            selectBetween(0, Sheet.LONGEST);
        }
    }

    /** Puts the cursor at a time, and selects nothing. */
    void goTo(int time) {
        int last = sheet().filter(shown -> shown.song().isPresent())
                .map(Sheet::length)
                .orElse(Sheet.LONGEST / 2);
        cursor.set(Math.max(0, Math.min(last, time)));
        select(channel(), List.of());
    }

    /** Goes to the note or the place at or around a JSON pointer. */
    void reveal(String pointer) {
        sheet().ifPresent(shown -> {
            for (int place = shown.spans().size() - 1; place >= 0; place--) {
                Sheet.Span span = shown.spans().get(place);
                if (Pointers.contains(span.pointer(), pointer)
                        || Pointers.contains(shown.pointer() + "/song/order/" + place, pointer)) {
                    goTo(span.start());
                }
            }
        });
        notes().stream()
                .filter(note -> Pointers.contains(note.pointer(), pointer))
                .findFirst()
                .ifPresent(note -> {
                    cursor.set(note.start());
                    selectBetween(note.start(), note.start() + 1);
                });
    }

    /** To the next or the last stride, or to a note that starts sooner. The note that starts there is selected. */
    void step(int direction, int stride, boolean extend) {
        int from = cursor.get();
        int grid = direction > 0 ? (from / stride + 1) * stride : Math.max(0, (from - 1) / stride * stride);
        IntStream starts = notes().stream().mapToInt(Note::start);
        int to = direction > 0
                ? starts.filter(start -> start > from).reduce(grid, Math::min)
                : starts.filter(start -> start < from).reduce(grid, Math::max);
        int anchor = selected().stream()
                .map(Note::start)
                .max(Comparator.comparingInt(start -> Math.abs(start - from)))
                .orElse(from);
        cursor.set(Math.min(to, place() < 0 ? to : sheet().orElseThrow().length()));
        selectBetween(extend ? Math.min(anchor, to) : to, (extend ? Math.max(anchor, to) : to) + 1);
    }

    /** Writes at the cursor and moves on. Over a note, it changes the note and keeps its length. */
    void write(Step step) {
        int at = cursor.get();
        int room = notes().stream()
                .filter(note -> note.start() >= at)
                .findFirst()
                .map(note -> note.start() == at
                        ? note.length()
                        : Math.min(quill.stride().get(), note.start() - at))
                .orElse(quill.stride().get());
        edit("Write note", null, shown -> shown.rewritten(channel(), List.of(), List.of(new Note(at, room, step))));
        goTo(at + Math.max(room, quill.stride().get()));
    }

    /** Silences a stride from the cursor, and moves on. */
    void writeRest() {
        int from = cursor.get();
        int stride = quill.stride().get();
        edit(
                "Write rest",
                null,
                shown ->
                        shown.reaching(from + 1).changed(channel(), from, (lane, at) -> lane.silence(at, at + stride)));
        goTo(from + stride);
    }

    /** Lengthens the selected notes by strides. With none it is the note that was just written, and the cursor follows. */
    void lengthen(int strides) {
        boolean typed = selected().isEmpty();
        int by = strides * quill.stride().get();
        change("Change length", note -> note.lasting(note.length() + by > 0 ? note.length() + by : note.length() / 2));
        if (typed && !selected().isEmpty()) {
            goTo(selected().get(0).end());
        }
    }

    void transpose(int semitones) {
        int clock = MachineKind.clock(context.project().getValue());
        change("Transpose", note -> note.with(note.step().transposed(semitones, clock)));
    }

    void nudge(int strides) {
        int first = selected().stream().mapToInt(Note::start).min().orElse(0);
        int by = Math.max(-first, strides * quill.stride().get());
        change("Move notes", note -> note.at(note.start() + by));
        selected().stream().findFirst().ifPresent(note -> cursor.set(note.start()));
    }

    /** Puts an instrument in hand, and gives it to the selected notes. */
    void use(String instrument) {
        quill.instrument().set(instrument);
        if (!selected().isEmpty()) {
            change("Change instrument", note -> note.with(playedBy(note.step(), instrument)));
        }
    }

    /** A drum has no note, and anything else needs one. */
    private Step playedBy(Step step, String instrument) {
        Machine machine = context.get();
        Step played = Records.with(step, "/instrument", instrument);
        if (machine.instrument(instrument).drum()) {
            return played.withPitch(null, null);
        }
        return step.note() == null && machine.instrument(step.instrument()).drum()
                ? played.withPitch(Pitch.note(12 * (quill.octave().get() + 1)), null)
                : played;
    }

    /** Changes the selected notes, or with none the one that the cursor has just passed, and selects the result. */
    void change(String label, UnaryOperator<Note> change) {
        change(label, null, change);
    }

    void change(String label, @Nullable Object gesture, UnaryOperator<Note> change) {
        sheet().ifPresent(shown -> {
            int passed = shown.indexAt(channel(), cursor.get() - 1);
            List<Note> notes = !selected().isEmpty() || passed < 0 ? selected() : List.of(notes().get(passed));
            replace(label, gesture, shown, notes, notes.stream().map(change).toList());
        });
    }

    /** Starts from a sheet as it stood, so that a drag gives back whatever it has passed over. Selects the new notes. */
    void replace(String label, @Nullable Object gesture, Sheet before, List<Note> gone, List<Note> added) {
        if (gone.isEmpty() && added.isEmpty()) {
            return;
        }
        context.edit(label, gesture, machine -> before.rewritten(channel(), gone, added));
        Sheet after = sheet().orElseThrow();
        select(
                channel(),
                added.stream()
                        .map(note -> after.indexAt(channel(), note.start()))
                        .filter(index -> index >= 0)
                        .distinct()
                        .toList());
    }

    /** With nothing selected, this takes back the note that the cursor has just passed. */
    void delete() {
        sheet().ifPresent(shown -> {
            int passed = shown.indexAt(channel(), cursor.get() - 1);
            if (!selected().isEmpty()) {
                replace("Delete notes", null, shown, selected(), List.of());
            } else if (passed >= 0) {
                replace(
                        "Delete note",
                        null,
                        shown,
                        List.of(shown.notes(channel()).get(passed)),
                        List.of());
                goTo(shown.notes(channel()).get(passed).start());
            } else {
                goTo(cursor.get() - quill.stride().get());
            }
        });
    }

    /** Pushes the rest of the voice later by strides, or pulls it earlier. */
    void shift(int strides) {
        select(channel(), List.of());
        changeVoice(
                strides > 0 ? "Insert time" : "Remove time",
                null,
                (lane, at) -> lane.shift(at, strides * quill.stride().get()));
    }

    /** The change is given the cursor's time within the voice. */
    void changeVoice(String label, @Nullable Object gesture, BiConsumer<Lane, Integer> change) {
        edit(label, gesture, shown -> shown.changed(channel(), cursor.get(), change));
    }

    /** Changes the song, and then goes to a place in its order. */
    void changeSong(String label, @Nullable Object gesture, UnaryOperator<Song> change, int place) {
        edit(
                label,
                gesture,
                shown -> Records.with(
                        shown.machine(),
                        shown.pointer() + "/song",
                        change.apply(shown.song().orElseThrow())));
        goToPlace(place);
    }

    void goToPlace(int place) {
        sheet().map(Sheet::spans)
                .filter(spans -> !spans.isEmpty())
                .ifPresent(spans -> goTo(spans.get(Math.max(0, Math.min(place, spans.size() - 1)))
                        .start()));
    }

    private void edit(String label, @Nullable Object gesture, Function<Sheet, Machine> change) {
        sheet().ifPresent(shown -> context.edit(label, gesture, machine -> change.apply(shown)));
    }

    /** Another part starts at its beginning, and another voice with its own instrument. */
    private void settle() {
        sheet().ifPresent(shown -> {
            List<?> kind = List.of(shown.pointer(), Quill.strides(shown));
            if (!kind.equals(suited)) {
                suited = kind;
                followed = -1;
                cursor.set(0);
                quill.suit(shown);
            }
            if (followed != channel()) {
                followed = channel();
                quill.follow(shown, channel(), cursor.get());
            }
            if (shown.song().isPresent()) {
                cursor.set(Math.min(cursor.get(), shown.length()));
            }
        });
    }
}
