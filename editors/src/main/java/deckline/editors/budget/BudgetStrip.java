package deckline.editors.budget;

import deckline.editors.kit.look.Controls;
import deckline.exporters.budget.Budget;
import deckline.exporters.budget.Gauge;
import java.util.Comparator;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.layout.HBox;

/** The status bar's gauges: for each cart, whichever resource is fullest. */
final class BudgetStrip extends HBox {
    /** More would crowd the smallest window, so past this the fullest carts are shown. */
    private static final int MOST = 3;

    private static final int LONGEST_NAME = 16;

    BudgetStrip(CheckWatch watch, Consumer<String> open) {
        setId("budget-strip");
        setAlignment(Pos.CENTER_RIGHT);
        opacityProperty().bind(Bindings.when(watch.stale()).then(0.5).otherwise(1.0));
        watch.budgets()
                .addListener((value, before, now) -> getChildren()
                        .setAll(now.stream()
                                .sorted(Comparator.comparing((CartBudget cart) ->
                                                cart.budget().fits())
                                        .thenComparing(cart -> -cart.fullest().share()))
                                .limit(MOST)
                                .sorted(Comparator.comparing(CartBudget::id))
                                .map(cart -> gauge(cart, open))
                                .toList()));
    }

    private static Button gauge(CartBudget cart, Consumer<String> open) {
        Budget budget = cart.budget();
        Gauge gauge = cart.fullest();
        String name =
                cart.name().length() > LONGEST_NAME ? cart.name().substring(0, LONGEST_NAME - 1) + "…" : cart.name();
        String reading = budget.fits() ? Math.round(100 * gauge.share()) + "%" : "does not run";
        Button button = Controls.styled(new Button(name + " " + reading), "flat", "small");
        button.setMnemonicParsing(false);
        button.setGraphic(budget.problems().isEmpty() ? Bars.of(gauge, 48) : Controls.severity(!budget.fits()));
        button.setContentDisplay(ContentDisplay.RIGHT);
        button.setOnAction(event -> open.accept(budget.cart()));
        return Controls.explain(
                button, cart.name() + ". " + gauge.name() + ": " + gauge.reading() + ". Click for the whole budget.");
    }
}
