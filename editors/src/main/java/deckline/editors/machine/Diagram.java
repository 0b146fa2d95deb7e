package deckline.editors.machine;

import deckline.content.machine.Machine;
import deckline.content.machine.Transition;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;

/** The geometry of the graph, in its own pixels: a box for each state or cue, and an arrow for each way between. */
record Diagram(List<Rectangle2D> boxes, List<Arrow> arrows, Rectangle2D bounds) {
    static final double WIDTH = 128;
    static final double HEIGHT = 28;

    /** Above each box is a line of text: what leads to it from any state. */
    static final double CAPTION = 14;

    private static final double MARGIN = 10;
    private static final double REACH = 6;

    /** Every transition from one state to another shares one arrow. */
    record Arrow(int from, int to, List<Integer> transitions, Point2D tail, Point2D head) {
        double distanceTo(Point2D point) {
            Point2D along = head.subtract(tail);
            double share = point.subtract(tail).dotProduct(along) / Math.max(1, along.dotProduct(along));
            return point.distance(tail.add(along.multiply(Math.max(0, Math.min(1, share)))));
        }
    }

    static Diagram ofStates(Machine machine) {
        List<Rectangle2D> boxes = GraphLayout.of(machine).stream()
                .map(spot -> new Rectangle2D(spot.x(), spot.y(), WIDTH, HEIGHT))
                .toList();
        Map<List<Integer>, List<Integer>> pairs = new LinkedHashMap<>();
        for (int i = 0; i < machine.transitions().size(); i++) {
            Transition way = machine.transitions().get(i);
            for (String from : way.from()) {
                pairs.computeIfAbsent(
                                List.of(machine.indexOf(from), machine.indexOf(way.to())), pair -> new ArrayList<>())
                        .add(i);
            }
        }
        List<Arrow> arrows = new ArrayList<>();
        pairs.forEach((pair, transitions) -> {
            if (!pair.contains(-1)) {
                arrows.add(arrow(
                        boxes,
                        pair.get(0),
                        pair.get(1),
                        transitions,
                        pairs.containsKey(List.of(pair.get(1), pair.get(0)))));
            }
        });
        return new Diagram(boxes, arrows, around(boxes));
    }

    static Diagram ofCues(Machine machine, double width) {
        int columns = Math.max(3, (int) (width / GraphLayout.CELL_WIDTH));
        List<Rectangle2D> boxes = IntStream.range(0, machine.cues().size())
                .mapToObj(i -> new Rectangle2D(
                        (double) (i % columns) * GraphLayout.CELL_WIDTH,
                        Math.floorDiv(i, columns) * (HEIGHT + CAPTION + 6),
                        WIDTH + 20,
                        HEIGHT))
                .toList();
        return new Diagram(boxes, List.of(), around(boxes));
    }

    /** The topmost box at a point, or -1. */
    int boxAt(Point2D point) {
        return IntStream.range(0, boxes.size())
                .filter(i -> boxes.get(i).contains(point))
                .max()
                .orElse(-1);
    }

    /** The box whose caption is at a point, or -1. */
    int captionAt(Point2D point) {
        return boxAt(point) >= 0 ? -1 : boxAt(point.add(0, CAPTION));
    }

    /** The handle from which a new transition is dragged. */
    Point2D port(int box) {
        return new Point2D(boxes.get(box).getMaxX(), boxes.get(box).getMinY() + HEIGHT / 2);
    }

    int portAt(Point2D point) {
        return IntStream.range(0, boxes.size())
                .filter(i -> port(i).distance(point) <= REACH)
                .max()
                .orElse(-1);
    }

    Optional<Arrow> arrowAt(Point2D point) {
        return arrows.stream()
                .filter(arrow -> arrow.distanceTo(point) <= REACH)
                .min(Comparator.comparingDouble(arrow -> arrow.distanceTo(point)));
    }

    /** The nearest box in a direction, or the same one if there is none. */
    int neighbour(int box, Point2D direction) {
        Function<Integer, Point2D> offset = other -> port(other).subtract(port(box));
        return IntStream.range(0, boxes.size())
                .boxed()
                .filter(other -> offset.apply(other).dotProduct(direction) > 0)
                .min(Comparator.comparingDouble(other -> offset.apply(other).dotProduct(direction)
                        + 8 * offset.apply(other).crossProduct(direction).magnitude()))
                .orElse(box);
    }

    private static Arrow arrow(List<Rectangle2D> boxes, int from, int to, List<Integer> transitions, boolean paired) {
        Point2D start = centre(boxes.get(from));
        Point2D end = centre(boxes.get(to));
        if (start.distance(end) < 1) {
            return new Arrow(from, to, transitions, start.add(WIDTH / 2 + 14, -20), start.add(WIDTH / 2, -8));
        }
        Point2D along = end.subtract(start).normalize();
        Point2D aside = new Point2D(-along.getY(), along.getX()).multiply(paired ? 5 : 0);
        Point2D toEdge = along.multiply(Math.min(
                (WIDTH / 2 + 3) / Math.abs(along.getX()), (HEIGHT / 2 + (paired ? 6 : 3)) / Math.abs(along.getY())));
        return new Arrow(
                from,
                to,
                transitions,
                start.add(toEdge).add(aside),
                end.subtract(toEdge).add(aside));
    }

    private static Point2D centre(Rectangle2D box) {
        return new Point2D(box.getMinX() + WIDTH / 2, box.getMinY() + HEIGHT / 2);
    }

    private static Rectangle2D around(List<Rectangle2D> boxes) {
        double left = boxes.stream().mapToDouble(Rectangle2D::getMinX).min().orElse(0) - MARGIN;
        double top = boxes.stream().mapToDouble(Rectangle2D::getMinY).min().orElse(0) - MARGIN - CAPTION;
        double right = boxes.stream().mapToDouble(Rectangle2D::getMaxX).max().orElse(0) + 2 * MARGIN;
        double bottom = boxes.stream().mapToDouble(Rectangle2D::getMaxY).max().orElse(0) + MARGIN;
        return new Rectangle2D(left, top, right - left, bottom - top);
    }
}
