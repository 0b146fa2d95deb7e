package deckline.games.icebreaker.editor;

import java.util.OptionalInt;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;

/** Where the parts of a ring of zones lie. Zone 0 is at the top, and the rest follow clockwise. */
record RingShape(Point2D centre, double outer, double inner, int zones) {
    private static final double LARGEST = 210;
    private static final double CALLOUT_ROOM = 96;
    private static final double GRIP = 11;

    static RingShape fitting(double width, double height, int zones) {
        double outer = Math.max(40, Math.min(LARGEST, Math.min(height / 2 - 14, width / 2 - CALLOUT_ROOM)));
        return new RingShape(new Point2D(width / 2, height / 2), outer, outer * 0.56, zones);
    }

    /** Degrees clockwise from the top. Fractions of a zone are allowed. */
    double angle(double zone) {
        return 360 * zone / zones;
    }

    Point2D at(double angle, double radius) {
        double radians = Math.toRadians(angle);
        return centre.add(radius * Math.sin(radians), -radius * Math.cos(radians));
    }

    Point2D middle(int zone) {
        return at(angle(zone), (outer + inner) / 2);
    }

    /** The handle by which a unit's watch is dragged. */
    Point2D eye(int zone) {
        return at(angle(zone), inner - GRIP - 1);
    }

    OptionalInt eyeAt(Point2D point) {
        return IntStream.range(0, zones)
                .filter(zone -> eye(zone).distance(point) <= GRIP)
                .findFirst();
    }

    OptionalInt zoneAt(Point2D point) {
        return point.distance(centre) < inner ? OptionalInt.empty() : targetAt(point);
    }

    /** Where a drop lands, which is more forgiving than a click. */
    OptionalInt targetAt(Point2D point) {
        double distance = point.distance(centre);
        if (zones == 0 || distance > outer + GRIP || distance < inner / 2) {
            return OptionalInt.empty();
        }
        double turn = Math.atan2(point.getX() - centre.getX(), centre.getY() - point.getY()) / (2 * Math.PI);
        return OptionalInt.of(Math.floorMod(Math.round(turn * zones), zones));
    }

    /** Makes a zone's wedge the current path, with a gap of even width on each side. */
    void trace(GraphicsContext g, int zone, double gap) {
        double half = angle(0.5);
        double top = 90 - angle(zone);
        double wide = half - Math.toDegrees(gap / 2 / outer);
        double narrow = half - Math.toDegrees(gap / 2 / inner);
        g.beginPath();
        g.arc(centre.getX(), centre.getY(), outer, outer, top + wide, -2 * wide);
        g.arc(centre.getX(), centre.getY(), inner, inner, top - narrow, 2 * narrow);
        g.closePath();
    }
}
