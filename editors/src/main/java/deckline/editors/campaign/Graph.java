package deckline.editors.campaign;

import deckline.content.campaign.Campaign;
import deckline.content.campaign.Campaign.Node;
import deckline.content.campaign.Outcome;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;

/** Where each node, page and link of a campaign is drawn. */
final class Graph {
    private static final double INSET = 8;
    private static final double CHIP_PITCH = 17;
    private static final double CHIP_HEIGHT = 15;

    /** The part of a card's lower line that its pages may take. */
    private static final double CHIPS_ROOM = 86;

    private static final double NEAR = 5;

    private final List<Node> nodes;
    private final List<Pick> links = new ArrayList<>();
    private final Chart chart;

    Graph(Campaign campaign, double room) {
        nodes = campaign.nodes();
        List<Chart.Edge> edges = new ArrayList<>();
        for (int node = 0; node < nodes.size(); node++) {
            int first = edges.size();
            for (Campaign.Link link : nodes.get(node).needs()) {
                links.add(Pick.ofLink(node, edges.size() - first));
                edges.add(new Chart.Edge(campaign.indexOf(link.mission()), node, link.on() != Outcome.WIN));
            }
        }
        chart = new Chart(nodes.size(), edges, room);
    }

    Chart chart() {
        return chart;
    }

    List<Node> nodes() {
        return nodes;
    }

    /** In the order of the chart's lines. */
    List<Pick> links() {
        return links;
    }

    Rectangle2D chip(int node, int page) {
        Rectangle2D card = chart.card(node);
        List<Integer> order = CampaignModel.inOrder(nodes.get(node));
        double pitch = Math.min(CHIP_PITCH, CHIPS_ROOM / order.size());
        return new Rectangle2D(
                card.getMinX() + INSET + pitch * order.indexOf(page),
                card.getMaxY() - CHIP_HEIGHT - 6,
                Math.max(1, pitch - 3),
                CHIP_HEIGHT);
    }

    Pick at(Point2D point) {
        for (int node = 0; node < nodes.size(); node++) {
            if (chart.card(node).contains(point)) {
                int self = node;
                return Pick.ofPage(
                        node,
                        IntStream.range(0, nodes.get(node).pages().size())
                                .filter(page -> chip(self, page).contains(point))
                                .findFirst()
                                .orElse(-1));
            }
        }
        return IntStream.range(0, links.size())
                .filter(edge -> touches(chart.line(edge), point))
                .mapToObj(links::get)
                .findFirst()
                .orElse(Pick.NOTHING);
    }

    private static boolean touches(Chart.Line line, Point2D point) {
        List<Point2D> points = line.points();
        return line.label().contains(point)
                || IntStream.range(1, points.size()).anyMatch(i -> {
                    Point2D along = points.get(i).subtract(points.get(i - 1));
                    Point2D offset = point.subtract(points.get(i - 1));
                    double share = offset.dotProduct(along) / Math.max(1, along.dotProduct(along));
                    return offset.distance(along.multiply(Math.max(0, Math.min(1, share)))) <= NEAR;
                });
    }

    /** The nearest node in a direction, or the same one if there is none. */
    int neighbour(int node, Point2D direction) {
        Point2D from = middle(node);
        return IntStream.range(0, nodes.size())
                .filter(other -> middle(other).subtract(from).dotProduct(direction) > 1)
                .boxed()
                .min(Comparator.comparingDouble(other -> {
                    Point2D way = middle(other).subtract(from);
                    double aside = Math.abs(way.crossProduct(direction).getZ());
                    // Rows are close together, so a step sideways should stay in its row.
                    return way.dotProduct(direction) + aside * (direction.getX() == 0 ? 0.2 : 10);
                }))
                .orElse(node);
    }

    Point2D middle(int node) {
        Rectangle2D card = chart.card(node);
        return new Point2D(card.getMinX() + card.getWidth() / 2, card.getMinY() + card.getHeight() / 2);
    }
}
