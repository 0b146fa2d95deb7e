package deckline.editors.machine;

import static deckline.psg.chip.Registers.CHANNELS;

import deckline.content.json.Records;
import deckline.content.machine.Pitch;
import deckline.content.machine.Step;
import deckline.editors.kit.editor.Indices;
import deckline.psg.chip.Registers;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import javafx.scene.Cursor;
import javafx.scene.input.MouseEvent;

/** What the mouse does in the roll. A drag works from the sheet as it stood when the button went down. */
final class RollMouse {
    private static final double GRIP = 5;

    private final NoteEditor editor;
    private final NoteKeys keys;
    private final Roll roll;
    private Consumer<MouseEvent> drag = event -> {};
    private Optional<Rectangle2D> band = Optional.empty();

    private record Hit(int channel, int index, boolean onEnd) {}

    RollMouse(NoteEditor editor, NoteKeys keys, Roll roll) {
        this.editor = editor;
        this.keys = keys;
        this.roll = roll;
    }

    /** The rectangle that is being dragged round some notes. */
    Optional<Rectangle2D> band() {
        return band;
    }

    Cursor pointer(Sheet sheet, MouseEvent event) {
        return hit(sheet, event)
                .map(hit -> hit.onEnd() ? Cursor.H_RESIZE : Cursor.HAND)
                .orElse(Cursor.DEFAULT);
    }

    void press(Sheet sheet, MouseEvent event) {
        Optional<Hit> hit = hit(sheet, event);
        if (event.getY() < Roll.RULER) {
            editor.goTo(snapped(event));
        } else if (event.getY() >= roll.volumesTop()) {
            Object gesture = new Object();
            drag = moved -> setVolume(moved, gesture);
        } else if (event.getX() < Roll.GUTTER) {
            keys.touch(stepAt(sheet, event));
        } else if (hit.isPresent()) {
            grab(sheet, hit.get(), event);
        } else if (event.getClickCount() % 2 == 0 && event.isPrimaryButtonDown()) {
            write(sheet, event);
        } else if (event.isPrimaryButtonDown()) {
            editor.goTo(snapped(event));
            drag = moved -> surround(sheet, event, moved);
        }
    }

    void dragTo(MouseEvent event) {
        if (!event.isStillSincePress() && event.isPrimaryButtonDown()) {
            drag.accept(event);
        }
    }

    void release() {
        band = Optional.empty();
        drag = moved -> {};
    }

    private void grab(Sheet sheet, Hit hit, MouseEvent event) {
        Note note = sheet.notes(hit.channel()).get(hit.index());
        List<Integer> chosen = hit.channel() != editor.channel()
                ? List.of()
                : editor.selected().stream()
                        .map(each -> sheet.indexAt(hit.channel(), each.start()))
                        .toList();
        boolean adds = event.isShiftDown() || event.isShortcutDown();
        editor.select(
                hit.channel(),
                adds
                        ? Indices.toggled(chosen, hit.index())
                        : chosen.contains(hit.index()) ? chosen : List.of(hit.index()));
        editor.cursor().set(note.start());
        if (event.getClickCount() % 2 == 0 && !adds) {
            editor.replace("Delete note", null, sheet, List.of(note), List.of());
            return;
        }
        keys.touch(note.step());
        List<Note> held = editor.selected();
        Object gesture = new Object();
        drag = moved -> {
            int by = distance(event, moved);
            if (hit.onEnd()) {
                List<Note> resized = held.stream()
                        .map(each -> each.lasting(each.length() + by))
                        .toList();
                editor.replace("Change length", gesture, sheet, held, resized);
            } else {
                move(sheet, held, by, event, moved, gesture);
            }
        };
    }

    private void move(Sheet sheet, List<Note> held, int by, MouseEvent from, MouseEvent to, Object gesture) {
        int shift = Math.max(by, -held.stream().mapToInt(Note::start).min().orElse(0));
        int semitones = Roll.playable(roll.note(to.getY())) - roll.note(from.getY());
        Optional<String> drum = roll.drumAt(to.getY())
                .filter(id -> !id.isEmpty() && !Optional.of(id).equals(roll.drumAt(from.getY())));
        UnaryOperator<Step> change = step -> step.note() != null
                ? step.transposed(from.getY() < roll.drumsTop() ? semitones : 0, sheet.clock())
                : drum.map(id -> Records.with(step, "/instrument", id)).orElse(step);
        List<Note> moved = held.stream()
                .map(note -> note.at(note.start() + shift).with(change.apply(note.step())))
                .toList();
        List<Pitch> before = pitches();
        editor.replace("Move notes", gesture, sheet, held, moved);
        moved.stream().findFirst().ifPresent(note -> editor.cursor().set(note.start()));
        if (!before.equals(pitches())) {
            keys.touchSelected();
        }
    }

