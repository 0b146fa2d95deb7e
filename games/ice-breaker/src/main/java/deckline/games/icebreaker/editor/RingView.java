package deckline.games.icebreaker.editor;

import deckline.editors.kit.look.Drawing;
import deckline.editors.kit.look.Palette;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/** The selected system as a ring of zones: click to select, drag a zone to move it, drag an eye to move its watch. */
final class RingView {
    private static final double DRAG_START = 5;

    private final ChainModel model;
    private final Drawing drawing;
    private OptionalInt hovered = OptionalInt.empty();
    private @Nullable RingDrag drag;
    private @Nullable Point2D pointer;
    private Point2D pressed = Point2D.ZERO;

    RingView(ChainModel model) {
        this.model = model;
        drawing = model.drawing("Ring of zones", this::paint);
        drawing.setId("chain-ring");
        drawing.setMinHeight(170);
        drawing.setOnMousePressed(this::press);
        drawing.setOnMouseDragged(event -> {
            if (drag != null && (pointer != null || point(event).distance(pressed) > DRAG_START)) {
                carry(drag, point(event));
            }
        });
        drawing.setOnMouseReleased(event -> drop());
        drawing.setOnMouseMoved(event -> hover(point(event)));
        drawing.setOnMouseExited(event -> hover(point(event)));
        drawing.addEventHandler(KeyEvent.KEY_PRESSED, this::steer);
        model.selection().addListener((value, before, now) -> drawing.setAccessibleText(describe()));
    }

    Drawing node() {
        return drawing;
    }

    /** Shows something being dragged, at a point of the drawing. */
    void carry(RingDrag carried, Point2D at) {
        drag = carried;
        pointer = at;
        drawing.redraw();
    }

    void drop() {
        RingDrag dropped = drag;
        OptionalInt target = pointer == null ? OptionalInt.empty() : shape().targetAt(pointer);
        letGo();
        target.ifPresent(zone -> {
            if (dropped instanceof RingDrag.OfZone moved) {
                model.moveZone(moved.zone(), zone);
            } else if (dropped instanceof RingDrag.OfWatch) {
                model.setWatch(zone);
            } else if (dropped instanceof RingDrag.OfClass carried) {
                model.select(model.selected().only(zone));
                model.setClass(carried.ice());
                drawing.requestFocus();
            }
        });
    }

    private void letGo() {
        drag = null;
        pointer = null;
        drawing.redraw();
    }

    private RingShape shape() {
        return RingShape.fitting(
                drawing.getWidth(), drawing.getHeight(), model.ring().size());
    }

    private static Point2D point(MouseEvent event) {
        return new Point2D(event.getX(), event.getY());
    }

    private void hover(Point2D at) {
        OptionalInt zone = shape().zoneAt(at);
        drawing.setCursor(zone.isPresent() || shape().eyeAt(at).isPresent() ? Cursor.OPEN_HAND : Cursor.DEFAULT);
        if (!zone.equals(hovered)) {
            hovered = zone;
            drawing.redraw();
        }
    }

    private void press(MouseEvent event) {
        pressed = point(event);
        OptionalInt eye = shape().eyeAt(pressed);
        OptionalInt hit = eye.isPresent() ? eye : shape().zoneAt(pressed);
        Selection selected = model.selected();
        if (hit.isEmpty()) {
            model.select(Selection.ofSystem(selected.system()));
        } else if (event.isShiftDown() || event.isShortcutDown()) {
            model.select(selected.toggled(hit.getAsInt()));
        } else if (event.isPrimaryButtonDown()) {
            model.select(selected.only(hit.getAsInt()));
            drag = eye.isPresent() ? new RingDrag.OfWatch(hit.getAsInt()) : new RingDrag.OfZone(hit.getAsInt());
        } else if (!selected.zones().contains(hit.getAsInt())) {
            model.select(selected.only(hit.getAsInt()));
        }
    }

    private void steer(KeyEvent event) {
        if (event.isAltDown() || event.isShortcutDown()) {
            return;
        }
        switch (event.getCode()) {
            case RIGHT, DOWN -> step(1, event.isShiftDown());
            case LEFT, UP -> step(-1, event.isShiftDown());
            case ESCAPE -> {
                letGo();
                model.select(Selection.ofSystem(model.selected().system()));
            }
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void step(int by, boolean extend) {
        Selection selected = model.selected();
        List<Integer> zones = selected.zones();
        int count = model.ring().size();
        if (zones.isEmpty()) {
            model.select(selected.only(0));
            return;
        }
        int next = Math.floorMod(zones.get(by > 0 ? zones.size() - 1 : 0) + by, count);
        while (extend && zones.contains(next) && zones.size() < count) {
            next = Math.floorMod(next + by, count);
        }
        model.select(!extend ? selected.only(next) : zones.contains(next) ? selected : selected.toggled(next));
    }

    private String describe() {
        return model.selected().zones().stream()
                .map(zone -> ", zone " + zone + " "
                        + model.className(model.ring().get(zone).ice()))
                .collect(Collectors.joining("", "Ring of " + model.ring().size() + " zones", ""));
    }

    private void paint(GraphicsContext g, double width, double height, Palette palette) {
        if (model.ring().isEmpty()) {
            g.setFill(palette.muted());
            g.setTextAlign(TextAlignment.CENTER);
            String next = model.chain().systems().isEmpty() ? "system" : "zone";
            g.fillText("Nothing here yet. Add a " + next + " with the button above.", width / 2, height / 2);
            return;
        }
        RingPainter painter = new RingPainter(g, shape(), palette, model);
        painter.paint(hovered);
        if (drag != null && pointer != null) {
            painter.paintDrag(drag, pointer);
        }
    }
}
