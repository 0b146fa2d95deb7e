package deckline.games.takezo.editor;

import static java.util.Objects.requireNonNull;

import deckline.content.json.BadInputException;
import deckline.content.json.Records;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.field.Binding;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Inspector;
import deckline.editors.kit.look.Views;
import deckline.games.takezo.scenario.ContractClass;
import deckline.games.takezo.scenario.Objective;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Square;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;

/** The fields of what is selected, and then of the objective, the opponent and the contract. */
final class ScenarioInspector {
    private enum Aim {
        SHARES,
        CAPTURE,
        SURVIVE,
        PATTERN;

        static Aim of(Scenario scenario) {
            return valueOf(scenario.objective().getClass().getSimpleName().toUpperCase(Locale.ROOT));
        }

        Scenario setIn(Scenario scenario) {
            Objective objective = switch (this) {
                case SHARES -> new Objective.Shares(null);
                case CAPTURE ->
                    new Objective.Capture(Layer.OPPONENT_UNITS.cells(scenario).stream()
                            .findFirst()
                            .orElse(new Square(0, 0)));
                case SURVIVE -> new Objective.Survive();
                case PATTERN -> new Objective.Pattern(Objective.Shape.LINE);
            };
            return of(scenario) == this ? scenario : Records.with(scenario, "/objective", objective);
        }
    }

    private final BoardModel model;
    private final EditorContext<Scenario> context;
    private final VBox selection = new VBox();
    private final VBox terms = new VBox();
    private final OwnFigures figures;
    private final Inspector inspector;

    ScenarioInspector(BoardModel model, Action fitToClass) {
        this.model = model;
        context = model.context();
        figures = new OwnFigures(model);
        inspector =
                new Inspector(selection, objective(), opponent(), contract(fitToClass), figures.style(), figures.all());
        model.selection().addListener((value, before, now) -> showSelection());
        selection.setSpacing(14);
        context.project()
                .map(project -> List.of(model.tuning(), selectedTypes()))
                .addListener((value, before, now) -> showFigures());
        context.asset().addListener((value, before, now) -> {
            if (Aim.of(before) != Aim.of(now)) {
                showTerms();
            }
        });
        showSelection();
        showTerms();
    }

    Inspector node() {
        return inspector;
    }

    private Fields objective() {
        Fields fields = context.fields("Objective");
        fields.choice(
                        "Win by",
                        Binding.of(
                                context,
                                "Change objective",
                                "/objective",
                                Aim.class,
                                Aim::of,
                                (scenario, aim) -> aim.setIn(scenario)),
                        () -> List.of(Aim.values()),
                        Fields::words)
                .help(Records.field(Scenario.class, "objective").help());
        fields.with(terms).number("Turn limit", "maxTurns");
        return fields;
    }

    private void showTerms() {
        Fields fields = context.fields("", List.of("/objective"));
        Aim aim = Aim.of(context.get());
        switch (aim) {
            case SHARES -> fields.number("Shares", "count").unset("A majority");
            case CAPTURE ->
                fields.choice("Target", "unit", () -> Layer.OPPONENT_UNITS.cells(context.get()), this::unitAt);
            case PATTERN -> fields.choice("Shape", "shape");
            case SURVIVE -> {}
        }
        terms.getChildren().setAll(fields);
        terms.setManaged(aim != Aim.SURVIVE);
    }

    private Fields opponent() {
        Fields fields = context.fields("Opponent", List.of("/opponent"));
        fields.choice("Personality", "personality");
        fields.number("Threat", "threat");
        return fields;
    }

