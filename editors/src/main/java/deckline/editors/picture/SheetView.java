package deckline.editors.picture;

import deckline.content.picture.Picture;
import deckline.content.picture.Sheet;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.look.Drawing;
import deckline.editors.kit.look.Palette;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.paint.Color;

/** The picture, zoomed, under the mouse and a cursor for the keyboard. */
final class SheetView {
    private static final double MARGIN = 12;
    private static final double LARGEST_CELL = 64;
    private static final double SMALLEST_RULED_CELL = 16;

    private final EditorContext<Picture> context;
    private final Easel easel;
    private final Drawing drawing;
    private final StringProperty caption = new SimpleStringProperty("");
    private Brush.Spot cursor = new Brush.Spot(0, 0);
    private boolean held;

    /** The size of a cell, or 0 to fit the view. */
    private double zoom;

    private Point2D pan = Point2D.ZERO;

    SheetView(EditorContext<Picture> context, Easel easel) {
        this.context = context;
        this.easel = easel;
        drawing = context.drawing("The picture", this::paint);
        drawing.setId("picture-sheet");
        drawing.addEventHandler(MouseEvent.MOUSE_MOVED, event -> point(spotAt(event)));
        drawing.addEventHandler(MouseEvent.MOUSE_PRESSED, this::press);
        drawing.addEventHandler(MouseEvent.MOUSE_DRAGGED, this::drag);
        drawing.addEventHandler(ScrollEvent.SCROLL, this::scroll);
        drawing.addEventHandler(KeyEvent.KEY_PRESSED, this::key);
        easel.selection.addListener(changed -> drawing.redraw());
        easel.tool.subscribe(tool -> describe());
    }

    Drawing node() {
        return drawing;
    }

    ObservableValue<String> caption() {
        return caption;
    }

    Brush.Spot cursor() {
        return cursor;
    }

    void point(Brush.Spot spot) {
        Picture picture = context.get();
        Brush.Spot inside = new Brush.Spot(
                Math.max(0, Math.min(picture.width() - 1, spot.x())),
                Math.max(0, Math.min(2 * picture.height() - 1, spot.line())));
        if (!inside.equals(cursor)) {
            cursor = inside;
            describe();
            drawing.redraw();
        }
    }

    private void describe() {
        caption.set("Column " + (cursor.x() + 1) + ", row " + (cursor.y() + 1) + ". " + easel.tool.get().help);
    }

    /** Doubles or halves the size, about the cursor. */
    void zoom(boolean in) {
        double cell = cell();
        Point2D spot = new Point2D(
                cursor.x() - context.get().width() / 2.0,
                (cursor.line() - context.get().height()) / 2.0);
        zoom = in
                ? Math.min(LARGEST_CELL, cell < SheetImage.CELL ? SheetImage.CELL : 2 * cell)
                : SheetImage.CELL * Math.floor(cell / 2 / SheetImage.CELL);
        if (zoom <= fitted()) {
            fit();
        } else {
            panTo(pan.subtract(spot.multiply(zoom - cell)));
        }
    }

    void fit() {
        zoom = 0;
        panTo(Point2D.ZERO);
    }

    private void panTo(Point2D to) {
        double across = Math.max(0, (context.get().width() * cell() - drawing.getWidth()) / 2 + MARGIN);
        double down = Math.max(0, (context.get().height() * cell() - drawing.getHeight()) / 2 + MARGIN);
        pan = new Point2D(Math.max(-across, Math.min(across, to.getX())), Math.max(-down, Math.min(down, to.getY())));
        drawing.redraw();
    }

    private void scroll(ScrollEvent event) {
        if (!event.isShortcutDown()) {
            panTo(pan.add(event.getDeltaX(), event.getDeltaY()));
        } else if (event.getDeltaY() != 0) {
            zoom(event.getDeltaY() > 0);
        }
        event.consume();
    }

    private void press(MouseEvent event) {
        drawing.requestFocus();
        point(spotAt(event));
        if (event.isAltDown()) {
            int cell = Sheet.of(context.get()).get(cursor.x(), cursor.y());
            easel.cell.set(Sheet.HALVES.contains(cell) ? Brush.HALF_BLOCK : cell);
        } else {
            easel.press(spotAt(event), event.isSecondaryButtonDown(), event.isShiftDown());
        }
    }

