package deckline.editors.campaign;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;

/**
 * Lays a graph out in layers, from the top down. Every label and every passing line has a place of its own in its
 * layer, so none of them can cover a card or another label.
 */
final class Chart {
    static final double CARD_WIDTH = 148;
    static final double CARD_HEIGHT = 46;
    static final double LABEL_WIDTH = 58;
    static final double LABEL_HEIGHT = 18;

    private static final double ACROSS = 12;
    private static final double DOWN = 16;
    private static final int SWEEPS = 6;

    record Edge(int from, int to, boolean labelled) {}

    /** A line's way from its first card to its second, as pairs of points: each layer's top and bottom. */
    record Line(List<Point2D> points, Rectangle2D label) {}

    /** A card, a label, or the place where a line passes. */
    private static final class Place {
        final double width;
        final double height;
        final List<Place> above = new ArrayList<>();
        final List<Place> below = new ArrayList<>();
        double x;
        double top;
        double bottom;

        Place(double width, double height) {
            this.width = width;
            this.height = height;
        }

        Rectangle2D box() {
            return new Rectangle2D(x - width / 2, (top + bottom - height) / 2, width, height);
        }
    }

    private final List<Place> cards = new ArrayList<>();
    private final List<List<Place>> layers = new ArrayList<>();
    private final List<Line> lines = new ArrayList<>();
    private double width;
    private double height;
    private double divide;

