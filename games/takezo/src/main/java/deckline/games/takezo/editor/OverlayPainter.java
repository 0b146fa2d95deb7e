package deckline.games.takezo.editor;

import static deckline.editors.kit.look.Palette.faded;

import deckline.editors.kit.look.Palette;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Square;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.geometry.Point2D;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.feather.Feather;

/** Paints a reading, in two passes: what lies under the pieces, and what lies over them. */
record OverlayPainter(Marks marks, Scenario scenario, Reading reading, Set<Overlay> shown) {
    private static final int[][] NEIGHBOURS = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    void under() {
        reading.figures().forEach(this::shade);
        if (shown.contains(Overlay.TERRITORY)) {
            for (Side side : Side.values()) {
                fence(heldBy(side), faded(marks.colour(side), 0.55), 1);
            }
        }
        if (shown.contains(Overlay.SUPPLY)) {
            reading.supplied()
                    .forEach(cell -> marks.shade(cell, faded(marks.palette().good(), 0.08)));
            marks.g().setLineDashes(5, 5);
            fence(reading.supplied(), marks.palette().good(), 2);
            marks.g().setLineDashes();
        }
        if (shown.contains(Overlay.SYNERGY)) {
            reading.bonds().forEach(this::bond);
        }
    }

    void over() {
        Palette palette = marks.palette();
        if (shown.contains(Overlay.MOVES)) {
            reading.moves().forEach(this::option);
        }
        if (shown.contains(Overlay.SUPPLY)) {
            reading.cut().forEach(cell -> marks.badge(cell, -1, 1, Feather.ZAP_OFF, palette.danger()));
        }
        if (shown.contains(Overlay.SYNERGY)) {
            reading.inPattern().forEach(cell -> marks.pip(cell, palette.good()));
        }
    }

    private void shade(Square cell, Reading.Figures figures) {
        int influence = figures.influence();
        Color holder = marks.colour(influence > 0 ? Side.OPERATOR : Side.OPPONENT);
        if (shown.contains(Overlay.THREAT) && figures.threat() > 0) {
            marks.shade(cell, faded(marks.palette().danger(), 0.13 * figures.band()));
            figure(cell, Integer.toString(figures.threat()));
        } else if (shown.contains(Overlay.INFLUENCE) && influence != 0) {
            marks.shade(cell, faded(holder, Math.min(0.5, 0.07 * Math.abs(influence))));
            figure(cell, (influence > 0 ? "+" : "−") + Math.abs(influence));
        } else if (shown.contains(Overlay.TERRITORY) && influence != 0) {
            marks.shade(cell, faded(holder, 0.11));
        }
    }

    private void figure(Square cell, String text) {
        if (Item.on(scenario, cell).stream().allMatch(item -> item.layer().isForts())) {
            double down = shown.contains(Overlay.MOVES) ? marks.shape().cell() * 0.28 : 0;
            marks.text(
                    text,
                    marks.shape().centre(cell).add(0, down),
                    Math.max(10, marks.shape().cell() * 0.2),
                    faded(marks.palette().text(), 0.8));
        }
    }

    private Set<Square> heldBy(Side side) {
        int sign = side == Side.OPERATOR ? 1 : -1;
        return reading.figures().entrySet().stream()
                .filter(cell -> sign * cell.getValue().influence() > 0)
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    /** Draws the border of a region. */
    private void fence(Set<Square> region, Color colour, double width) {
        double half = marks.shape().cell() / 2;
        for (Square cell : region) {
            for (int[] step : NEIGHBOURS) {
                if (!region.contains(Area.shift(step[0], step[1]).apply(cell))) {
                    Point2D middle =
                            marks.shape().centre(cell).add(step[1] * (half - 1) + 0.5, step[0] * (half - 1) + 0.5);
                    Point2D along = new Point2D(step[0] * (half - 1), step[1] * (half - 1));
                    marks.line(middle.subtract(along), middle.add(along), colour, width);
                }
            }
        }
    }

    private void bond(Reading.Bond bond) {
        if (!bond.active()) {
            marks.g().setLineDashes(1, 5);
        }
        BoardShape shape = marks.shape();
        marks.line(
                shape.centre(bond.one().at()),
                shape.centre(bond.other().at()),
                marks.palette().good(),
                bond.active() ? shape.cell() * 0.16 : 2);
        marks.g().setLineDashes();
    }

    private void option(Reading.Option option) {
        if (option.strike()) {
            marks.outline(
                    option.cell(),
                    2,
                    marks.palette().danger(),
                    2.5,
                    marks.shape().cell() * 0.3);
        } else {
            marks.disc(marks.shape().centre(option.cell()), marks.shape().cell() * 0.09, marks.colour(option.side()));
        }
    }
}
