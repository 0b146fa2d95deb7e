package deckline.editors.budget;

import deckline.editors.kit.bench.Room;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.look.Controls;
import deckline.exporters.budget.Budget;
import deckline.exporters.budget.Gauge;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.beans.binding.Bindings;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.layout.HBox;

/** The status bar's gauges: for each cart, whichever resource is fullest, and for the one being edited, the room left. */
final class BudgetStrip extends HBox {
    /** More would crowd the smallest window, so past this the fullest carts are shown. */
    private static final int MOST = 3;

    private static final int LONGEST_NAME = 16;

    BudgetStrip(Workbench bench, CheckWatch watch, Consumer<String> open) {
        setId("budget-strip");
        setAlignment(Pos.CENTER_RIGHT);
        opacityProperty().bind(Bindings.when(watch.stale()).then(0.5).otherwise(1.0));
        Runnable show = () -> {
            Optional<String> edited = bench.active()
                    .getValue()
                    .flatMap(asset -> Room.of(bench, asset))
                    .map(Budget::cart);
            Predicate<CartBudget> isEdited = cart -> edited.equals(Optional.of(cart.id()));
            getChildren()
                    .setAll(watch.budgets().getValue().stream()
                            .sorted(Comparator.comparing((CartBudget cart) -> !isEdited.test(cart))
                                    .thenComparing(cart -> cart.budget().fits())
                                    .thenComparing(cart -> -cart.fullest().share()))
                            .limit(MOST)
                            .sorted(Comparator.comparing(CartBudget::id))
                            .map(cart -> gauge(cart, isEdited.test(cart), open))
                            .toList());
        };
        watch.budgets().addListener((value, before, now) -> show.run());
        bench.active().addListener((value, before, now) -> show.run());
    }

    private static Button gauge(CartBudget cart, boolean edited, Consumer<String> open) {
        Budget budget = cart.budget();
        Gauge gauge = cart.fullest();
        String name =
                cart.name().length() > LONGEST_NAME ? cart.name().substring(0, LONGEST_NAME - 1) + "…" : cart.name();
        boolean over = budget.arena().left() < 0 || budget.blobs().left() < 0;
        String reading = over || (edited && budget.fits())
                ? "· " + Room.left(budget)
                : budget.fits() ? Math.round(100 * gauge.share()) + "%" : "does not run";
        Button button = Controls.styled(new Button(name + " " + reading), "flat", "small");
        button.setMnemonicParsing(false);
        button.setGraphic(budget.problems().isEmpty() ? Bars.of(gauge, 48) : Controls.severity(!budget.fits()));
        button.setContentDisplay(ContentDisplay.RIGHT);
        button.setOnAction(event -> open.accept(budget.cart()));
        return Controls.explain(
                button, cart.name() + ". " + gauge.name() + ": " + gauge.reading() + ". Click for the whole budget.");
    }
}
