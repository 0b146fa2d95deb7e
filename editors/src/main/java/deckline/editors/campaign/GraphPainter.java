package deckline.editors.campaign;

import deckline.content.asset.Problem;
import deckline.content.campaign.Campaign.Node;
import deckline.content.campaign.Outcome;
import deckline.editors.kit.look.Lettering;
import deckline.editors.kit.look.Palette;
import deckline.editors.kit.look.Pen;
import deckline.engine.form.Keywords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/** Draws the links, and over them a card for each node with a chip for each of its pages. */
record GraphPainter(GraphicsContext g, Palette palette, CampaignModel model, Graph graph) {
    private static final double ARROW = 6;

    void paint() {
        if (graph.chart().divide() > 0) {
            centred(
                    "Not linked",
                    new Rectangle2D(0, graph.chart().divide(), graph.chart().width(), 0),
                    palette.muted());
        }
        for (int edge = 0; edge < graph.links().size(); edge++) {
            link(graph.links().get(edge), graph.chart().line(edge));
        }
        for (int node = 0; node < graph.nodes().size(); node++) {
            card(node);
        }
    }

    /** The link that is being drawn. */
    void thread(Point2D from, Point2D to) {
        g.setStroke(palette.accent());
        g.setLineWidth(2);
        g.strokeLine(from.getX(), from.getY(), to.getX(), to.getY());
    }

    private void link(Pick link, Chart.Line line) {
        List<Point2D> points = line.points();
        if (points.isEmpty()) {
            return;
        }
        Outcome on = graph.nodes().get(link.node()).needs().get(link.link()).on();
        boolean picked = link.equals(model.pick().getValue());
        Color colour = picked ? palette.accent() : colour(on);
        g.setStroke(colour);
        g.setLineWidth(picked ? 2.5 : 1.5);
        g.setLineDashes(on == Outcome.LOSS ? new double[] {4, 4} : new double[0]);
        g.beginPath();
        Point2D tip = points.get(points.size() - 1);
        double back = tip.getY() - Math.signum(tip.getY() - points.get(0).getY()) * ARROW;
        g.moveTo(points.get(0).getX(), points.get(0).getY());
        for (int i = 1; i < points.size(); i++) {
            Point2D from = points.get(i - 1);
            double x = points.get(i).getX();
            double y = i == points.size() - 1 ? back : points.get(i).getY();
            g.bezierCurveTo(from.getX(), (from.getY() + y) / 2, x, (from.getY() + y) / 2, x, y);
        }
        g.stroke();
        g.setLineDashes();
        g.setFill(colour);
        g.fillPolygon(
                new double[] {tip.getX(), tip.getX() - ARROW * 0.7, tip.getX() + ARROW * 0.7},
                new double[] {tip.getY(), back, back},
                3);
        if (on != Outcome.WIN) {
            plate(line.label(), Chart.LABEL_HEIGHT, palette.background(), colour, 1);
            centred(Keywords.of(on), line.label(), colour);
        }
    }

    private void card(int index) {
        Node node = graph.nodes().get(index);
        Rectangle2D box = graph.chart().card(index);
        Pick pick = model.pick().getValue();
        Optional<Problem> problem =
                model.context().problemUnder(Pick.ofNode(index).pointer());
        boolean picked = pick.node() == index && pick.link() < 0;
        Color edge = picked ? palette.accent() : node.isEnding() ? palette.text() : palette.line();
        plate(box, node.isEnding() ? 20 : 6, palette.raised(), edge, picked ? 2 : 1);
        g.setTextAlign(TextAlignment.LEFT);
        g.setTextBaseline(VPos.CENTER);
        Point2D name = new Point2D(box.getMinX() + 8, box.getMinY() + 13);
        Lettering.draw(
                g, model.name(node), 12.5, palette.text(), name, box.getWidth() - (problem.isPresent() ? 30 : 16));
        problem.ifPresent(found -> {
            Rectangle2D badge = new Rectangle2D(box.getMaxX() - 20, box.getMinY() + 6, 14, 14);
            Color colour = found.isError() ? palette.danger() : palette.accent();
            plate(badge, 14, colour, colour, 1);
            centred("!", badge, palette.onAccent());
        });
        double free = box.getMinX() + 8;
        for (int page = 0; page < node.pages().size(); page++) {
            Rectangle2D chip = graph.chip(index, page);
            chip(chip, node.pages().get(page).after(), pick.equals(Pick.ofPage(index, page)));
            free = Math.max(free, chip.getMaxX() + 4);
        }
        g.setTextAlign(TextAlignment.RIGHT);
        Point2D corner = new Point2D(box.getMaxX() - 8, box.getMaxY() - 13);
        Lettering.draw(g, terms(node), 10.5, palette.muted(), corner, corner.getX() - free);
    }

    private static String terms(Node node) {
        List<String> terms = new ArrayList<>();
        if (node.isEnding()) {
            terms.add("ending");
        }
        if (node.needs().size() > 1) {
            terms.add(node.wanted() < node.needs().size() ? "any " + node.wanted() : "all " + node.wanted());
        }
        if (node.reputation() > 0) {
            terms.add("rep " + node.reputation());
        }
        if (node.secret()) {
            terms.add("secret");
        }
        return String.join(", ", terms);
    }

    private void chip(Rectangle2D box, @Nullable Outcome after, boolean picked) {
        Color colour = picked ? palette.accent() : after == null ? palette.text() : colour(after);
        plate(box, 3, picked ? colour : palette.surface(), colour, 1);
        if (box.getWidth() >= 10) {
            centred(after == null ? "≡" : after.name().substring(0, 1), box, picked ? palette.onAccent() : colour);
        }
    }

    private Color colour(Outcome outcome) {
        return switch (outcome) {
            case WIN -> palette.muted();
            case PERFECT -> palette.good();
            case FLAWED -> palette.cool();
            case LOSS -> palette.danger();
        };
    }

    private void plate(Rectangle2D box, double round, Color fill, Color edge, double thickness) {
        g.setFill(fill);
        g.fillRoundRect(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight(), round, round);
        g.setStroke(edge);
        g.setLineWidth(thickness);
        g.strokeRoundRect(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight(), round, round);
    }

    private void centred(String text, Rectangle2D box, Color colour) {
        new Pen(g, palette)
                .text(
                        text,
                        box.getMinX() + box.getWidth() / 2,
                        box.getMinY() + box.getHeight() / 2,
                        TextAlignment.CENTER,
                        colour);
    }
}