    private Fields contract(Action fitToClass) {
        Fields fields = context.fields("Contract");
        fields.text("Name", "name");
        fields.choice(
                        "Class",
                        "class",
                        () -> List.of(ContractClass.values()),
                        each -> each.label(model.tuning().game()))
                .stacked();
        Button fit = fitToClass.button("Fit to this class");
        fit.setId("fit-to-class");
        fields.with(Views.shownWhile(fit, fitToClass.enabled()));
        Binding size = new Binding(
                List.of("/size"),
                () -> List.of(context.get().size()),
                (value, gesture) -> model.resize((Integer) requireNonNull(value)));
        fields.choice("Board", size, () -> Scenario.SIZES, edge -> edge + " × " + edge)
                .help("The layout stays centred. Whatever would fall off moves to the nearest free cell.");
        fields.number("Payout", "payout");
        fields.lines("Briefing", "briefing");
        return fields;
    }

    private void showSelection() {
        List<Item> units = model.selectedUnits();
        List<Item> all = model.selected();
        selection.setManaged(!units.isEmpty() || all.size() == 1);
        if (!selection.isManaged()) {
            selection.getChildren().clear();
            return;
        }
        List<Item> items = units.isEmpty() ? all : units;
        Item first = items.get(0);
        String title = units.isEmpty()
                ? first.describe(context.get(), roster())
                : units.size() == 1 ? "Unit" : units.size() + " units";
        Fields fields = context.fields(title, items.stream().map(Item::pointer).toList());
        if (!units.isEmpty()) {
            fields.choice("Type", "type", () -> roster().types(), type -> roster().name(type));
            fields.choice("Side", side(), () -> List.of(Side.values()), Fields::words)
                    .help("Whose unit it is.");
            fields.number("Health", "health").unset("Full");
        }
        if (items.size() == 1) {
            fields.parsed("Cell", cell(first), Square::parse).help("A row's letter and a column's number, such as C3.");
        }
        if (units.size() == 1) {
            fields.choice("Partner", partner(first), () -> friends(first), this::unitAt)
                    .help("The friendly unit that it starts paired with.")
                    .unset("None");
        }
        selection.getChildren().setAll(fields);
        showFigures();
    }

    private List<String> selectedTypes() {
        return model.selectedUnits().stream()
                .map(item -> item.unit(context.get()).type())
                .distinct()
                .toList();
    }

    private void showFigures() {
        ObservableList<Node> groups = selection.getChildren();
        groups.remove(Math.min(1, groups.size()), groups.size());
        if (!groups.isEmpty() && selectedTypes().size() == 1) {
            groups.add(figures.ofUnit(selectedTypes().get(0)));
        }
    }

    private Roster roster() {
        return model.roster().getValue();
    }

    private Binding side() {
        return new Binding(
                List.of(),
                () -> model.selectedUnits().stream()
                        .map(item -> item.layer().side())
                        .toList(),
                (side, gesture) -> model.changeSides(model.selectedUnits().stream()
                        .filter(item -> item.layer().side() != side)
                        .toList()));
    }

    private Binding cell(Item item) {
        return Binding.of(context, "Move", item.cellPointer(), Square.class, item::cell, (scenario, cell) -> {
            if (!BoardEdits.fits(scenario, Map.of(item, cell))) {
                throw new BadInputException(cell + (model.board().contains(cell) ? " is taken" : " is off the board"));
            }
            return BoardEdits.moved(scenario, Map.of(item, cell));
        });
    }

    private Binding partner(Item item) {
        return new Binding(
                List.of(item.pointer() + "/pairedWith"),
                () -> Collections.singletonList(
                        BoardEdits.partner(context.get(), item).orElse(null)),
                (cell, gesture) -> context.edit(
                        "Change partner",
                        scenario -> cell == null
                                ? BoardEdits.unpaired(scenario, item)
                                : BoardEdits.paired(
                                        scenario,
                                        item,
                                        new Item(
                                                item.layer(),
                                                item.layer().cells(scenario).indexOf(cell)))));
    }

    private List<Square> friends(Item item) {
        return item.layer().cells(context.get()).stream()
                .filter(cell -> !cell.equals(item.cell(context.get())))
                .toList();
    }

    private String unitAt(Square cell) {
        return cell
                + Item.unitOn(context.get(), cell)
                        .map(unit -> " " + roster().name(unit.type()))
                        .orElse("");
    }
}
