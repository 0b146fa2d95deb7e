package deckline.games.takezo.editor;

import static deckline.editors.kit.look.Palette.faded;

import deckline.content.cart.Game;
import deckline.editors.kit.look.Palette;
import deckline.games.takezo.scenario.Arrival;
import deckline.games.takezo.scenario.Objective;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Square;
import deckline.games.takezo.scenario.Unit;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.feather.Feather;

/** Paints a scenario's board and what stands on it. Overlays go between the two, and above. */
record BoardPainter(Marks marks, Scenario scenario) {
    void ground() {
        GraphicsContext g = marks.g();
        BoardShape shape = marks.shape();
        Palette palette = marks.palette();
        g.setFill(palette.surface());
        g.fillRect(shape.left(), shape.top(), shape.edge(), shape.edge());
        for (Square cell : Area.boardOf(scenario).cells()) {
            if ((cell.row() + cell.column()) % 2 == 0) {
                marks.shade(cell, faded(palette.text(), 0.025));
            }
        }
        for (int i = 0; i <= shape.size(); i++) {
            g.setFill(faded(palette.line(), i % shape.size() == 0 ? 1 : 0.45));
            g.fillRect(shape.left() + i * shape.cell(), shape.top(), 1, shape.edge() + 1);
            g.fillRect(shape.left(), shape.top() + i * shape.cell(), shape.edge() + 1, 1);
        }
    }

    /** The rows' letters and the columns' numbers, with those of one cell picked out. */
    void coordinates(Square lit) {
        BoardShape shape = marks.shape();
        for (int i = 0; i < shape.size(); i++) {
            Square diagonal = new Square(i, i);
            Point2D centre = shape.centre(diagonal);
            marks.text(
                    diagonal.toString().substring(0, 1),
                    new Point2D(shape.left() - 10, centre.getY()),
                    10,
                    ink(i == lit.row()));
            marks.text(
                    diagonal.toString().substring(1),
                    new Point2D(centre.getX(), shape.top() - 9),
                    10,
                    ink(i == lit.column()));
        }
    }

    private Color ink(boolean lit) {
        return lit ? marks.palette().accent() : faded(marks.palette().muted(), 0.8);
    }

    void pieces(int fullHealth) {
        scenario.blocked().stream()
                .filter(cell -> cell.isOn(marks.shape().size()))
                .forEach(marks::blocked);
        List<Item> shown = Item.all(scenario).stream()
                .filter(item -> item.cell(scenario).isOn(marks.shape().size()))
                .toList();
        for (Item item : shown) {
            Square at = item.cell(scenario);
            if (item.layer().isForts()) {
                marks.fort(item.layer().side(), at);
            } else if (item.layer() == Layer.CONTROL_POINTS) {
                marks.controlPoint(at, Item.unitOn(scenario, at).isPresent());
            }
        }
        for (Item item : shown) {
            if (item.layer().isUnits()) {
                unit(item, fullHealth);
            }
        }
    }

    /** The units that triggers bring on, faintly. */
    void arrivals(Game game) {
        GraphicsContext g = marks.g();
        for (Arrival arrival : Arrival.all(scenario, game)) {
            if (arrival.at().isOn(marks.shape().size())) {
                if (Item.unitOn(scenario, arrival.at()).isEmpty()) {
                    g.save();
                    g.setGlobalAlpha(0.35);
                    marks.unit(arrival.side(), arrival.type(), arrival.at(), 1);
                    g.restore();
                }
                marks.badge(arrival.at(), 1, -1, Feather.ZAP, marks.palette().accent());
            }
        }
    }

    private void unit(Item item, int fullHealth) {
        Unit unit = item.unit(scenario);
        marks.unit(
                item.layer().side(),
                unit.type(),
                unit.at(),
                unit.health() == null ? 1 : (double) unit.health() / fullHealth);
        if (item.layer() == Layer.OPPONENT_UNITS && scenario.objective().equals(new Objective.Capture(unit.at()))) {
            marks.badge(unit.at(), -1, -1, Feather.TARGET, marks.palette().danger());
        }
        if (BoardEdits.partner(scenario, item).isPresent()) {
            marks.badge(unit.at(), 1, 1, Feather.LINK, marks.palette().good());
        }
    }
}
