package deckline.editors.machine;

import deckline.content.machine.Machine;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.editor.Indices;
import deckline.editors.kit.look.Drawing;
import deckline.editors.kit.look.Lettering;
import deckline.editors.kit.look.Palette;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import org.jspecify.annotations.Nullable;

/** The states and their transitions, or the cues: selected, dragged and connected by mouse or keyboard. */
final class GraphView {
    private static final int GRID = 8;
    private static final Map<KeyCode, Point2D> DIRECTIONS = Map.of(
            KeyCode.LEFT,
            new Point2D(-1, 0),
            KeyCode.RIGHT,
            new Point2D(1, 0),
            KeyCode.UP,
            new Point2D(0, -1),
            KeyCode.DOWN,
            new Point2D(0, 1));

    private final EditorContext<Machine> context;
    private final ObjectProperty<Selection> selection;
    private final Auditioner auditioner;
    private final Pricing pricing;

    /** Shows the selected part's notes in place of the graph. */
    private final Runnable open;

    private final Drawing drawing;
    private Diagram diagram;
    private boolean stale = true;
    private double zoom = 1;
    private double scale = 1;

    /** Where the diagram's origin is on the screen. */
    private Point2D origin = Point2D.ZERO;

    private Optional<Diagram.Arrow> hovered = Optional.empty();
    private @Nullable Drag drag;
    private Point2D pointer = Point2D.ZERO;

    /** Also the gesture that merges its edits. With no box it pans, or with a port it draws a transition. */
    private record Drag(Object gesture, Machine before, Point2D start, int box, int port) {}

    GraphView(
            EditorContext<Machine> context,
            ObjectProperty<Selection> selection,
            Auditioner auditioner,
            Pricing pricing,
            Runnable open) {
        this.pricing = pricing;
        this.open = open;
        this.context = context;
        this.selection = selection;
        this.auditioner = auditioner;
        diagram = Diagram.ofStates(context.get());
        drawing = context.drawing("State graph", this::paint);
        drawing.setId("graph");
        drawing.setAccessibleHelp("Arrow keys select, Shift adds to the selection, Alt moves it, and Enter plays it.");
        context.watch(machine -> stale = true);
        selection.addListener((value, before, now) -> {
            stale |= before.cues() != now.cues();
            drawing.redraw();
        });
        auditioner.live().addListener((value, before, now) -> drawing.redraw());
        pricing.priced().addListener((value, before, now) -> drawing.redraw());
        drawing.widthProperty().addListener(width -> stale = true);
        drawing.setOnMousePressed(this::press);
        drawing.setOnMouseDragged(this::dragTo);
        drawing.setOnMouseReleased(this::release);
        drawing.setOnMouseMoved(this::hover);
        drawing.setOnScroll(this::scroll);
        drawing.setOnKeyPressed(this::key);
    }

    Drawing drawing() {
        return drawing;
    }

    /** Scrolls until the selected part can be seen. */
    void revealSelection() {
        measure();
        List<Integer> parts = selection.get().parts();
        if (!parts.isEmpty()) {
            Point2D at =
                    diagram.port(parts.get(parts.size() - 1)).multiply(scale).add(origin);
            double x = Math.max(Math.min(at.getX(), drawing.getWidth() - 20), (Diagram.WIDTH + 30) * scale);
            double y = Math.max(Math.min(at.getY(), drawing.getHeight() - 30), 40);
            origin = origin.add(x - at.getX(), y - at.getY());
            drawing.redraw();
        }
    }

    private void measure() {
        if (stale) {
            stale = false;
            hovered = Optional.empty();
            diagram = selection.get().cues()
                    ? Diagram.ofCues(context.get(), drawing.getWidth())
                    : Diagram.ofStates(context.get());
        }
    }

    private void paint(GraphicsContext g, double width, double height, Palette palette) {
        measure();
        Rectangle2D bounds = diagram.bounds();
        // The view holds still under a state that is being dragged.
        if (drag == null || drag.box() < 0) {
            double fit = Math.min(width / bounds.getWidth(), selection.get().cues() ? 1 : height / bounds.getHeight());
            scale = zoom * Math.max(0.8, Math.min(1.25, fit));
            origin = new Point2D(
                    inView(origin.getX(), bounds.getMinX(), bounds.getWidth(), width),
                    inView(origin.getY(), bounds.getMinY(), bounds.getHeight(), height));
        }
        double shown = height / (bounds.getHeight() * scale);
        if (shown < 0.99) {
            g.setFill(palette.line());
            g.fillRoundRect(width - 6, -(origin.getY() + bounds.getMinY() * scale) * shown, 4, height * shown, 4, 4);
        }
        if (diagram.boxes().isEmpty()) {
            String advice = selection.get().cues()
                    ? "No cues yet. Add one to play a short sound on a game event."
                    : "No states yet. Add one to start in.";
            Lettering.draw(g, advice, 12, palette.muted(), new Point2D(16, 28), width - 32);
        }
        g.translate(origin.getX(), origin.getY());
        g.scale(scale, scale);
        GraphPainter painter = new GraphPainter(
                g, palette, context, selection.get(), diagram, pricing.priced().getValue());
        painter.paint(auditioner.live().getValue(), hovered);
        if (drag != null && drag.port() >= 0) {
            painter.line(diagram.port(drag.port()), pointer, palette.accent());
        }
    }

