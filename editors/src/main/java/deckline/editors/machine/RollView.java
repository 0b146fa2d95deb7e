package deckline.editors.machine;

import deckline.content.machine.Machine;
import deckline.content.machine.Pitch;
import deckline.content.machine.Step;
import deckline.content.machine.rules.MachineKind;
import deckline.content.machine.score.Line;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.editor.Indices;
import deckline.editors.kit.look.Drawing;
import deckline.editors.kit.look.Palette;
import deckline.psg.chip.Registers;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** The selected part's piano roll, and what the mouse and the keyboard do in it. */
final class RollView {
    private static final double GRIP = 4;

    private final EditorContext<Machine> context;
    private final ObjectProperty<Selection> selection;
    private final StepEditor editor;
    private final Auditioner auditioner;
    private final Drawing drawing;
    private final IntegerProperty octave = new SimpleIntegerProperty(3);
    private final BooleanProperty writing = new SimpleBooleanProperty(true);

    /** A node of its own, so that playing does not repaint the roll. */
    private final Rectangle playhead = new Rectangle(0, Roll.RULER, 1.5, 0);

    private Optional<Roll> painted = Optional.empty();
    private double scroll;
    private @Nullable Drag drag;

    /** The roll is the one that the drag began on, so that the pointer keeps its meaning as the picture changes. */
    private record Drag(Object gesture, Roll roll, List<Step> before, Point2D start, boolean resizes) {}

    RollView(
            EditorContext<Machine> context,
            ObjectProperty<Selection> selection,
            StepEditor editor,
            Auditioner auditioner) {
        this.context = context;
        this.selection = selection;
        this.editor = editor;
        this.auditioner = auditioner;
        drawing = context.drawing("Piano roll", this::paint);
        drawing.setId("roll");
        drawing.setAccessibleHelp(
                "Left and Right select a step, Up and Down transpose it, Z to M and Q to P play notes, and 1 is a rest.");
        selection.addListener((value, before, now) -> {
            scroll = before.parts().equals(now.parts()) ? scroll : 0;
            drawing.redraw();
        });
        playhead.setManaged(false);
        playhead.setMouseTransparent(true);
        playhead.setStyle("-fx-fill: -color-fg-default;");
        auditioner.progress().addListener((value, before, now) -> movePlayhead());
        drawing.setOnMousePressed(this::press);
        drawing.setOnMouseDragged(this::dragTo);
        drawing.setOnMouseReleased(event -> drag = null);
        drawing.setOnMouseMoved(event -> drawing.setCursor(
                roll().filter(roll -> edgeAt(roll, event) >= 0).isPresent() ? Cursor.H_RESIZE : Cursor.DEFAULT));
        drawing.setOnScroll(event -> {
            scroll -= event.getDeltaX() + event.getDeltaY();
            drawing.redraw();
        });
        drawing.setOnKeyPressed(this::key);
    }

    Node view() {
        StackPane view = new StackPane(drawing, playhead);
        VBox.setVgrow(view, Priority.ALWAYS);
        return view;
    }

    Drawing drawing() {
        return drawing;
    }

    /** The octave of the Z key. */
    IntegerProperty octave() {
        return octave;
    }

    /** Whether piano keys write notes, or only sound them. */
    BooleanProperty writing() {
        return writing;
    }

    void shiftOctave(int by) {
        octave.set(Math.max(1, Math.min(7, octave.get() + by)));
    }

    void revealCursor() {
        roll().ifPresent(roll -> {
            Line line = roll.line(selection.get().channel());
            int cursor = selection.get().cursor();
            double x = roll.x((double) line.start(
                    cursor < 0
                            ? line.steps().size()
                            : Math.min(cursor, line.steps().size())));
            scroll = Math.min(x - Roll.GUTTER, Math.max(scroll, x + 2 * Roll.TAIL - drawing.getWidth()));
            drawing.redraw();
        });
    }

    private Optional<Roll> roll() {
        int clock = MachineKind.clock(context.project().getValue());
        return selection
                .get()
                .part(context.get())
                .map(part -> new Roll(context.get(), part, clock, drawing.getWidth(), drawing.getHeight()));
    }

    private void paint(GraphicsContext g, double width, double height, Palette palette) {
        Optional<Roll> roll = roll();
        painted = roll;
        movePlayhead();
        if (roll.isEmpty()) {
            Lettering.draw(
                    g,
                    "Select a state or a cue to see its notes.",
                    12,
                    palette.muted(),
                    new Point2D(16, 28),
                    width - 32);
            return;
        }
        scroll = Math.max(0, Math.min(scroll, roll.get().end() + Roll.TAIL - width));
        new RollPainter(g, palette, context, selection.get(), roll.get(), scroll, width).paint();
    }

    private void movePlayhead() {
        long elapsed =
                selection.get().part(context.get()).map(auditioner::elapsed).orElse(-1L);
        playhead.setVisible(false);
        painted.filter(roll -> elapsed >= 0).ifPresent(roll -> {
            long tick = elapsed / Math.max(1, context.get().tickMs());
            double x = roll.x((double)
                    (selection.get().cues()
                            ? tick
                            : roll.line(selection.get().channel()).wrap(tick)));
            playhead.setVisible(x < roll.end() && x - scroll >= Roll.GUTTER && x - scroll < drawing.getWidth());
            playhead.setX(x - scroll);
            playhead.setHeight(drawing.getHeight() - Roll.RULER);
        });
    }

