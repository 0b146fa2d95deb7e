package deckline.games.takezo.editor;

import static deckline.editors.kit.look.Palette.faded;

import deckline.editors.kit.look.Palette;
import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Square;
import javafx.geometry.Point2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.TextAlignment;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.feather.FeatherIkonHandler;

/** Draws the things that stand on cells. As on the deck, the operator's units are solid and the opponent's outlined. */
record Marks(GraphicsContext g, BoardShape shape, Palette palette, Roster roster) {
    /** Below this size a cell has no room for a name under the icon. */
    private static final double NAMED_CELL = 50;

    /** It is loaded with the window's first icon, which is before anything is painted. */
    private static final String ICON_FAMILY = new FeatherIkonHandler().getFontFamily();

    Color colour(Side side) {
        return colour(side, palette);
    }

    static Color colour(Side side, Palette palette) {
        return side == Side.OPERATOR ? palette.accent() : palette.cool();
    }

    /** @param health from 0 to 1 */
    void unit(Side side, String type, Square at, double health) {
        double cell = shape.cell();
        Point2D centre = shape.centre(at);
        boolean solid = side == Side.OPERATOR;
        double inset = Math.round(cell * (cell < NAMED_CELL ? 0.09 : 0.12));
        double edge = cell - 2 * inset;
        g.setFill(faded(Color.BLACK, 0.25));
        g.fillRoundRect(shape.x(at) + inset, shape.y(at) + inset + 2, edge, edge, cell * 0.22, cell * 0.22);
        g.setFill(solid ? colour(side) : palette.raised());
        g.fillRoundRect(shape.x(at) + inset, shape.y(at) + inset, edge, edge, cell * 0.22, cell * 0.22);
        outline(at, inset + 1, colour(side), 2, cell * 0.19);
        Color ink = solid ? palette.onAccent() : colour(side);
        boolean named = cell >= NAMED_CELL;
        roster.paint(g, type, centre.add(0, named ? -cell * 0.09 : 0), cell * (named ? 0.48 : 0.56), ink);
        if (named) {
            text(roster.shortName(type), centre.add(0, cell * 0.23), Math.max(8, cell * 0.155), ink);
        }
        if (health < 1) {
            double top = shape.y(at) + cell - inset - 1;
            g.setFill(palette.line());
            g.fillRoundRect(shape.x(at) + inset + 2, top - 1, edge - 4, 6, 4, 4);
            g.setFill(health < 0.5 ? palette.danger() : palette.good());
            g.fillRoundRect(shape.x(at) + inset + 3, top, Math.max(2, (edge - 6) * health), 4, 3, 3);
        }
    }

    /** A dark slab, hatched. */
    void blocked(Square at) {
        double edge = shape.cell() - 3;
        Point2D corner = new Point2D(shape.x(at) + 2, shape.y(at) + 2);
        g.setFill(palette.background());
        g.fillRect(corner.getX(), corner.getY(), edge, edge);
        Color ink = faded(palette.muted(), 0.6);
        for (int i = 1; i < 8; i++) {
            double along = edge * i / 4;
            double near = Math.max(0, along - edge);
            double far = Math.min(edge, along);
            line(corner.add(near, far), corner.add(far, near), ink, 1.2);
        }
        outline(at, 2.5, ink, 1, 0);
    }

    /** From the middle of one cell to near the middle of another. */
    void arrow(Square from, Square to, Color colour) {
        Point2D way = shape.centre(to).subtract(shape.centre(from)).normalize().multiply(shape.cell());
        Point2D tip = shape.centre(to).subtract(way.multiply(0.3));
        Point2D neck = tip.subtract(way.multiply(0.24));
        Point2D wing = new Point2D(-way.getY(), way.getX()).multiply(0.14);
        line(shape.centre(from).add(way.multiply(0.2)), neck, colour, Math.max(2, shape.cell() * 0.07));
        g.setFill(colour);
        g.fillPolygon(
                new double[] {
                    tip.getX(), neck.add(wing).getX(), neck.subtract(wing).getX()
                },
                new double[] {
                    tip.getY(), neck.add(wing).getY(), neck.subtract(wing).getY()
                },
                3);
    }

