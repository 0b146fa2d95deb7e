package deckline.editors.cart;

import deckline.content.asset.Asset;
import deckline.content.asset.Problem;
import deckline.editors.kit.look.Controls;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;

/** One mission as a row: its place, name, id, threat and payout. */
final class MissionCell extends ListCell<String> {
    private final Function<String, Optional<Asset>> missions;
    private final IntFunction<Optional<Problem>> problems;
    private final boolean numbered;
    private final Label place = column(22, "mono", "muted");
    private final Label name = Controls.label("");
    private final Label file = Controls.label("", "muted", "small");
    private final Label threat = column(62, "small");
    private final Label payout = column(58, "mono");
    private final HBox row = Controls.row(place, name, file, threat, payout);

    MissionCell(Function<String, Optional<Asset>> missions, IntFunction<Optional<Problem>> problems, boolean numbered) {
        this.missions = missions;
        this.problems = problems;
        this.numbered = numbered;
        row.setSpacing(8);
        // The id gives way before the name does.
        file.setMinWidth(0);
        file.setPrefWidth(0);
        file.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(file, Priority.ALWAYS);
        // The list's width rules, so that a long name is cut short and no scroll bar appears.
        setPrefWidth(0);
    }

    private static Label column(double width, String... classes) {
        Label label = Controls.label("", classes);
        label.setMinWidth(width);
        label.setAlignment(Pos.CENTER_RIGHT);
        return label;
    }

    @Override
    protected void updateItem(@Nullable String id, boolean empty) {
        super.updateItem(id, empty);
        if (empty || id == null) {
            setGraphic(null);
            setAccessibleText(null);
            return;
        }
        Optional<Asset> mission = missions.apply(id);
        Optional<Problem> problem = problems.apply(getIndex());
        place.setText(numbered ? Integer.toString(getIndex() + 1) : "");
        name.setText(mission.map(Asset::name).orElse(id));
        name.setGraphic(problem.map(found -> Controls.severity(found.isError())).orElse(null));
        file.setText(problem.map(Problem::message).orElse(id));
        threat.setText(mission.flatMap(asset -> MissionOrder.number(asset, "threat"))
                .map(level -> "Threat " + level)
                .orElse(""));
        payout.setText(mission.flatMap(asset -> MissionOrder.number(asset, "payout"))
                .map(sum -> "¤" + sum)
                .orElse(""));
        setAccessibleText(String.join(" ", place.getText(), name.getText(), threat.getText()));
        setGraphic(row);
    }
}
