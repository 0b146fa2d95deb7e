package deckline.games.icebreaker.editor;

import deckline.content.cart.Tuning;
import deckline.editors.kit.job.Job;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Drawing;
import deckline.editors.kit.look.Palette;
import deckline.exporters.cart.CartBuilder;
import deckline.games.icebreaker.cart.SweepTimeline;
import deckline.games.icebreaker.chain.ChainSystem;
import deckline.games.icebreaker.chain.Zone;
import java.util.List;
import java.util.Objects;
import javafx.geometry.Point2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/**
 * When each unit of the selected system sweeps, by the cart's own clock. Drag a first mark to move them
 * all, or a later one to stretch the cadence.
 */
final class TimelineView {
    private static final int BEATS = 24;
    private static final double HEAD = 22;
    private static final double ROW = 14;
    private static final double LEFT = 92;
    private static final double RIGHT = 20;

    private record Question(Tuning tuning, ChainSystem system) {}

    private final ChainModel model;
    private final Job job;
    private final Drawing drawing;
    private @Nullable Question asked;
    private List<List<Integer>> timeline = List.of();
    private Object gesture = new Object();
    /** Which of the grabbed unit's sweeps is being dragged, from 0, or -1 for none. */
    private int grabbed = -1;

    TimelineView(ChainModel model) {
        this.model = model;
        job = model.context().job("Timing the sweeps");
        drawing = model.drawing("Timeline of sweeps", this::paint);
        drawing.setId("chain-timeline");
        drawing.setFocusTraversable(false);
        drawing.setMinHeight(HEAD + ROW * ChainSystem.MOST_ZONES + 6);
        VBox.setVgrow(drawing, Priority.NEVER);
        drawing.setOnMousePressed(this::press);
        drawing.setOnMouseDragged(event -> drag(beatAt(event.getX())));
        model.context().project().addListener((value, before, now) -> refresh());
        model.selection().addListener((value, before, now) -> refresh());
        model.context().watch(chain -> refresh());
        Controls.explain(
                drawing,
                "The beats after entering the system on which each unit sweeps. A sweep lands if the operator is in the"
                        + " watched zone, and a HUNTER's lands anywhere. Drag a mark to change the timing.");
    }

    Drawing node() {
        return drawing;
    }

    private int first(Zone zone) {
        return Objects.requireNonNullElse(zone.firstSweep(), model.cadence(zone));
    }

    private List<Integer> sweeps(int zone) {
        return zone < timeline.size() ? timeline.get(zone) : List.of();
    }

    private void refresh() {
        Question question = new Question(model.tuning(), new ChainSystem("", model.ring()));
        if (!question.equals(asked)) {
            asked = question;
            CartBuilder builder = model.context().bench().deck().builder();
            job.start(progress -> SweepTimeline.of(builder, question.tuning(), question.system(), BEATS), found -> {
                timeline = found;
                drawing.redraw();
            });
        }
    }

    static double x(int beat, double width) {
        return Math.round(LEFT + (width - LEFT - RIGHT) * beat / BEATS) + 0.5;
    }

    private int beatAt(double x) {
        return (int) Math.round((x - LEFT) * BEATS / (drawing.getWidth() - LEFT - RIGHT));
    }

    private double rowHeight() {
        return ROW
                * ChainSystem.MOST_ZONES
                / Math.max(ChainSystem.FEWEST_ZONES, model.ring().size());
    }

    private void press(MouseEvent event) {
        int zone = (int) Math.floor((event.getY() - HEAD) / rowHeight());
        grabbed = -1;
        gesture = new Object();
        if (zone >= 0 && zone < model.ring().size()) {
            model.select(model.selected().only(zone));
            grabbed = sweeps(zone).indexOf(beatAt(event.getX()));
        }
    }

    private void drag(int wanted) {
        int beat = Math.max(1, Math.min(BEATS, wanted));
        if (grabbed == 0) {
            model.editZones(
                    "Move sweeps",
                    gesture,
                    (zone, index) -> zone.withFirstSweep(beat == model.cadence(zone) ? null : beat));
        } else if (grabbed > 0) {
            model.editZones("Change cadence", gesture, (zone, index) -> {
                double steps =
                        zone.firstSweep() == null ? beat / (grabbed + 1.0) : (beat - first(zone)) / (double) grabbed;
                int cadence = (int) Math.max(1, Math.round(steps));
                return zone.withCadence(cadence == model.standardCadence(zone.ice()) ? null : cadence);
            });
        }
    }

    private void paint(GraphicsContext g, double width, double height, Palette palette) {
        g.setTextBaseline(VPos.CENTER);
        g.setFill(Palette.faded(palette.line(), 0.5));
        g.fillRect(0, 0, width, 1);
        g.setFill(palette.muted());
        g.setFont(Font.font(null, FontWeight.BOLD, 10));
        g.fillText("SWEEPS", 12, HEAD / 2 + 1);
        g.setFont(Font.font(10));
        g.setTextAlign(TextAlignment.CENTER);
        for (int beat = 0; beat <= BEATS; beat++) {
            g.setStroke(Palette.faded(palette.line(), beat % 4 == 0 ? 0.7 : 0.22));
            g.strokeLine(x(beat, width), HEAD, x(beat, width), height - 6);
            if (beat % 4 == 0) {
                g.fillText(beat == 0 ? "beat 0" : String.valueOf(beat), x(beat, width), HEAD / 2 + 1);
            }
        }
        g.setTextAlign(TextAlignment.LEFT);
        for (int index = 0; index < model.ring().size(); index++) {
            row(g, index, width, palette);
        }
    }

    private void row(GraphicsContext g, int index, double width, Palette palette) {
        Zone zone = model.ring().get(index);
        double y = HEAD + rowHeight() * (index + 0.5);
        boolean selected = model.selected().zones().contains(index);
        if (selected) {
            g.setFill(Palette.faded(palette.accent(), 0.12));
            g.fillRect(0, y - rowHeight() / 2, width, rowHeight());
        }
        g.setFill(selected ? palette.accent() : palette.muted());
        g.fillText(index + "  " + model.className(zone.ice()), 12, y);
        for (int beat : sweeps(index)) {
            ClassMark.paint(g, zone.ice(), new Point2D(x(beat, width), y), 5, palette);
        }
    }
}
