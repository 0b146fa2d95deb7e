package deckline.games.takezo.trials;

import deckline.content.json.Records;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.job.Inquiry;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Views;
import deckline.engine.form.Keywords;
import deckline.games.takezo.balance.Balance;
import deckline.games.takezo.balance.BalanceTables;
import deckline.games.takezo.balance.Rate;
import deckline.games.takezo.balance.Trial;
import deckline.games.takezo.match.Result;
import deckline.games.takezo.scenario.Personality;
import deckline.games.takezo.scenario.Scenario;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The Opponents tab: the operator's win rate against each personality at each threat. A click takes that opponent. */
final class OpponentsPanel extends HBox {
    private final Trials trials;
    private final Inquiry<Trial, List<Balance>> grid;
    private final GridPane cells = new GridPane();
    private final Label note = Controls.paragraph("", "muted");
    private final BooleanProperty exportable = new SimpleBooleanProperty();
    private final BooleanProperty solitaire = new SimpleBooleanProperty();

    OpponentsPanel(Trials trials) {
        this.trials = trials;
        grid = trials.grid();
        RunControls.styled(this);
        note.setId("opponents-note");
        Button export = Action.of(
                        "Export as CSV…",
                        () -> grid.current().ifPresent(all -> trials.export("opponents", BalanceTables.ofGrid(all))))
                .icon(Feather.DOWNLOAD)
                .when(exportable)
                .button("CSV");
        Node run = RunControls.of("opponents-run", trials, grid);
        run.disableProperty().bind(solitaire);
        cells.visibleProperty().bind(solitaire.not());
        VBox side = new VBox(8, Controls.row(run, Controls.spacer(), Controls.styled(export, "flat")), note);
        Views.fixWidth(side, 206);
        cells.setHgap(3);
        cells.setVgap(3);
        side.setPadding(new Insets(0, 8, 0, 0));
        getChildren().addAll(side, cells);
        grid.onChange(this::show);
        show();
    }

    private void show() {
        Trial trial = grid.question();
        boolean stale = grid.current().isEmpty();
        solitaire.set(trial.setup().isSolitaire());
        note.setText(advice(trial, stale));
        exportable.set(!stale);
        RunControls.markStale(cells, stale && grid.latest().isPresent());
        cells.getChildren().clear();
        for (int threat = 1; threat <= Scenario.HIGHEST_THREAT; threat++) {
            cells.add(Controls.label("Threat " + threat, "muted", "small", "grid-head"), threat, 0);
        }
        for (Personality personality : Personality.values()) {
            cells.add(Controls.label(Fields.words(personality), "grid-side"), 0, personality.ordinal() + 1);
        }
        List<Balance> all = grid.latest().orElse(List.of());
        for (int i = 0; i < all.size(); i++) {
            int cell = i;
            add(all.get(i), grid.earlier().map(before -> before.get(cell)).filter(all.get(i)::isAnEditOf));
        }
    }

    private String advice(Trial trial, boolean stale) {
        if (solitaire.get()) {
            return "This puzzle has no opponent: see Answers.";
        }
        if (!grid.failure().isEmpty()) {
            return grid.failure();
        }
        String terms = trial.games() + " games against each opponent, by a bot of strength " + trial.strength() + ".";
        return stale
                ? (grid.latest().isPresent() ? "Out of date. " : "") + "Run plays " + terms
                : "Wins in " + terms + " Click one to take that opponent.";
    }

    private void add(Balance balance, Optional<Balance> before) {
        Scenario.Opponent opponent = balance.trial().setup().scenario().opponent();
        Rate wins = balance.rate(Result.WON);
        Button cell = Controls.styled(
                new Button(wins.percent() + " ("
                        + before.map(was -> "was " + was.rate(Result.WON).percent())
                                .orElse(wins.interval()) + ")"),
                "grid-cell",
                "fifth-" + Math.round(4 * wins.share()));
        cell.setId("opponent-" + Keywords.of(opponent.personality()) + "-" + opponent.threat());
        cell.setAccessibleText(
                Fields.words(opponent.personality()) + ", threat " + opponent.threat() + ": " + cell.getText());
        if (opponent.equals(grid.question().setup().scenario().opponent())) {
            cell.getStyleClass().add("own");
        }
        cell.setOnAction(event ->
                trials.context().edit("Change opponent", scenario -> Records.with(scenario, "/opponent", opponent)));
        cells.add(cell, opponent.threat(), opponent.personality().ordinal() + 1);
    }
}
