package deckline.editors.level;

import deckline.content.game.Level;
import deckline.content.json.Spelling;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.look.Drawing;
import deckline.editors.kit.look.Palette;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** A level's grid. The mouse paints with the brush, and typing a tile's glyph puts it under the cursor. */
final class GridView {
    private static final double MARGIN = 16;
    private static final double LARGEST_TILE = 64;

    private record Cell(int x, int y) {}

    private final EditorContext<Level> context;
    private final TileSet tiles;
    private final ObjectProperty<Character> brush;
    private final Drawing drawing;
    private final StringProperty caption = new SimpleStringProperty("");
    private Cell cursor = new Cell(0, 0);
    private Cell anchor = cursor;
    private Object stroke = new Object();
    private Level beforeStroke;

    GridView(EditorContext<Level> context, TileSet tiles, ObjectProperty<Character> brush) {
        this.context = context;
        this.tiles = tiles;
        this.brush = brush;
        beforeStroke = context.get();
        drawing = context.drawing("The level's grid", this::paint);
        drawing.setId("level-grid");
        drawing.addEventHandler(MouseEvent.MOUSE_PRESSED, this::press);
        drawing.addEventHandler(MouseEvent.MOUSE_DRAGGED, this::drag);
        drawing.addEventHandler(KeyEvent.KEY_PRESSED, this::key);
        drawing.addEventHandler(KeyEvent.KEY_TYPED, this::type);
        describe();
    }

    Drawing node() {
        return drawing;
    }

    /** Where the cursor is, and what is there. */
    ObservableValue<String> caption() {
        return caption;
    }

    void moveTo(int x, int y) {
        Level level = context.get();
        cursor = new Cell(Math.max(0, Math.min(level.width() - 1, x)), Math.max(0, Math.min(level.height() - 1, y)));
        describe();
        drawing.redraw();
    }

    /** After the level has changed. */
    void refresh() {
        moveTo(cursor.x(), cursor.y());
    }

    void clear() {
        put(tiles.empty());
    }

    private void describe() {
        caption.set("Column " + (cursor.x() + 1) + ", row " + (cursor.y() + 1) + ": "
                + tiles.withGlyph(underCursor())
                        .map(tile -> Spelling.label(tile.getKey()) + ". "
                                + tile.getValue().help())
                        .orElse("not a tile of this game"));
    }

    private char underCursor() {
        return context.get().at(cursor.x(), cursor.y(), tiles.empty());
    }

    private void press(MouseEvent event) {
        drawing.requestFocus();
        Cell cell = cellAt(event);
        moveTo(cell.x(), cell.y());
        anchor = cursor;
        beforeStroke = context.get();
        stroke = new Object();
        if (event.isAltDown()) {
            tiles.withGlyph(underCursor()).ifPresent(known -> brush.set(underCursor()));
        } else if (cell.equals(cursor)) {
            drag(event);
        }
    }

    /** With Shift a drag fills a box. Without it, it paints every cell on the way, however fast the mouse moves. */
    private void drag(MouseEvent event) {
        if (event.isAltDown()) {
            return;
        }
        char glyph = event.isSecondaryButtonDown() ? tiles.empty() : brush.get();
        Cell from = cursor;
        Cell to = cellAt(event);
        moveTo(to.x(), to.y());
        if (tiles.isSingle(glyph)) {
            Cell at = cursor;
            context.edit(
                    "Paint", stroke, level -> tiles.painted(beforeStroke, (x, y) -> at.equals(new Cell(x, y)), glyph));
        } else if (event.isShiftDown()) {
            context.edit(
                    "Paint",
                    stroke,
                    level -> tiles.painted(
                            beforeStroke,
                            (x, y) -> (x - anchor.x()) * (x - cursor.x()) <= 0
                                    && (y - anchor.y()) * (y - cursor.y()) <= 0,
                            glyph));
        } else {
            Set<Cell> line = line(from, cursor);
            context.edit(
                    "Paint", stroke, level -> tiles.painted(level, (x, y) -> line.contains(new Cell(x, y)), glyph));
        }
    }

    private static Set<Cell> line(Cell from, Cell to) {
        int steps = Math.max(1, Math.max(Math.abs(to.x() - from.x()), Math.abs(to.y() - from.y())));
        return IntStream.rangeClosed(0, steps)
                .mapToObj(i -> new Cell(
                        from.x() + Math.round((to.x() - from.x()) * i / (float) steps),
                        from.y() + Math.round((to.y() - from.y()) * i / (float) steps)))
                .collect(Collectors.toSet());
    }

    private void key(KeyEvent event) {
        switch (event.getCode()) {
            case LEFT -> moveTo(cursor.x() - 1, cursor.y());
            case RIGHT -> moveTo(cursor.x() + 1, cursor.y());
            case UP -> moveTo(cursor.x(), cursor.y() - 1);
            case DOWN -> moveTo(cursor.x(), cursor.y() + 1);
            case ENTER -> put(brush.get());
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void type(KeyEvent event) {
        String typed = event.getCharacter();
        // AltGr, which some layouts need for # and @, comes as Ctrl and Alt together.
        if (typed.length() == 1
                && (!event.isShortcutDown() || event.isAltDown())
                && tiles.withGlyph(typed.charAt(0)).isPresent()) {
            brush.set(typed.charAt(0));
            put(typed.charAt(0));
            event.consume();
        }
    }

    private void put(char glyph) {
        Cell at = cursor;
        context.edit("Paint", level -> tiles.painted(level, (x, y) -> at.equals(new Cell(x, y)), glyph));
    }

    private double size() {
        Level level = context.get();
        double across = (drawing.getWidth() - 2 * MARGIN) / Math.max(1, level.width());
        double down = (drawing.getHeight() - 2 * MARGIN) / Math.max(1, level.height());
        return Math.max(2, Math.floor(Math.min(LARGEST_TILE, Math.min(across, down))));
    }

    /** The top left corner of a cell, in the drawing. */
    private Point2D corner(int x, int y) {
        double size = size();
        return new Point2D(
                Math.rint((drawing.getWidth() - size * context.get().width()) / 2) + x * size,
                Math.rint((drawing.getHeight() - size * context.get().height()) / 2) + y * size);
    }

    private Cell cellAt(MouseEvent event) {
        Point2D at = new Point2D(event.getX(), event.getY()).subtract(corner(0, 0));
        return new Cell((int) Math.floor(at.getX() / size()), (int) Math.floor(at.getY() / size()));
    }

    private void paint(GraphicsContext g, double width, double height, Palette palette) {
        Level level = context.get();
        double size = size();
        Point2D origin = corner(0, 0);
        g.setFill(palette.line());
        g.fillRect(origin.getX() - 1, origin.getY() - 1, size * level.width() + 1, size * level.height() + 1);
        for (int y = 0; y < Math.min(level.height(), Level.LARGEST); y++) {
            for (int x = 0; x < Math.min(level.width(), Level.LARGEST); x++) {
                tiles.draw(
                        g,
                        palette,
                        level.at(x, y, tiles.empty()),
                        origin.getX() + x * size,
                        origin.getY() + y * size,
                        size);
            }
        }
        g.setStroke(palette.accent());
        g.setLineWidth(2);
        g.strokeRect(origin.getX() + cursor.x() * size, origin.getY() + cursor.y() * size, size - 1, size - 1);
    }
}
