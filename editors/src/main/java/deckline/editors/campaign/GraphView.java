package deckline.editors.campaign;

import deckline.editors.kit.look.Drawing;
import deckline.editors.kit.look.Palette;
import java.util.Map;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import org.jspecify.annotations.Nullable;

/** The graph under the mouse and the keyboard. A drag from one card to another links them, and any other drag scrolls. */
final class GraphView {
    private static final double MARGIN = 14;
    private static final double LEAST_FIT = 0.7;
    private static final Map<KeyCode, Point2D> DIRECTIONS = Map.of(
            KeyCode.LEFT, new Point2D(-1, 0),
            KeyCode.RIGHT, new Point2D(1, 0),
            KeyCode.UP, new Point2D(0, -1),
            KeyCode.DOWN, new Point2D(0, 1));

    private final CampaignModel model;
    private final Runnable activate;
    private final Drawing drawing;
    private @Nullable Graph graph;
    private double zoom = 1;
    private double scale = 1;

    /** Where the chart's top left is, on the screen. */
    private Point2D origin = new Point2D(MARGIN, MARGIN);

    private boolean revealing;
    private Pick pressed = Pick.NOTHING;

    /** Where the pointer is on the screen, during a drag. */
    private @Nullable Point2D pointer;

    GraphView(CampaignModel model, Runnable activate) {
        this.model = model;
        this.activate = activate;
        drawing = model.context().drawing("Campaign graph", this::paint);
        drawing.setId("campaign-graph");
        drawing.setAccessibleHelp(
                "Arrow keys select a mission, Page Down and Page Up go through its pages, and Enter opens it.");
        model.shown().addListener((value, before, now) -> graph = null);
        model.context().project().addListener((value, before, now) -> drawing.redraw());
        drawing.widthProperty().addListener((value, before, now) -> graph = null);
        model.pick().addListener((value, before, now) -> {
            revealing = pointer == null;
            drawing.redraw();
        });
        drawing.setOnMousePressed(this::press);
        drawing.setOnMouseDragged(this::drag);
        drawing.setOnMouseReleased(this::release);
        drawing.setOnScroll(this::scroll);
        drawing.setOnKeyPressed(this::key);
    }

    Drawing drawing() {
        return drawing;
    }

    void zoom(double times) {
        zoom = Math.max(0.25, Math.min(2.5, zoom * times));
        drawing.redraw();
    }

    private Graph graph() {
        if (graph == null) {
            graph = new Graph(model.shown().getValue(), drawing.getWidth() - 2 * MARGIN);
        }
        return graph;
    }

    private void paint(GraphicsContext g, double width, double height, Palette palette) {
        Chart chart = graph().chart();
        scale = zoom * Math.max(LEAST_FIT, Math.min(1.1, (width - 2 * MARGIN) / Math.max(1, chart.width())));
        if (revealing && model.pick().getValue().node() >= 0) {
            Rectangle2D card = chart.card(model.pick().getValue().node());
            origin = new Point2D(
                    showing(origin.getX(), card.getMinX(), card.getMaxX(), width),
                    showing(origin.getY(), card.getMinY(), card.getMaxY(), height));
        }
        revealing = false;
        double spare = width - chart.width() * scale;
        origin = new Point2D(
                spare >= 2 * MARGIN ? spare / 2 : within(origin.getX(), spare),
                within(origin.getY(), height - chart.height() * scale));
        double shown = height / (chart.height() * scale + 2 * MARGIN);
        if (shown < 1) {
            g.setFill(palette.line());
            g.fillRoundRect(width - 6, (MARGIN - origin.getY()) * shown, 4, height * shown, 4, 4);
        }
        g.translate(Math.rint(origin.getX()), Math.rint(origin.getY()));
        g.scale(scale, scale);
        GraphPainter painter = new GraphPainter(g, palette, model, graph());
        painter.paint();
        if (pointer != null && isLinking() && graph().at(inChart(pointer)).node() != pressed.node()) {
            painter.thread(graph().middle(pressed.node()).add(0, Chart.CARD_HEIGHT / 2), inChart(pointer));
        }
    }

    /** The nearest offset at which a stretch of the chart is in view. */
    private double showing(double offset, double from, double to, double room) {
        return Math.max(MARGIN - from * scale, Math.min(offset, room - MARGIN - to * scale));
    }

    private static double within(double offset, double spare) {
        return Math.min(MARGIN, Math.max(spare - MARGIN, offset));
    }

    private Point2D inChart(Point2D point) {
        return point.subtract(origin).multiply(1 / scale);
    }

    private boolean isLinking() {
        return pressed.node() >= 0
                && pressed.link() < 0
                && pressed.node() < graph().nodes().size();
    }

    private void press(MouseEvent event) {
        pointer = new Point2D(event.getX(), event.getY());
        pressed = graph().at(inChart(pointer));
        if (pressed.node() >= 0) {
            model.select(pressed);
        }
    }

    private void drag(MouseEvent event) {
        Point2D now = new Point2D(event.getX(), event.getY());
        if (pointer != null && !isLinking()) {
            origin = origin.add(now.subtract(pointer));
        } else {
            // A link may lead to a card that is out of sight.
            origin = origin.subtract(0, (now.getY() - Math.max(0, Math.min(drawing.getHeight(), now.getY()))) / 2);
        }
        pointer = now;
        drawing.redraw();
    }

    private void release(MouseEvent event) {
        pointer = null;
        Pick target = graph().at(inChart(new Point2D(event.getX(), event.getY())));
        if (isLinking() && target.node() >= 0 && target.link() < 0 && target.node() != pressed.node()) {
            model.link(pressed.node(), target.node());
        } else if (event.isStillSincePress()) {
            model.select(target);
            if (event.getClickCount() == 2) {
                activate.run();
            }
        }
        drawing.redraw();
    }

    private void scroll(ScrollEvent event) {
        if (event.isShortcutDown()) {
            zoom(Math.pow(1.002, event.getDeltaY()));
        } else {
            origin = origin.add(event.getDeltaX(), event.getDeltaY());
            drawing.redraw();
        }
    }

    private void key(KeyEvent event) {
        Point2D direction = event.isAltDown() ? null : DIRECTIONS.get(event.getCode());
        int node = model.pick().getValue().node();
        if (direction != null) {
            model.select(Pick.ofNode(node < 0 ? 0 : graph().neighbour(node, direction)));
        } else if (event.getCode() == KeyCode.ENTER) {
            activate.run();
        } else if (event.getCode() == KeyCode.ESCAPE && node >= 0) {
            model.select(Pick.NOTHING);
        } else {
            return;
        }
        event.consume();
    }
}
