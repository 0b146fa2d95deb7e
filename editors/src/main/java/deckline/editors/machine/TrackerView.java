package deckline.editors.machine;

import deckline.content.json.Records;
import deckline.content.machine.Machine;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.look.Drawing;
import deckline.editors.kit.look.Palette;
import java.util.List;
import java.util.Locale;
import javafx.beans.property.ObjectProperty;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** The shown part as a tracker's grid, which scrolls under a cursor near its middle. */
final class TrackerView {
    private static final int NOTE = 0;
    private static final int INSTRUMENT = 1;
    private static final int COLUMNS = 3;

    private final EditorContext<Machine> context;
    private final NoteEditor editor;
    private final NoteKeys keys;
    private final Transport transport;
    private final Drawing drawing;
    private int column;

    /** The row at the top. */
    private int first;

    private int anchor;

    TrackerView(
            EditorContext<Machine> context, ObjectProperty<Selection> selection, NoteKeys keys, Transport transport) {
        this.context = context;
        this.keys = keys;
        this.transport = transport;
        editor = keys.editor();
        drawing = context.drawing("Tracker", this::paint);
        drawing.setId("tracker");
        drawing.setAccessibleHelp(
                "The arrow keys move the cursor. In a note's column the letter keys write notes, in an"
                        + " instrument's they choose one by its first letter, and in a volume's 0 to F set it.");
        selection.addListener((value, before, now) -> drawing.redraw());
        editor.cursor().addListener((value, before, now) -> drawing.redraw());
        transport.time().addListener((value, before, now) -> {
            if (Math.floor(before.doubleValue()) != Math.floor(now.doubleValue())) {
                drawing.redraw();
            }
        });
        drawing.setOnMousePressed(this::press);
        drawing.setOnMouseDragged(
                event -> editor.selectBetween(Math.min(anchor, timeAt(event)), Math.max(anchor, timeAt(event)) + 1));
        drawing.setOnMouseReleased(event -> drawing.redraw());
        drawing.setOnScroll(event -> {
            transport.stopFollowing();
            editor.goTo(editor.cursor().get() - 4 * (int) Math.signum(event.getDeltaY()));
        });
        drawing.setOnKeyPressed(event -> {
            if (!event.isShortcutDown() && editor.sheet().isPresent() && key(event)) {
                event.consume();
                drawing.redraw();
            }
        });
    }

    Drawing drawing() {
        return drawing;
    }

    private void paint(GraphicsContext g, double width, double height, Palette palette) {
        int rows = (int) ((height - TrackerPainter.HEAD) / TrackerPainter.ROW);
        int playing = (int) Math.floor(transport.time().get());
        // The grid holds still under the mouse.
        if (!drawing.isPressed()) {
            first = Math.max(
                    0,
                    (playing >= 0 && transport.isFollowing()
                                    ? playing
                                    : editor.cursor().get())
                            - rows / 2);
        }
        editor.sheet()
                .ifPresent(sheet -> new TrackerPainter(g, palette, context, editor, sheet, width)
                        .paint(first, rows, column, playing));
    }

    private void press(MouseEvent event) {
        int clicked = TrackerPainter.columnAt(event.getX(), drawing.getWidth());
        column = clicked % COLUMNS;
        editor.select(clicked / COLUMNS, List.of());
        editor.goTo(timeAt(event));
        anchor = editor.cursor().get();
        editor.selectBetween(anchor, anchor + 1);
        drawing.redraw();
    }

    private int timeAt(MouseEvent event) {
        return first + (int) Math.floor((event.getY() - TrackerPainter.HEAD) / TrackerPainter.ROW);
    }

    private boolean key(KeyEvent event) {
        int sign = event.getCode() == KeyCode.RIGHT || event.getCode() == KeyCode.DOWN ? 1 : -1;
        switch (event.getCode()) {
            case UP, DOWN -> {
                if (event.isAltDown()) {
                    keys.transpose(-sign * (event.isShiftDown() ? 12 : 1));
                } else {
                    editor.step(sign, 1, event.isShiftDown());
                }
            }
            case LEFT, RIGHT -> {
                keys.changeVoice(Math.floorDiv(column + sign, COLUMNS));
                column = Math.floorMod(column + sign, COLUMNS);
                editor.selectBetween(editor.cursor().get(), editor.cursor().get() + 1);
            }
            default -> {
                // A letter is the one that is printed on the key, but a digit needs no Shift on any keyboard.
                String letter = event.getText().matches("\\p{L}")
                        ? event.getText()
                        : event.getCode().getName();
                boolean types = column != NOTE && letter.matches("\\p{L}|(Numpad )?\\d");
                if (types && !event.isAltDown()) {
                    type(letter.substring(letter.length() - 1).toLowerCase(Locale.ROOT));
                }
                return !event.isAltDown() && (types || keys.press(event));
            }
        }
        return true;
    }

    /** A volume moves on to the next note. A letter stays, since it goes on to the next instrument if typed again. */
    private void type(String letter) {
        if (editor.selected().isEmpty()) {
            editor.selectBetween(editor.cursor().get(), editor.cursor().get() + 1);
        }
        if (column == INSTRUMENT) {
            List<String> ids = context.get().instrumentIds().stream()
                    .filter(id -> id.toLowerCase(Locale.ROOT).startsWith(letter))
                    .toList();
            if (!ids.isEmpty()) {
                editor.use(ids.get((ids.indexOf(editor.quill().instrument().get()) + 1) % ids.size()));
                keys.touchSelected();
            }
        } else if (letter.matches("[0-9a-f]") && !editor.selected().isEmpty()) {
            int volume = Integer.parseInt(letter, 16);
            editor.change("Change volume", note -> note.with(Records.with(note.step(), "/volume", volume)));
            keys.touchSelected();
            editor.step(1, Math.max(1, editor.sheet().orElseThrow().length()), false);
        }
    }
}
