package deckline.games.takezo.editor;

import static java.util.Objects.requireNonNull;

import deckline.content.game.Definition;
import deckline.content.game.Figures;
import deckline.content.game.Row;
import deckline.content.json.Spelling;
import deckline.editors.cart.MissionTuning;
import deckline.editors.kit.field.Binding;
import deckline.editors.kit.field.Fields;
import deckline.engine.form.Keywords;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Takezo;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** The inspector's fields for the numbers that a scenario changes for itself: a unit's, a style's, or any other. */
final class OwnFigures {
    private final BoardModel model;
    private final MissionTuning<Scenario> tuning;
    private final VBox style = new VBox();
    private String chosenStyle = "";

    OwnFigures(BoardModel model) {
        this.model = model;
        tuning = new MissionTuning<>(model.context(), model::tuning, Scenario::tuning, Takezo::tuningOfAScenario);
        model.context()
                .project()
                .map(project ->
                        List.of(model.tuning(), model.scenario().opponent().personality()))
                .subscribe(now -> showStyle());
    }

    /** All that the scenario changes, and a list of what else it could. */
    Node all() {
        return tuning;
    }

    /** How the opponent weighs its moves. A personality that changes style in play has several to choose from. */
    Node style() {
        return style;
    }

    Node ofUnit(String type) {
        Fields fields =
                model.context().fields("Every " + model.roster().getValue().name(type) + " here");
        figures().row(Takezo.UNITS, type).ifPresent(row -> addNumbers(fields, Takezo.UNITS, row));
        return fields;
    }

    private void showStyle() {
        String personality = Keywords.of(model.scenario().opponent().personality());
        List<Row> styles = figures().rows(Takezo.STYLES).stream()
                .filter(row -> row.lines("personality").contains(personality))
                .toList();
        Fields fields = model.context().fields("Opponent's style");
        styles.stream()
                .filter(row -> row.key().equals(chosenStyle))
                .findFirst()
                .or(() -> styles.stream().findFirst())
                .ifPresent(shown -> {
                    if (styles.size() > 1) {
                        Binding choice = new Binding(List.of(), () -> List.of(shown), (row, gesture) -> {
                            chosenStyle = ((Row) requireNonNull(row)).key();
                            showStyle();
                        });
                        fields.choice("Style", choice, () -> styles, Row::name)
                                .help(
                                        "This personality changes style as the game goes on. Choose the one whose numbers to change.");
                    }
                    addNumbers(fields, Takezo.STYLES, shown);
                });
        style.getChildren().setAll(fields);
    }

    private void addNumbers(Fields fields, String table, Row row) {
        requireNonNull(figures().definition().tables().get(table)).columns().forEach((name, column) -> {
            if (column.type() == Definition.Type.NUMBER) {
                tuning.row(fields, Spelling.label(name), figures().number(row.key() + "-" + name));
            }
        });
    }

    private Figures figures() {
        return model.tuning().game().figures();
    }
}
