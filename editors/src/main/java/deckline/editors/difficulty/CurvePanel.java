package deckline.editors.difficulty;

import deckline.content.cart.Cart;
import deckline.content.json.Spelling;
import deckline.editors.kit.bench.FileDialogs;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.job.RunButton;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Drawing;
import deckline.editors.kit.look.Pen;
import deckline.editors.kit.look.Views;
import deckline.exporters.difficulty.Grade;
import deckline.exporters.difficulty.Mission;
import deckline.exporters.table.Table;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The Difficulty tab of a cart. A click on a mission, or the arrows and Enter, opens it at its threat. */
public final class CurvePanel extends HBox {
    private final EditorContext<Cart> context;
    private final Curve curve;
    private final Drawing chart;
    private final Label note = Controls.paragraph("", "muted", "small");
    private final BooleanProperty exportable = new SimpleBooleanProperty();
    private int marked = -1;

    public CurvePanel(EditorContext<Cart> context) {
        this.context = context;
        curve = new Curve(context, this::show);
        chart = context.drawing("Difficulty of each mission", (g, width, height, palette) -> {
            if (!curve.missions().isEmpty()) {
                new CurveChart(new Pen(g, palette), width, height, curve).paint(marked);
            }
        });
        chart.setId("difficulty-chart");
        chart.setOnMouseMoved(event -> mark(CurveChart.columnAt(
                event.getX(), chart.getWidth(), curve.missions().size())));
        chart.setOnMouseExited(event -> mark(-1));
        chart.setOnMouseClicked(event -> open());
        chart.addEventHandler(KeyEvent.KEY_PRESSED, this::key);
        Button export = Action.of("Export as CSV…", this::export)
                .icon(Feather.DOWNLOAD)
                .when(exportable)
                .iconButton();
        note.setId("difficulty-note");
        VBox side = new VBox(
                8,
                Controls.row(
                        RunButton.of("difficulty-run", "Measure", curve.job(), curve.incomplete(), curve::measure),
                        export),
                note);
        Views.fixWidth(side, 184);
        Controls.styled(this, "analysis").getChildren().addAll(side, chart);
        curve.start();
    }

    private void key(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER) {
            open();
        } else if (event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.RIGHT) {
            event.consume();
            mark(Math.floorMod(
                    event.getCode() == KeyCode.LEFT ? Math.max(0, marked) - 1 : marked + 1,
                    Math.max(1, curve.missions().size())));
        }
    }

    private void mark(int index) {
        if (index != marked) {
            marked = index;
            show();
        }
    }

    private Optional<Mission> markedMission() {
        return marked >= 0 && marked < curve.missions().size()
                ? Optional.of(curve.missions().get(marked))
                : Optional.empty();
    }

    private void open() {
        markedMission().ifPresent(mission -> context.bench().open(mission.ref(), mission.threatPointer()));
    }

    private void export() {
        Table table = Grade.table(curve.grades());
        FileDialogs.save(
                context.bench(),
                "table of difficulty",
                context.ref().id() + "-difficulty.csv",
                progress -> table.csv());
    }

    private void show() {
        note.setText(markedMission().map(this::describe).orElseGet(this::summary));
        chart.setAccessibleText("Difficulty of each mission. " + note.getText());
        exportable.set(!curve.grades().isEmpty());
        chart.redraw();
    }

    private String describe(Mission mission) {
        return mission.asset().name() + " is labelled threat " + mission.threat()
                + curve.grade(mission)
                        .map(grade -> String.format(Locale.ROOT, " and plays as %.1f.", grade.level()))
                        .orElse(
                                curve.hasErrors(mission)
                                        ? ". Its errors keep it from being measured."
                                        : ", and is not measured yet.");
    }

    private String summary() {
        if (curve.grader().isEmpty()) {
            return "This game has no measure of difficulty.";
        }
        if (curve.missions().isEmpty()) {
            return "Add missions to the cart to see their difficulty in order.";
        }
        long disagree = curve.grades().stream().filter(grade -> !grade.agrees()).count();
        return curve.grades().size() + " of " + curve.missions().size() + " measured.\n"
                + "Bar: how hard it plays.\nLine: the threat you gave it."
                + (disagree == 0
                        ? ""
                        : "\n! The two disagree in " + Spelling.count(disagree, "mission")
                                + ". Click one to change its threat.");
    }
}
