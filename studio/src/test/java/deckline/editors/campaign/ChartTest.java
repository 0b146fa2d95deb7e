package deckline.editors.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import org.junit.jupiter.api.Test;

class ChartTest {
    @Test
    void inAnyGraphNoLabelOrLineCoversACardAndNothingLiesOutside() {
        Random random = new Random(1);
        for (int trial = 0; trial < 200; trial++) {
            int nodes = 1 + random.nextInt(14);
            List<Chart.Edge> edges = Stream.generate(
                            () -> new Chart.Edge(random.nextInt(nodes), random.nextInt(nodes), random.nextBoolean()))
                    .limit(random.nextInt(2 * nodes))
                    .toList();
            Chart chart = new Chart(nodes, edges, 500);

            List<Rectangle2D> cards =
                    IntStream.range(0, nodes).mapToObj(chart::card).toList();
            List<Rectangle2D> boxes = new ArrayList<>(cards);
            for (int edge = 0; edge < edges.size(); edge++) {
                Chart.Line line = chart.line(edge);
                if (edges.get(edge).labelled() && !line.points().isEmpty()) {
                    assertThat(line.label().getWidth()).isPositive();
                    boxes.add(line.label());
                }
                for (int i = 1; i < line.points().size(); i++) {
                    Point2D middle = line.points().get(i).midpoint(line.points().get(i - 1));
                    assertThat(cards).noneMatch(card -> card.contains(middle));
                }
            }
            Rectangle2D whole = new Rectangle2D(-1, -1, chart.width() + 2, chart.height() + 2);
            for (int i = 0; i < boxes.size(); i++) {
                assertThat(whole.contains(boxes.get(i))).isTrue();
                assertThat(boxes.subList(0, i)).noneMatch(boxes.get(i)::intersects);
            }
        }
    }
}
