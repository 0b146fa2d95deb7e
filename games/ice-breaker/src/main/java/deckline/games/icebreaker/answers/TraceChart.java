package deckline.games.icebreaker.answers;

import deckline.editors.kit.field.Fields;
import deckline.editors.kit.look.Palette;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.chain.ChainSystem;
import deckline.games.icebreaker.solver.ChainReport;
import deckline.games.icebreaker.solver.Player;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/** The trace after each cut, over a band for each system: the cheapest win, and the means of two bots. */
final class TraceChart {
    private static final double LEFT = 26;
    private static final double TOP = 20;
    private static final double BOTTOM = 16;
    private static final double LEGEND_PITCH = 78;
    private static final double NAME_GAP = 6;

    /** The narrowest that a name's letters are squeezed. A longer name gives way to the system's number. */
    private static final double LETTER_WIDTH = 6;

    /** A line is told from the others by its dashes as well as its colour. */
    private record Curve(String name, List<? extends Number> trace, Color colour, double dash) {}

    private @Nullable ChainReport report;

    void show(ChainReport newReport) {
        report = newReport;
    }

    void paint(GraphicsContext g, double width, double height, Palette palette, Chain chain) {
        if (report == null || width < 2 * LEFT) {
            return;
        }
        double plotWidth = width - LEFT - 2;
        double plotHeight = height - TOP - BOTTOM;
        g.setFont(Font.font(11));
        paintSystems(g, plotWidth, plotHeight, palette, chain);
        g.setTextAlign(TextAlignment.RIGHT);
        g.fillText(String.valueOf(report.traceLimit()), LEFT - 4, TOP + 8);
        g.fillText("0", LEFT - 4, TOP + plotHeight);
        g.save();
        g.translate(LEFT - 8, TOP + plotHeight / 2);
        g.rotate(-90);
        g.setTextAlign(TextAlignment.CENTER);
        g.fillText("TRACE", 0, 0);
        g.restore();
        g.setTextAlign(TextAlignment.LEFT);
        double legend = 0;
        for (Curve curve : curves(report, palette)) {
            g.setStroke(curve.colour());
            g.setLineWidth(curve.dash() == 0 ? 2 : 1.5);
            g.setLineDashes(curve.dash());
            g.strokeLine(legend, 7, legend + 18, 7);
            g.fillText(curve.name(), legend + 23, 11);
            legend += LEGEND_PITCH;
            g.beginPath();
            for (int cut = 0; cut < curve.trace().size(); cut++) {
                g.lineTo(
                        LEFT + plotWidth * cut / report.cuts(),
                        TOP + plotHeight * (1 - curve.trace().get(cut).doubleValue() / report.traceLimit()));
            }
            g.stroke();
        }
    }

    private static List<Curve> curves(ChainReport report, Palette palette) {
        List<Integer> solution = report.win().solution().map(run -> run.trace()).orElse(List.of());
        return List.of(
                bot(report, Player.RUSHING, palette.danger(), 2),
                bot(report, Player.CAREFUL, palette.cool(), 6),
                new Curve("Solution", solution, palette.accent(), 0));
    }

    private static Curve bot(ChainReport report, Player player, Color colour, double dash) {
        return new Curve(Fields.words(player), report.runs(player).trace(), colour, dash);
    }

    private static void paintSystems(GraphicsContext g, double width, double height, Palette palette, Chain chain) {
        int zones = chain.systems().stream()
                .mapToInt(system -> system.zones().size())
                .sum();
        double x = LEFT;
        g.setTextAlign(TextAlignment.CENTER);
        int number = 0;
        for (ChainSystem system : chain.systems()) {
            double band = width * system.zones().size() / Math.max(1, zones);
            g.setFill(Palette.faded(palette.line(), 0.3));
            g.fillRect(x + 1, TOP, band - 2, height);
            g.setFill(palette.muted());
            number++;
            boolean fits = system.name().length() * LETTER_WIDTH <= band - NAME_GAP;
            g.fillText(fits ? system.name() : String.valueOf(number), x + band / 2, TOP + height + 13, band - NAME_GAP);
            x += band;
        }
    }
}
