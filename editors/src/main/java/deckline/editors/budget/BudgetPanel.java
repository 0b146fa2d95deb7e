package deckline.editors.budget;

import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Labels;
import deckline.engine.deck.DeckTime;
import deckline.exporters.budget.Budget;
import deckline.exporters.budget.Gauge;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.geometry.HPos;
import javafx.geometry.Insets;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** One cart's whole budget: its room, its handlers, and what holds the room. */
final class BudgetPanel extends BorderPane {
    private static final double WIDEST_NAME = 220;

    private final CheckWatch watch;
    private final ComboBox<CartBudget> carts = Labels.choice(List.of(), CartBudget::name);
    private final Label method = Controls.label("", "muted");
    private final ScrollPane figures = new ScrollPane();
    private final ObjectProperty<String> chosen;

    BudgetPanel(CheckWatch watch, ObjectProperty<String> chosen) {
        this.watch = watch;
        this.chosen = chosen;
        setId("budget-panel");
        carts.setId("budget-cart");
        carts.setAccessibleText("Cart");
        carts.setMaxWidth(WIDEST_NAME);
        carts.setOnAction(event -> {
            if (carts.getValue() != null) {
                chosen.set(carts.getValue().id());
            }
        });
        figures.setFitToWidth(true);
        figures.opacityProperty().bind(Bindings.when(watch.stale()).then(0.5).otherwise(1.0));
        setTop(Controls.tools(carts, watch.thoroughly().button(), method));
        setCenter(figures);
        chosen.addListener((value, before, now) -> show());
        watch.budgets().addListener((value, before, now) -> refresh());
        watch.stale().addListener((value, before, now) -> describeMethod());
        refresh();
    }

    /** The chosen cart's, or else the first. */
    private Optional<CartBudget> shown() {
        List<CartBudget> all = watch.budgets().getValue();
        return all.stream()
                .filter(cart -> cart.id().equals(chosen.get()))
                .findFirst()
                .or(() -> all.stream().findFirst());
    }

    private void refresh() {
        // New items can move the box's selection, which is not the designer's choice.
        String wanted = chosen.get();
        carts.getItems().setAll(watch.budgets().getValue());
        chosen.set(wanted);
        show();
    }

    private void show() {
        carts.setValue(shown().orElse(null));
        describeMethod();
        figures.setContent(shown().map(BudgetPanel::tables)
                .orElseGet(() ->
                        Controls.emptyState(Feather.CPU, "A cart's budget shows here once the cart has no errors.")));
    }

    private static Node tables(CartBudget cart) {
        Budget budget = cart.budget();
        FlowPane tables = new FlowPane(
                28,
                10,
                room(budget),
                handlers(budget),
                shares("Held by", budget.parts(), part -> part),
                shares("Mission", budget.missions(), cart::missionName));
        tables.setRowValignment(VPos.TOP);
        Label advice = Controls.paragraph(budget.advice() + (budget.doubt() == null ? "" : " " + budget.doubt()));
        advice.setId("budget-advice");
        VBox content = new VBox(8, advice, tables);
        content.setPadding(new Insets(6, 12, 8, 12));
        return content;
    }

    private void describeMethod() {

        if (watch.stale().get()) {
            method.setText("Measuring again…");
        } else {
            method.setText(
                    shown().filter(cart -> cart.budget().whole()).isPresent()
                            ? "Times and working room are from whole games."
                            : "Times and working room are from a quick pass.");
        }
    }

    private static Node room(Budget budget) {
        GridPane table = table();
        for (Gauge gauge : budget.room()) {
            String where = gauge.where().isEmpty() ? "" : ", at most: " + gauge.where();
            addRow(table, gauge.name(), gauge.share(), gauge.tight(), gauge.reading(), where);
        }
        return table;
    }

    private static Node handlers(Budget budget) {
        GridPane table = table();
        for (Budget.Handler handler : budget.handlers()) {
            addRow(
                    table,
                    handler.name(),
                    handler.deckMillis() / handler.mostMillis(),
                    handler.late(),
                    handler.reading(),
                    ": " + handler.where() + ". The time goes on " + handler.why() + ".");
        }
        return table;
    }

    private static void addRow(GridPane table, String name, double share, boolean tight, String reading, String more) {
        Label figure = new Label(reading, tight ? Controls.severity(false) : null);
        table.addRow(
                table.getRowCount(),
                Controls.label(name, "muted"),
                Bars.of(share, tight, name + ": " + reading, 80),
                Controls.explain(figure, reading + more));
    }

    private static Node shares(String title, List<Budget.Share> shares, UnaryOperator<String> naming) {
        GridPane table = table();
        table.addRow(0, Controls.heading(title), right(Controls.heading("Objects")), right(Controls.heading("Bytes")));
        if (shares.stream().anyMatch(share -> share.startMillis() > 0)) {
            table.add(
                    Controls.explain(
                            right(Controls.heading("Start")), "What unpacking its bytes adds to the cart's start."),
                    3,
                    0);
        }
        for (Budget.Share share : shares) {
            Label name = new Label(naming.apply(share.name()));
            name.setMaxWidth(WIDEST_NAME);
            table.addRow(table.getRowCount(), name, number(share.objects()), number(share.bytes()));
            if (share.startMillis() > 0) {
                table.add(right(new Label(DeckTime.describe(share.startMillis()))), 3, table.getRowCount() - 1);
            }
        }
        return table;
    }

    private static Label number(long value) {
        return right(new Label(String.format(Locale.ROOT, "%,d", value)));
    }

    private static Label right(Label label) {
        GridPane.setHalignment(label, HPos.RIGHT);
        return label;
    }

    private static GridPane table() {
        return new GridPane(10, 3);
    }
}