    private void drag(MouseEvent event) {
        point(spotAt(event));
        if (!event.isAltDown()) {
            easel.drag(
                    easel.tool.get() == Tool.SELECT ? cursor : spotAt(event),
                    event.isSecondaryButtonDown(),
                    event.isShiftDown());
        }
    }

    /** Space puts the tool down, and lifts it again. While it is down, the arrows drag it. */
    private void key(KeyEvent event) {
        KeyCode key = event.getCode();
        int across = key == KeyCode.LEFT ? -1 : key == KeyCode.RIGHT ? 1 : 0;
        int down = key == KeyCode.UP ? -1 : key == KeyCode.DOWN ? 1 : 0;
        if (key == KeyCode.SPACE) {
            held = !held;
            if (held) {
                easel.press(cursor, false, event.isShiftDown());
            }
        } else if (key == KeyCode.ESCAPE && (held || easel.selection.get().isPresent())) {
            held = false;
            easel.select(null);
        } else if (across == 0 && down == 0) {
            return;
        } else if (!held
                && easel.tool.get() == Tool.SELECT
                && easel.selection.get().isPresent()) {
            easel.move(across, down, this);
        } else {
            point(new Brush.Spot(cursor.x() + across, cursor.line() + down));
            if (held) {
                easel.drag(cursor, false, event.isShiftDown());
            }
        }
        event.consume();
    }

    private double fitted() {
        Sheet size = new Sheet(context.get().width(), context.get().height());
        return Math.min(
                LARGEST_CELL,
                SheetImage.fitting(size, drawing.getWidth() - 2 * MARGIN, drawing.getHeight() - 2 * MARGIN));
    }

    private double cell() {
        return zoom == 0 ? fitted() : zoom;
    }

    private Point2D origin() {
        return new Point2D(
                Math.rint((drawing.getWidth() - cell() * context.get().width()) / 2 + pan.getX()),
                Math.rint((drawing.getHeight() - cell() * context.get().height()) / 2 + pan.getY()));
    }

    private Brush.Spot spotAt(MouseEvent event) {
        Point2D at = new Point2D(event.getX(), event.getY()).subtract(origin());
        return new Brush.Spot((int) Math.floor(at.getX() / cell()), (int) Math.floor(2 * at.getY() / cell()));
    }

    private void paint(GraphicsContext g, double width, double height, Palette palette) {
        Sheet sheet = Sheet.of(context.get());
        double cell = cell();
        double left = origin().getX();
        double top = origin().getY();
        SheetImage.of(context.bench()).draw(g, sheet, left, top, cell);
        g.setLineWidth(1);
        g.setStroke(palette.line());
        g.strokeRect(left - 0.5, top - 0.5, sheet.width() * cell + 1, sheet.height() * cell + 1);
        if (cell >= SMALLEST_RULED_CELL) {
            g.setFill(Palette.faded(Color.GRAY, 0.25));
            IntStream.range(1, sheet.width()).forEach(x -> g.fillRect(left + x * cell, top, 1, sheet.height() * cell));
            IntStream.range(1, sheet.height()).forEach(y -> g.fillRect(left, top + y * cell, sheet.width() * cell, 1));
        }
        g.setStroke(Color.WHITE);
        boolean half = easel.cell.get() == Brush.HALF_BLOCK && easel.tool.get() != Tool.SELECT;
        g.strokeRect(
                left + cursor.x() * cell + 0.5,
                top + (half ? cursor.line() / 2.0 : cursor.y()) * cell + 0.5,
                cell - 1,
                (half ? cell / 2 : cell) - 1);
        g.setLineDashes(4);
        easel.selection
                .get()
                .ifPresent(box -> g.strokeRect(
                        left + box.x() * cell - 0.5,
                        top + box.y() * cell - 0.5,
                        box.width() * cell + 1,
                        box.height() * cell + 1));
        g.setLineDashes();
    }
}