    /** Centres what fits, and otherwise leaves no gap at either end. */
    private double inView(double at, double least, double size, double room) {
        double spare = room - size * scale;
        return (spare >= 0 ? spare / 2 : Math.max(spare, Math.min(0, at + least * scale))) - least * scale;
    }

    private Point2D pointOf(MouseEvent event) {
        measure();
        return new Point2D(event.getX(), event.getY()).subtract(origin).multiply(1 / scale);
    }

    private void press(MouseEvent event) {
        pointer = pointOf(event);
        Selection now = selection.get();
        int port = now.cues() ? -1 : diagram.portAt(pointer);
        int box = port >= 0 ? -1 : diagram.boxAt(pointer);
        drag = new Drag(new Object(), context.get(), pointer, box, port);
        if (box >= 0 && (event.isShiftDown() || event.isShortcutDown())) {
            selection.set(now.withParts(now.cues(), Indices.toggled(now.parts(), box)));
        } else if (box >= 0) {
            selection.set(now.withParts(now.cues(), now.parts().contains(box) ? now.parts() : List.of(box)));
            auditioner.play(now.all(context.get()).get(box));
        }
    }

    private void dragTo(MouseEvent event) {
        Drag held = drag;
        if (held == null || event.isStillSincePress()) {
            return;
        }
        pointer = pointOf(event);
        Point2D moved = pointer.subtract(held.start());
        if (held.box() >= 0 && !selection.get().cues()) {
            List<Integer> parts = selection.get().parts();
            context.edit(
                    "Move state",
                    held.gesture(),
                    machine -> GraphEdits.move(held.before(), parts, snap(moved.getX()), snap(moved.getY())));
        } else if (held.port() < 0) {
            origin = origin.add(moved.multiply(scale));
        }
        drawing.redraw();
    }

    private void release(MouseEvent event) {
        Drag held = drag;
        drag = null;
        Point2D point = pointOf(event);
        int box = diagram.boxAt(point);
        Selection now = selection.get();
        if (held != null && held.port() >= 0 && box >= 0 && box != held.port()) {
            context.edit(
                    "Add transition",
                    machine -> GraphEdits.connect(
                            machine, held.port(), box, auditioner.signals().eventNames()));
            selection.set(now.withTransition(context.get().transitions().size() - 1));
        } else if (event.isStillSincePress() && !event.isShiftDown() && !event.isShortcutDown()) {
            selection.set(box >= 0 ? now.withParts(now.cues(), List.of(box)).voiced(context.get()) : clicked(point));
            if (box >= 0 && event.getClickCount() == 2) {
                open.run();
            }
        }
        drawing.redraw();
    }

    /** Clicking an arrow or a caption again goes on to the next of its transitions. */
    private Selection clicked(Point2D point) {
        Selection now = selection.get();
        int caption = now.cues() ? -1 : diagram.captionAt(point);
        List<Integer> ways = diagram.arrowAt(point)
                .map(Diagram.Arrow::transitions)
                .orElseGet(() -> caption < 0
                        ? List.of()
                        : GraphPainter.fromAnywhere(
                                context.get(),
                                context.get().states().get(caption).id()));
        return ways.isEmpty()
                ? now.withParts(now.cues(), List.of())
                : now.withTransition(ways.get((ways.indexOf(now.transition()) + 1) % ways.size()));
    }

    private void hover(MouseEvent event) {
        Point2D point = pointOf(event);
        Optional<Diagram.Arrow> arrow = diagram.arrowAt(point);
        drawing.setCursor(!selection.get().cues() && diagram.portAt(point) >= 0 ? Cursor.CROSSHAIR : Cursor.DEFAULT);
        if (!arrow.equals(hovered)) {
            hovered = arrow;
            drawing.redraw();
        }
    }

    private void scroll(ScrollEvent event) {
        if (event.isShortcutDown()) {
            zoom = Math.max(0.3, Math.min(2, zoom * Math.pow(1.002, event.getDeltaY())));
        } else {
            origin = origin.add(event.getDeltaX(), event.getDeltaY());
        }
        drawing.redraw();
    }

    private void key(KeyEvent event) {
        measure();
        Selection now = selection.get();
        Point2D direction = DIRECTIONS.get(event.getCode());
        if (event.getCode() == KeyCode.ENTER) {
            now.part(context.get()).ifPresent(auditioner::play);
        } else if (event.getCode() == KeyCode.ESCAPE) {
            selection.set(now.withParts(now.cues(), List.of()));
        } else if (direction == null || diagram.boxes().isEmpty()) {
            return;
        } else if (event.isAltDown() && !now.cues()) {
            Point2D by = direction.multiply(2.0 * GRID);
            context.edit(
                    "Move state",
                    now,
                    machine -> GraphEdits.move(machine, now.parts(), snap(by.getX()), snap(by.getY())));
        } else {
            int next = now.parts().isEmpty()
                    ? 0
                    : diagram.neighbour(now.parts().get(now.parts().size() - 1), direction);
            selection.set(
                    now.withParts(now.cues(), event.isShiftDown() ? Indices.endingIn(now.parts(), next) : List.of(next))
                            .voiced(context.get()));
        }
        revealSelection();
        event.consume();
    }

    private static int snap(double pixels) {
        return (int) Math.round(pixels / GRID) * GRID;
    }
}