    private List<Pitch> pitches() {
        return editor.selected().stream().map(note -> note.step().note()).toList();
    }

    /** Dragging on from the second click gives the note its length. */
    private void write(Sheet sheet, MouseEvent event) {
        if (sheet.song().isPresent() && roll.drumAt(event.getY()).isPresent()) {
            editor.select(drumChannel(sheet), List.of());
        }
        Note note = new Note(snapped(event), editor.quill().stride().get(), stepAt(sheet, event));
        Object gesture = new Object();
        editor.replace("Write note", gesture, sheet, List.of(), List.of(note));
        keys.touch(note.step());
        drag = moved -> editor.replace(
                "Write note",
                gesture,
                sheet,
                List.of(),
                List.of(note.lasting(note.length() + Math.max(0, distance(event, moved)))));
    }

    /** A drum goes to the voice that has the drums, or else to an empty one, rather than into the melody. */
    private int drumChannel(Sheet sheet) {
        List<Integer> channels = List.of(editor.channel(), 2, 1, 0);
        return Stream.concat(
                        channels.stream()
                                .filter(channel -> sheet.notes(channel).stream()
                                        .anyMatch(note -> note.step().note() == null)),
                        channels.stream()
                                .skip(1)
                                .filter(channel -> sheet.notes(channel).isEmpty()))
                .findFirst()
                .orElse(editor.channel());
    }

    private Step stepAt(Sheet sheet, MouseEvent event) {
        Pitch pitch = Pitch.note(Roll.playable(roll.note(event.getY())));
        return roll.drumAt(event.getY())
                .map(Quill::drum)
                .orElseGet(() -> editor.quill().pitched(sheet, editor.channel(), snapped(event), pitch));
    }

    private void surround(Sheet sheet, MouseEvent from, MouseEvent to) {
        Rectangle2D area = new Rectangle2D(
                Math.min(from.getX(), to.getX()),
                Math.min(from.getY(), to.getY()),
                Math.abs(to.getX() - from.getX()),
                Math.abs(to.getY() - from.getY()));
        band = Optional.of(area);
        IntFunction<List<Integer>> inside =
                channel -> Indices.range(0, sheet.notes(channel).size()).stream()
                        .filter(index ->
                                roll.box(sheet, sheet.notes(channel).get(index)).intersects(area))
                        .toList();
        int channel = channels()
                .filter(each -> !inside.apply(each).isEmpty())
                .findFirst()
                .orElse(editor.channel());
        editor.select(channel, inside.apply(channel));
    }

    private void setVolume(MouseEvent event, Object gesture) {
        Sheet sheet = editor.sheet().orElseThrow();
        int index = sheet.indexAt(editor.channel(), (int) roll.time(event.getX()));
        double share = 1 - (event.getY() - roll.volumesTop()) / Roll.VOLUMES;
        int volume = (int) Math.max(1, Math.min(Registers.MAX_VOLUME, Math.round(share * Registers.MAX_VOLUME)));
        if (index >= 0) {
            Note note = editor.notes().get(index);
            Note changed = note.with(Records.with(note.step(), "/volume", volume));
            editor.replace("Change volume", gesture, sheet, List.of(note), List.of(changed));
        }
    }

    private Optional<Hit> hit(Sheet sheet, MouseEvent event) {
        boolean onDrums = event.getY() >= roll.drumsTop();
        return channels()
                .boxed()
                .flatMap(channel -> {
                    int index = sheet.indexBefore(channel, (int) roll.time(event.getX() - 1));
                    return IntStream.of(index + 1, index)
                            .filter(each ->
                                    each >= 0 && each < sheet.notes(channel).size())
                            .boxed()
                            .flatMap(each -> {
                                Note note = sheet.notes(channel).get(each);
                                Rectangle2D box = roll.box(sheet, note);
                                double grip = Math.min(GRIP, box.getWidth() / 3);
                                return onDrums == (note.step().note() == null)
                                                && box.contains(event.getX(), event.getY())
                                        ? Stream.of(new Hit(channel, each, event.getX() >= box.getMaxX() - grip))
                                        : Stream.empty();
                            });
                })
                .filter(hit -> event.getX() >= Roll.GUTTER && event.getY() >= Roll.RULER)
                .findFirst();
    }

    /** The selected voice comes first. */
    private IntStream channels() {
        int first = editor.channel();
        return IntStream.range(first, first + CHANNELS).map(channel -> channel % CHANNELS);
    }

    private int snapped(MouseEvent event) {
        return (int) Math.max(0, roll.time(event.getX())) / snap(event) * snap(event);
    }

    private int distance(MouseEvent from, MouseEvent to) {
        return (int) Math.round((to.getX() - from.getX()) / roll.zoom() / snap(to)) * snap(to);
    }

    private int snap(MouseEvent event) {
        return event.isAltDown() ? 1 : editor.quill().stride().get();
    }
}
