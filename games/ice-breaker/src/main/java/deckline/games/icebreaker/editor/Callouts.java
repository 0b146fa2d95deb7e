package deckline.games.icebreaker.editor;

import deckline.editors.kit.look.Palette;
import deckline.games.icebreaker.chain.Zone;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.TextAlignment;

/** Each zone's number and timing, written down the two sides of the ring so that none touches another, or the ring. */
record Callouts(GraphicsContext g, RingShape shape, Palette palette, ChainModel model) {
    private static final double LINE = 13;
    private static final double MARGIN = 8;
    private static final double CLEARANCE = 12;

    void paint() {
        int count = shape.zones();
        int onRight = (count + 1) / 2;
        column(IntStream.range(0, onRight).toArray(), 1);
        column(
                IntStream.range(onRight, count)
                        .map(zone -> count - 1 + onRight - zone)
                        .toArray(),
                -1);
    }

    /** The zones are given from top to bottom, and the side is 1 for the right or -1 for the left. */
    private void column(int[] zones, int side) {
        double[] tops = new double[zones.length];
        double free = MARGIN;
        for (int i = 0; i < zones.length; i++) {
            tops[i] = Math.max(
                    free, shape.at(shape.angle(zones[i]), shape.outer()).getY() - height(zones[i]) / 2);
            free = tops[i] + height(zones[i]);
        }
        free = 2 * shape.centre().getY() - MARGIN;
        for (int i = zones.length - 1; i >= 0; i--) {
            tops[i] = Math.min(tops[i], free - height(zones[i]));
            free = tops[i];
            write(zones[i], tops[i], side);
        }
    }

    private double height(int zone) {
        return LINE * (1 + details(zone).size()) + 4;
    }

    private List<String> details(int index) {
        Zone zone = model.ring().get(index);
        List<String> lines = new ArrayList<>(List.of("sweep every " + model.cadence(zone)));
        if (zone.firstSweep() != null) {
            lines.add("first at " + zone.firstSweep());
        }
        if (zone.threshold() != null) {
            lines.add("threshold " + zone.threshold());
        }
        if (zone.cuts() != null) {
            lines.add("lock of " + zone.cuts());
        }
        return lines;
    }

    private void write(int zone, double top, int side) {
        double half = height(zone) / 2;
        double rise = Math.max(0, Math.abs(top + half - shape.centre().getY()) - half);
        double x = shape.centre().getX()
                + side * Math.sqrt(Math.max(0, Math.pow(shape.outer() + CLEARANCE, 2) - rise * rise));
        double y = top + 2 + LINE / 2;
        boolean troubled =
                model.context().problemUnder(model.selected().zonePointer(zone)).isPresent();
        g.setTextAlign(side > 0 ? TextAlignment.LEFT : TextAlignment.RIGHT);
        g.setFont(Font.font(null, FontWeight.BOLD, 11));
        g.setFill(
                troubled
                        ? palette.danger()
                        : model.selected().zones().contains(zone) ? palette.accent() : palette.text());
        g.fillText((troubled ? "! " : "") + "Zone " + zone + (zone == 0 ? " · entry" : ""), x, y);
        g.setFont(Font.font(10));
        g.setFill(palette.muted());
        for (String line : details(zone)) {
            y += LINE;
            g.fillText(line, x, y);
        }
    }
}