    /** @param room the width that cards with no links may spread over, beneath the rest */
    Chart(int nodes, List<Edge> edges, double room) {
        int[] ranks = ranks(nodes, edges);
        List<Place> loose = new ArrayList<>();
        for (int node = 0; node < nodes; node++) {
            int self = node;
            Place card = new Place(CARD_WIDTH, CARD_HEIGHT);
            cards.add(card);
            boolean linked = edges.stream().anyMatch(edge -> edge.from() == self || edge.to() == self);
            (linked ? layer(2 * ranks[node]) : loose).add(card);
        }
        List<List<Place>> ways = edges.stream().map(edge -> way(edge, ranks)).toList();
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            arrange(sweep % 2 == 0);
        }
        arrange(true);
        stack();
        spread(loose, room);
        for (int i = 0; i < edges.size(); i++) {
            lines.add(line(ways.get(i), edges.get(i)));
        }
    }

    Rectangle2D card(int node) {
        return cards.get(node).box();
    }

    Line line(int edge) {
        return lines.get(edge);
    }

    double width() {
        return width;
    }

    double height() {
        return height;
    }

    /** How far down the cards with no links begin. It is not above 0 unless there are cards of both sorts. */
    double divide() {
        return divide;
    }

    /** The longest way to each node. A link that would close a circle does not count. */
    private static int[] ranks(int nodes, List<Edge> edges) {
        int[] ranks = new int[nodes];
        boolean[] placed = new boolean[nodes];
        for (int round = 0; round < nodes; round++) {
            int[] waiting = new int[nodes];
            boolean[] entered = new boolean[nodes];
            for (Edge edge : edges) {
                waiting[edge.to()] += placed[edge.from()] ? 0 : 1;
                entered[edge.to()] |= placed[edge.from()];
            }
            int next = IntStream.range(0, nodes)
                    .filter(node -> !placed[node])
                    .boxed()
                    .min(Comparator.comparingInt(node -> waiting[node] == 0 ? 0 : entered[node] ? 1 : 2))
                    .orElseThrow();
            for (Edge edge : edges) {
                int other = edge.to() == next ? edge.from() : edge.from() == next ? edge.to() : -1;
                if (other >= 0 && placed[other]) {
                    ranks[next] = Math.max(ranks[next], ranks[other] + 1);
                }
            }
            placed[next] = true;
        }
        return ranks;
    }

    private List<Place> layer(int index) {
        while (layers.size() <= index) {
            layers.add(new ArrayList<>());
        }
        return layers.get(index);
    }

    /** From the upper card to the lower. The label is next to the card that the link starts from. */
    private List<Place> way(Edge edge, int[] ranks) {
        boolean down = ranks[edge.from()] < ranks[edge.to()];
        int upper = down ? edge.from() : edge.to();
        int lower = down ? edge.to() : edge.from();
        List<Place> way = new ArrayList<>(List.of(cards.get(upper)));
        for (int index = 2 * ranks[upper] + 1; index < 2 * ranks[lower]; index++) {
            boolean label = edge.labelled() && Math.abs(index - 2 * ranks[edge.from()]) == 1;
            Place place = label ? new Place(LABEL_WIDTH, LABEL_HEIGHT) : new Place(0, 0);
            layer(index).add(place);
            way.add(place);
        }
        way.add(cards.get(lower));
        for (int i = 1; i < way.size() && upper != lower; i++) {
            way.get(i - 1).below.add(way.get(i));
            way.get(i).above.add(way.get(i - 1));
        }
        if (!down) {
            Collections.reverse(way);
        }
        return way;
    }

    /** Moves each place as near to its neighbours in the layer before as the others leave room for. */
    private void arrange(boolean downwards) {
        for (int step = 0; step < layers.size(); step++) {
            List<Place> layer = layers.get(downwards ? step : layers.size() - 1 - step);
            layer.forEach(place -> place.x = (downwards ? place.above : place.below)
                    .stream().mapToDouble(other -> other.x).average().orElse(place.x));
            layer.sort(Comparator.comparingDouble(place -> place.x));
            separate(layer);
        }
    }

    /** Places that would overlap become one block, which is centred on where they wanted to be. */
    private static void separate(List<Place> layer) {
        double[] offsets = new double[layer.size()];
        for (int i = 1; i < layer.size(); i++) {
            offsets[i] = offsets[i - 1] + (layer.get(i - 1).width + layer.get(i).width) / 2 + ACROSS;
        }
        record Block(int size, double start) {}
        List<Block> blocks = new ArrayList<>();
        for (int i = 0; i < layer.size(); i++) {
            Block block = new Block(1, layer.get(i).x - offsets[i]);
            while (!blocks.isEmpty() && blocks.get(blocks.size() - 1).start() > block.start()) {
                Block before = blocks.remove(blocks.size() - 1);
                int size = before.size() + block.size();
                block = new Block(size, (before.start() * before.size() + block.start() * block.size()) / size);
            }
            blocks.add(block);
        }
        int i = 0;
        for (Block block : blocks) {
            for (int end = i + block.size(); i < end; i++) {
                layer.get(i).x = block.start() + offsets[i];
            }
        }
    }

    private void stack() {
        double left = layers.stream()
                .flatMap(List::stream)
                .mapToDouble(place -> place.x - place.width / 2)
                .min()
                .orElse(0);
        for (List<Place> layer : layers) {
            double tallest =
                    layer.stream().mapToDouble(place -> place.height).max().orElse(0);
            for (Place place : layer) {
                place.x -= left;
                place.top = height;
                place.bottom = height + tallest;
                width = Math.max(width, place.x + place.width / 2);
            }
            height += tallest + DOWN;
        }
    }

    private void spread(List<Place> loose, double room) {
        int columns =
                (int) Math.max(1, Math.min(loose.size(), (Math.max(room, width) + ACROSS) / (CARD_WIDTH + ACROSS)));
        double wide = loose.isEmpty() ? 0 : columns * (CARD_WIDTH + ACROSS) - ACROSS;
        double shift = Math.max(0, wide - width) / 2;
        layers.forEach(layer -> layer.forEach(place -> place.x += shift));
        width = Math.max(width, wide);
        double top = height == 0 ? 0 : height + 2 * DOWN;
        divide = loose.isEmpty() ? 0 : top - DOWN;
        for (int i = 0; i < loose.size(); i++) {
            Place card = loose.get(i);
            int row = i / columns;
            card.x = (width - wide + CARD_WIDTH) / 2 + i % columns * (CARD_WIDTH + ACROSS);
            card.top = top + row * (CARD_HEIGHT + DOWN);
            card.bottom = card.top + CARD_HEIGHT;
            height = card.bottom;
        }
    }

    private static Line line(List<Place> way, Edge edge) {
        boolean down = way.get(0).top < way.get(way.size() - 1).top;
        List<Point2D> points = new ArrayList<>();
        for (int i = 0; i < way.size() && edge.from() != edge.to(); i++) {
            Place place = way.get(i);
            // A line meets a card on the side that it comes from, so that lines do not share one point.
            double x = i == 0
                    ? meeting(place, way.get(1))
                    : i == way.size() - 1 ? meeting(place, way.get(i - 1)) : place.x;
            if (i > 0) {
                points.add(new Point2D(x, down ? place.top : place.bottom));
            }
            if (i < way.size() - 1) {
                points.add(new Point2D(x, down ? place.bottom : place.top));
            }
        }
        return new Line(points, edge.labelled() && way.size() > 2 ? way.get(1).box() : Rectangle2D.EMPTY);
    }

    private static double meeting(Place card, Place next) {
        double reach = CARD_WIDTH / 2 - 18;
        return card.x + Math.max(-reach, Math.min(reach, next.x - card.x));
    }
}