    /** A wall with a tower at each corner. */
    void fort(Side side, Square at) {
        double tower = Math.round(shape.cell() * 0.17);
        outline(at, 3, colour(side), 2, 0);
        g.setFill(colour(side));
        for (double x : new double[] {1, shape.cell() - 1 - tower}) {
            for (double y : new double[] {1, shape.cell() - 1 - tower}) {
                g.fillRect(shape.x(at) + x, shape.y(at) + y, tower, tower);
            }
        }
    }

    /** Under a unit it grows, so that its points still show. */
    void controlPoint(Square at, boolean covered) {
        Point2D centre = shape.centre(at);
        diamond(centre, shape.cell() * (covered ? 0.52 : 0.34), faded(palette.text(), covered ? 1 : 0.85));
        diamond(centre, shape.cell() * 0.34 - 2.5, palette.surface());
        diamond(centre, shape.cell() * 0.15, palette.text());
    }

    private void diamond(Point2D centre, double radius, Color colour) {
        double x = centre.getX();
        double y = centre.getY();
        g.setFill(colour);
        g.fillPolygon(new double[] {x, x + radius, x, x - radius}, new double[] {y - radius, y, y + radius, y}, 4);
    }

    /** A small round sign at a cell's corner, where -1 is left or top and 1 is right or bottom. */
    void badge(Square at, int across, int down, Feather icon, Color colour) {
        double radius = Math.max(6.5, shape.cell() * 0.15);
        Point2D centre = shape.centre(at).add(across * shape.cell() * 0.33, down * shape.cell() * 0.33);
        disc(centre, radius + 1.5, palette.background());
        disc(centre, radius, colour);
        glyph(icon, centre, radius * 1.35, palette.background());
    }

    /** A dot at a cell's top right corner. */
    void pip(Square at, Color colour) {
        Point2D centre = shape.centre(at).add(shape.cell() * 0.33, -shape.cell() * 0.33);
        double radius = Math.max(3, shape.cell() * 0.07);
        disc(centre, radius + 1.5, palette.background());
        disc(centre, radius, colour);
    }

    /** A number in the middle of an empty cell, or on a tag that keeps it legible over a piece. */
    void count(Square at, int count, boolean covered) {
        double size = Math.max(10, shape.cell() * 0.2);
        Point2D centre = shape.centre(at).add(0, covered ? -shape.cell() * 0.36 : 0);
        String text = Integer.toString(count);
        if (covered) {
            double width = size * (0.7 * text.length() + 0.6);
            g.setFill(palette.background());
            g.fillRoundRect(centre.getX() - width / 2, centre.getY() - size * 0.6, width, size * 1.2, size, size);
        }
        text(text, centre, size, palette.text());
    }

    void disc(Point2D centre, double radius, Color colour) {
        g.setFill(colour);
        g.fillOval(centre.getX() - radius, centre.getY() - radius, 2 * radius, 2 * radius);
    }

    void shade(Square at, Color colour) {
        g.setFill(colour);
        g.fillRect(shape.x(at), shape.y(at), shape.cell(), shape.cell());
    }

    void outline(Square at, double inset, Color colour, double width, double arc) {
        double edge = shape.cell() - 2 * inset;
        g.setStroke(colour);
        g.setLineWidth(width);
        g.strokeRoundRect(shape.x(at) + inset, shape.y(at) + inset, edge, edge, arc, arc);
    }

    void line(Point2D from, Point2D to, Color colour, double width) {
        g.setStroke(colour);
        g.setLineWidth(width);
        g.strokeLine(from.getX(), from.getY(), to.getX(), to.getY());
    }

    void text(String text, Point2D centre, double size, Color colour) {
        write(text, centre, Font.font(null, FontWeight.BOLD, Math.rint(size)), colour);
    }

    private void glyph(Feather icon, Point2D centre, double size, Color colour) {
        write(Character.toString(icon.getCode()), centre, Font.font(ICON_FAMILY, Math.rint(size)), colour);
    }

    private void write(String text, Point2D centre, Font font, Color colour) {
        g.setFont(font);
        g.setFill(colour);
        g.setTextAlign(TextAlignment.CENTER);
        g.setTextBaseline(VPos.CENTER);
        g.fillText(text, centre.getX(), centre.getY());
    }
}