    private void press(MouseEvent event) {
        roll().ifPresent(roll -> {
            Point2D at = new Point2D(event.getX() + scroll, event.getY());
            boolean inLane = at.getY() >= roll.laneTop();
            Pitch pitch = Pitch.note(roll.note(at.getY()));
            if (event.getX() < Roll.GUTTER) {
                if (!inLane) {
                    auditioner.touch(editor.noteAt(pitch), selection.get().channel());
                }
                return;
            }
            int edge = edgeAt(roll, event);
            int channel = inLane || event.getClickCount() > 1 ? selection.get().channel() : channelAt(roll, at);
            int step = edge >= 0 ? edge : roll.stepAt(channel, at.getX());
            pick(channel, step, event);
            if (event.getClickCount() == 2 && !inLane) {
                strike(pitch, true);
                editor.select(List.of(step < 0 ? editor.steps().size() - 1 : step));
            } else if (step < 0 && inLane) {
                editor.insertNote();
            }
            drag = new Drag(new Object(), roll, editor.steps(), at, edge >= 0);
        });
    }

    private void pick(int channel, int step, MouseEvent event) {
        Selection now = selection.get();
        List<Integer> steps = channel == now.channel() ? now.steps() : List.of();
        if (step >= 0 && (event.isShiftDown() || event.isShortcutDown())) {
            steps = Indices.toggled(steps, step);
        } else if (!steps.contains(step) || event.getClickCount() > 1) {
            steps = step < 0 ? List.of() : List.of(step);
        }
        selection.set(now.withSteps(channel, steps));
    }

    /** The voice whose note is under the pointer. The selected one comes first, and has all empty space. */
    private int channelAt(Roll roll, Point2D at) {
        int current = selection.get().channel();
        int clock = MachineKind.clock(context.project().getValue());
        return IntStream.range(current, current + Registers.CHANNELS)
                .map(channel -> channel % Registers.CHANNELS)
                .filter(channel -> {
                    int tone = roll.line(channel).at(roll.tick(at.getX())).tone();
                    return tone > 0
                            && Math.abs(roll.y(Pitch.midi(Registers.hertz(clock, tone))) - at.getY())
                                    <= Math.max(GRIP, roll.rowHeight() / 2);
                })
                .findFirst()
                .orElse(current);
    }

    /** The step whose right edge, in the lane, is under the pointer, or -1. */
    private int edgeAt(Roll roll, MouseEvent event) {
        int channel = selection.get().channel();
        double x = event.getX() + scroll;
        int step = roll.stepAt(channel, x - 2);
        boolean near = step >= 0 && roll.x((double) roll.line(channel).start(step + 1)) - x < GRIP - 1;
        return near && event.getY() >= roll.laneTop() ? step : -1;
    }

    private void dragTo(MouseEvent event) {
        Drag held = drag;
        if (held == null || event.isStillSincePress()) {
            return;
        }
        if (held.resizes()) {
            double pixels = event.getX() + scroll - held.start().getX();
            // A long step changes in proportion, and a short one by a tick every few pixels.
            editor.resize(
                    held.before(),
                    ticks -> (int) Math.round(Math.min(1e6, ticks * Math.pow(2, pixels / 60) + pixels / 10)),
                    held.gesture());
        } else if (held.start().getY() < held.roll().laneTop()) {
            List<Step> before = editor.selected();
            editor.transpose(
                    held.before(),
                    held.roll().note(event.getY())
                            - held.roll().note(held.start().getY()),
                    held.gesture());
            if (!before.equals(editor.selected())) {
                touchSelected();
            }
        }
    }

    private void key(KeyEvent event) {
        if (event.isShortcutDown()
                || event.isAltDown()
                || selection.get().parts().isEmpty()) {
            return;
        }
        Optional<Pitch> note = Piano.note(context.bench().keyboard(), event, octave.get());
        note.ifPresent(pitch -> strike(pitch, writing.get()));
        if (note.isPresent() || command(event.getCode(), event.isShiftDown())) {
            revealCursor();
            event.consume();
        }
    }

    private boolean command(KeyCode key, boolean shift) {
        int channel = selection.get().channel();
        switch (key) {
            case LEFT, RIGHT -> editor.moveCursor(key == KeyCode.LEFT ? -1 : 1, shift);
            case UP, DOWN -> {
                editor.transpose(editor.steps(), (key == KeyCode.UP ? 1 : -1) * (shift ? 12 : 1), selection.get());
                touchSelected();
            }
            case EQUALS, PLUS, ADD ->
                editor.resize(editor.steps(), ticks -> shift ? 2 * ticks : ticks + 1, selection.get());
            case MINUS, SUBTRACT ->
                editor.resize(editor.steps(), ticks -> shift ? ticks / 2 : ticks - 1, selection.get());
            case PAGE_UP, PAGE_DOWN ->
                selection.set(selection
                        .get()
                        .withSteps(
                                Math.floorMod(channel + (key == KeyCode.PAGE_UP ? -1 : 1), Registers.CHANNELS),
                                List.of()));
            case OPEN_BRACKET, DIVIDE -> shiftOctave(-1);
            case CLOSE_BRACKET, MULTIPLY -> shiftOctave(1);
            case DIGIT1 -> {
                if (writing.get()) {
                    editor.writeRest();
                }
            }
            case ESCAPE -> editor.select(List.of());
            default -> {
                return false;
            }
        }
        return true;
    }

    private void strike(Pitch pitch, boolean write) {
        Step step = editor.noteAt(pitch);
        auditioner.touch(step, selection.get().channel());
        if (write) {
            editor.write(step);
        }
    }

    private void touchSelected() {
        editor.selected().stream()
                .findFirst()
                .ifPresent(step -> auditioner.touch(step, selection.get().channel()));
    }
}
