package deckline.games.icebreaker.editor;

import deckline.editors.kit.look.Palette;
import deckline.games.icebreaker.chain.Zone;
import java.util.List;
import java.util.OptionalInt;
import javafx.geometry.Point2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.TextAlignment;

/** Paints one frame of a system's ring. */
record RingPainter(GraphicsContext g, RingShape shape, Palette palette, ChainModel model) {
    private static final double GAP = 6;

    void paint(OptionalInt hovered) {
        List<Zone> ring = model.ring();
        g.setTextBaseline(VPos.CENTER);
        g.setLineJoin(StrokeLineJoin.ROUND);
        for (int zone = 0; zone < ring.size(); zone++) {
            wedge(zone, ring.get(zone), hovered.orElse(-1) == zone);
        }
        new Callouts(g, shape, palette, model).paint();
        for (int zone = 0; zone < ring.size(); zone++) {
            int target = Rings.watched(ring.get(zone), zone);
            if (target != zone && target >= 0 && target < ring.size()) {
                // The arrow stops beside the target's own eye, on the side that it comes from.
                double side = Math.floorMod(zone - target, ring.size()) * 2 < ring.size() ? 0.3 : -0.3;
                arrow(zone, shape.at(shape.angle(target + side), shape.inner() - 3));
            }
        }
        for (int zone = 0; zone < ring.size(); zone++) {
            eye(zone, Rings.watched(ring.get(zone), zone) != zone);
        }
    }

    void paintDrag(RingDrag drag, Point2D pointer) {
        shape.targetAt(pointer).ifPresent(target -> {
            shape.trace(g, target, GAP);
            g.setStroke(palette.text());
            g.setLineWidth(2);
            g.setLineDashes(6, 6);
            g.stroke();
            g.setLineDashes();
        });
        if (drag instanceof RingDrag.OfWatch watch) {
            arrow(watch.zone(), pointer);
        } else if (drag instanceof RingDrag.OfZone zone
                && zone.zone() < model.ring().size()) {
            token(model.ring().get(zone.zone()).ice(), pointer);
        } else if (drag instanceof RingDrag.OfClass carried) {
            token(carried.ice(), pointer);
        }
    }

    private boolean selected(int zone) {
        return model.selected().zones().contains(zone);
    }

    private void wedge(int index, Zone zone, boolean hovered) {
        Color colour = ClassMark.colour(zone.ice(), palette);
        shape.trace(g, index, GAP);
        Color body = zone.ice().equals("black") && palette.background().getBrightness() < 0.5
                ? Color.BLACK
                : palette.raised().interpolate(colour, zone.ice().equals("junk") ? 0 : 0.13);
        g.setFill(selected(index) ? body.interpolate(palette.accent(), 0.12) : body);
        g.fill();
        g.setStroke(selected(index) ? palette.accent() : hovered ? palette.muted() : palette.line());
        g.setLineWidth(selected(index) ? 2 : 1);
        g.stroke();

        double band = shape.outer() - shape.inner();
        double mark = Math.min(17, band * 0.19);
        Point2D middle = shape.middle(index);
        ClassMark.paint(g, zone.ice(), middle.subtract(0, mark * 0.65), mark, palette);
        g.setTextAlign(TextAlignment.CENTER);
        g.setFont(Font.font(null, FontWeight.BOLD, Math.min(12, band * 0.17)));
        g.setFill(palette.text());
        g.fillText(model.className(zone.ice()), middle.getX(), middle.getY() + mark * 1.35);
    }

    private void eye(int zone, boolean away) {
        Point2D at = shape.eye(zone);
        Color colour = selected(zone) ? palette.accent() : away ? palette.text() : palette.muted();
        g.beginPath();
        g.moveTo(at.getX() - 8, at.getY());
        g.quadraticCurveTo(at.getX(), at.getY() - 10, at.getX() + 8, at.getY());
        g.quadraticCurveTo(at.getX(), at.getY() + 10, at.getX() - 8, at.getY());
        g.closePath();
        g.setFill(palette.background());
        g.fill();
        g.setStroke(colour);
        g.setLineWidth(1.2);
        g.stroke();
        g.setFill(colour);
        g.fillOval(at.getX() - 2.3, at.getY() - 2.3, 4.6, 4.6);
    }

    private void arrow(int zone, Point2D tip) {
        Point2D start = shape.eye(zone);
        Point2D bend = shape.centre().interpolate(start.midpoint(tip), 0.25);
        Point2D heading = tip.subtract(bend).normalize();
        Point2D base = tip.subtract(heading.multiply(9));
        Point2D wing = new Point2D(-heading.getY(), heading.getX()).multiply(4.5);
        Color colour = selected(zone) ? palette.accent() : palette.text();
        g.setStroke(colour);
        g.setFill(colour);
        g.setLineWidth(1.6);
        g.beginPath();
        g.moveTo(start.getX(), start.getY());
        g.quadraticCurveTo(bend.getX(), bend.getY(), base.getX(), base.getY());
        g.stroke();
        g.fillPolygon(
                new double[] {tip.getX(), base.getX() + wing.getX(), base.getX() - wing.getX()},
                new double[] {tip.getY(), base.getY() + wing.getY(), base.getY() - wing.getY()},
                3);
    }

    private void token(String ice, Point2D at) {
        g.setFill(palette.raised());
        g.fillOval(at.getX() - 19, at.getY() - 19, 38, 38);
        g.setStroke(palette.accent());
        g.setLineWidth(1.5);
        g.strokeOval(at.getX() - 19, at.getY() - 19, 38, 38);
        ClassMark.paint(g, ice, at, 11, palette);
    }
}
