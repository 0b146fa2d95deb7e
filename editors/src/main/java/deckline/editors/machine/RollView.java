package deckline.editors.machine;

import deckline.content.machine.Machine;
import deckline.content.machine.Pitch;
import deckline.content.machine.Song;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.look.Drawing;
import deckline.editors.kit.look.Lettering;
import deckline.editors.kit.look.Palette;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Rectangle;

/** The shown part as a piano roll. */
final class RollView {
    private final EditorContext<Machine> context;
    private final NoteEditor editor;
    private final NoteKeys keys;
    private final Transport transport;
    private final Roll roll = new Roll();
    private final RollMouse mouse;
    private final Drawing drawing;
    private final ScrollBar bar = new ScrollBar();

    /** A node of its own, so that playing does not repaint the roll. */
    private final Rectangle playhead = new Rectangle(0, 0, 1.5, 0);

    private List<?> fitted = List.of();
    private boolean seeksCursor;

    RollView(EditorContext<Machine> context, ObjectProperty<Selection> selection, NoteKeys keys, Transport transport) {
        this.context = context;
        this.keys = keys;
        this.transport = transport;
        editor = keys.editor();
        mouse = new RollMouse(editor, keys, roll);
        drawing = context.drawing("Piano roll", this::paint);
        drawing.setId("roll");
        drawing.setAccessibleHelp("The letter keys write notes, 1 is a rest and = holds a note longer."
                + " Left and Right move the cursor, and Up and Down transpose.");
        selection.addListener((value, before, now) -> drawing.redraw());
        editor.quill().stride().addListener((value, before, now) -> drawing.redraw());
        editor.cursor().addListener((value, before, now) -> {
            seeksCursor = !drawing.isPressed();
            drawing.redraw();
        });
        playhead.setManaged(false);
        playhead.setMouseTransparent(true);
        playhead.setStyle("-fx-fill: -color-fg-default;");
        transport.time().addListener((value, before, now) -> movePlayhead());
        bar.valueProperty().addListener((value, before, now) -> {
            if (now.doubleValue() != roll.left()) {
                transport.stopFollowing();
                roll.startAt(now.doubleValue());
                drawing.redraw();
            }
        });
        listen();
    }

    private void listen() {
        drawing.setOnMousePressed(event -> editor.sheet().ifPresent(sheet -> mouse.press(sheet, event)));
        drawing.setOnMouseDragged(event -> {
            mouse.dragTo(event);
            drawing.redraw();
        });
        drawing.setOnMouseReleased(event -> {
            mouse.release();
            drawing.redraw();
        });
        drawing.setOnMouseMoved(
                event -> editor.sheet().ifPresent(sheet -> drawing.setCursor(mouse.pointer(sheet, event))));
        drawing.setOnScroll(this::scroll);
        drawing.setOnKeyPressed(event -> {
            if (!event.isShortcutDown() && editor.sheet().isPresent() && key(event)) {
                event.consume();
                revealPitch();
            }
        });
    }

    Node view() {
        return new BorderPane(new StackPane(drawing, playhead), null, null, bar, null);
    }

    Drawing drawing() {
        return drawing;
    }

    Roll roll() {
        return roll;
    }

    void zoom(double factor) {
        roll.zoomBy(
                factor,
                Math.max(
                        Roll.GUTTER,
                        Math.min(roll.width(), roll.x(editor.cursor().get()))));
        drawing.redraw();
    }

    private boolean key(KeyEvent event) {
        int sign = event.getCode() == KeyCode.RIGHT || event.getCode() == KeyCode.UP ? 1 : -1;
        switch (event.getCode()) {
            case LEFT, RIGHT -> {
                if (event.isAltDown()) {
                    editor.nudge(sign);
                } else {
                    editor.step(sign, editor.quill().stride().get(), event.isShiftDown());
                }
            }
            case UP, DOWN -> keys.transpose(sign * (event.isShiftDown() ? 12 : 1));
            default -> {
                return !event.isAltDown() && keys.press(event);
            }
        }
        return true;
    }

    /** That of the note that was last written or selected. */
    private void revealPitch() {
        Sheet sheet = editor.sheet().orElseThrow();
        int index = sheet.indexBefore(
                editor.channel(), editor.cursor().get() - (editor.selected().isEmpty() ? 1 : 0));
        Pitch pitch = index < 0 ? null : editor.notes().get(index).step().note();
        if (pitch != null) {
            roll.reveal(pitch.nearestNote(sheet.clock()));
            drawing.redraw();
        }
    }

    private void scroll(ScrollEvent event) {
        if (event.isShortcutDown()) {
            roll.zoomBy(Math.pow(1.005, event.getDeltaY()), event.getX());
        } else if (event.isShiftDown() || event.getDeltaX() != 0) {
            transport.stopFollowing();
            roll.startAt(roll.left() - 2 * (event.getDeltaX() + event.getDeltaY()) / roll.zoom());
        } else {
            roll.scrollPitch(event.getDeltaY() / 2 / roll.rowHeight());
        }
        drawing.redraw();
    }

    private void paint(GraphicsContext g, double width, double height, Palette palette) {
        Optional<Sheet> shown = editor.sheet();
        if (shown.isEmpty()) {
            String advice = "Select a state or a cue to see its notes.";
            Lettering.draw(g, advice, 12, palette.muted(), new Point2D(16, 28), width - 32);
            return;
        }
        Sheet sheet = shown.get();
        frame(sheet, width, height);
        new RollPainter(g, palette, context, editor, sheet, roll).paint();
        g.setFill(Palette.faded(palette.text(), 0.15));
        mouse.band().ifPresent(band -> g.fillRect(band.getMinX(), band.getMinY(), band.getWidth(), band.getHeight()));
        movePlayhead();
    }

    /** Fits the view to a new part or size, brings the cursor into it, and sets the scroll bar to match. */
    private void frame(Sheet sheet, double width, double height) {
        List<?> kind = List.of(sheet.pointer(), Quill.strides(sheet));
        if (roll.measure(sheet, width, height) || !kind.equals(fitted)) {
            roll.fit(sheet, editor.channel());
            roll.startAt(kind.equals(fitted) ? roll.left() : 0);
            fitted = kind;
            seeksCursor = true;
        }
        if (seeksCursor) {
            seeksCursor = false;
            roll.revealTime(editor.cursor().get(), editor.quill().stride().get());
        }
        double last = Math.max(0, Math.max(sheet.length(), editor.cursor().get()) - roll.shown() / 2);
        roll.startAt(Math.min(last, roll.left()));
        // A bar holds its value within its range, so the range is set last only when it shrinks.
        bar.setMax(Math.max(last, bar.getMax()));
        bar.setValue(roll.left());
        bar.setMax(last);
        bar.setVisibleAmount(last * roll.shown() / (last + roll.shown()));
        bar.setUnitIncrement(roll.shown() / 16);
        bar.setBlockIncrement(roll.shown() * 0.9);
    }

    private void movePlayhead() {
        double time = transport.time().get();
        if (time >= 0 && transport.isFollowing() && (time < roll.left() || time >= roll.left() + roll.shown())) {
            int row = editor.sheet().flatMap(Sheet::song).map(Song::rowsPerBar).orElse(1);
            roll.startAt(row < roll.shown() ? Math.floor(time / row) * row : time);
            drawing.redraw();
        }
        playhead.setVisible(time >= roll.left() && roll.x(time) < drawing.getWidth());
        playhead.setX(roll.x(time));
        playhead.setHeight(drawing.getHeight());
    }
}
