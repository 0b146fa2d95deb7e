package deckline.editors.machine;

import deckline.content.json.Spelling;
import deckline.content.machine.Sequence;
import deckline.editors.kit.look.Lettering;
import deckline.editors.kit.look.Palette;
import deckline.psg.chip.Registers;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** One of an instrument's sequences as a bar chart, under a strip that names it and marks its loop. */
record SequenceChart(String key, Sequence sequence, Rectangle2D area, int columns) {
    /** The fields of an instrument, in the order of its sequences. */
    static final List<String> KEYS = List.of("volume", "arpeggio", "pitch", "noise");

    private static final double STRIP = 16;

    /** A click on the strip loops from that column, or stops looping. A click beneath it sets the column's number. */
    Sequence drawn(Point2D at) {
        int column = column(at);
        if (at.getY() < area.getMinY() + STRIP) {
            boolean loops =
                    column != sequence.loop() && column < sequence.values().size();
            return new Sequence(sequence.values(), loops ? column : -1);
        }
        List<Integer> values = new ArrayList<>(sequence.values());
        while (values.size() <= column) {
            values.add(values.isEmpty() ? usual() : values.get(values.size() - 1));
        }
        double share = (area.getMaxY() - at.getY()) / (area.getHeight() - STRIP);
        values.set(column, (int) Math.max(least(), Math.min(most(), Math.round(least() + share * (most() - least())))));
        return new Sequence(values, sequence.loop());
    }

    /** Without the numbers from a column on. */
    Sequence cut(Point2D at) {
        int length = Math.min(column(at), sequence.values().size());
        return new Sequence(sequence.values().subList(0, length), sequence.loop() < length ? sequence.loop() : -1);
    }

    SequenceChart with(Sequence changed) {
        return new SequenceChart(key, changed, area, columns);
    }

    /** A point moved to within the bars. */
    Point2D onBars(Point2D at) {
        return new Point2D(at.getX(), Math.max(area.getMinY() + STRIP, at.getY()));
    }

    void paint(GraphicsContext g, Palette palette) {
        double width = area.getWidth() / columns;
        g.setTextBaseline(VPos.CENTER);
        g.setFill(palette.surface());
        g.fillRect(area.getMinX(), area.getMinY() + STRIP, area.getWidth(), area.getHeight() - STRIP);
        g.setFill(palette.line());
        g.fillRect(area.getMinX(), y(0) - 1, area.getWidth(), 1);
        for (int column = 0; column < columns && !sequence.values().isEmpty(); column++) {
            int value = sequence.at(column, 0);
            boolean own = column < sequence.values().size();
            double x = Math.floor(area.getMinX() + column * width);
            g.setFill(Palette.faded(palette.accent(), own ? 0.9 : 0.18));
            g.fillRect(x, Math.min(y(0), y(value)) - 1, Math.max(1, width - 2), Math.abs(y(value) - y(0)) + 1);
            if (own && width > 17) {
                double top = Math.min(y(0), y(value));
                boolean inside = Math.abs(y(value) - y(0)) > 13;
                double y = inside ? top + 7 : top - 8;
                Color ink = inside ? palette.onAccent() : palette.text();
                Lettering.draw(g, String.valueOf(value), 10, ink, new Point2D(x + 2, y), width);
            }
        }
        if (sequence.loop() >= 0) {
            g.setFill(palette.good());
            g.fillRect(
                    area.getMinX() + sequence.loop() * width,
                    area.getMinY() + STRIP - 3,
                    sequence.cycle() * width - 2,
                    3);
        }
        String title = Spelling.label(key) + ", " + least() + " to " + most();
        Lettering.draw(g, title, 11, palette.muted(), new Point2D(area.getMinX(), area.getMinY() + 6), area.getWidth());
    }

    private int column(Point2D at) {
        return (int) Math.max(0, Math.min(columns - 1, (at.getX() - area.getMinX()) * columns / area.getWidth()));
    }

    private double y(int value) {
        return area.getMaxY() - (area.getHeight() - STRIP) * (value - least()) / (most() - least());
    }

    private int usual() {
        return key.equals("volume") ? Registers.MAX_VOLUME : 0;
    }

    private int least() {
        int least = key.equals("arpeggio") ? -12 : key.equals("pitch") ? -16 : 0;
        return sequence.values().stream().reduce(least, Math::min);
    }

    private int most() {
        int most = switch (key) {
            case "volume" -> Registers.MAX_VOLUME;
            case "noise" -> Registers.MAX_NOISE_PERIOD;
            default -> key.equals("pitch") ? 16 : 24;
        };
        return sequence.values().stream().reduce(most, Math::max);
    }
}
