package deckline.editors.budget;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.asset.Validation;
import deckline.content.cart.Cart;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.job.Job;
import deckline.editors.kit.job.Progress;
import deckline.engine.profile.DeviceProfile;
import deckline.exporters.budget.Budget;
import deckline.exporters.budget.Survey;
import deckline.exporters.cart.BuiltCart;
import deckline.exporters.cart.CartBuilder;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javafx.animation.PauseTransition;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Duration;

/** Keeps each cart's budget up to date: a quick pass soon after an edit, and whole games once editing pauses. */
final class BudgetWatch {
    private static final Duration BEFORE_QUICK = Duration.millis(500);
    private static final Duration BEFORE_WHOLE = Duration.seconds(8);

    /** A budget, and what it was measured on. An edit that changes neither leaves it standing. */
    private record Measured(byte[] bytes, DeviceProfile profile, CartBudget named) {
        Budget budget() {
            return named.budget();
        }
    }

    private final Workbench bench;
    private final Job quick;
    private final Job whole;
    private final PauseTransition quickPause = new PauseTransition(BEFORE_QUICK);
    private final PauseTransition wholePause = new PauseTransition(BEFORE_WHOLE);
    private final SimpleObjectProperty<List<CartBudget>> budgets = new SimpleObjectProperty<>(List.of());
    private final ReadOnlyBooleanWrapper stale = new ReadOnlyBooleanWrapper();
    private Map<String, Measured> measured = Map.of();

    BudgetWatch(Workbench bench) {
        this.bench = bench;
        quick = bench.background().job("Measuring the budget");
        whole = bench.background().job("Playing whole games for the budget");
        quickPause.setOnFinished(event -> measure(quick, false));
        wholePause.setOnFinished(event -> measure(whole, true));
        bench.project().addListener((value, before, now) -> edited());
        edited();
    }

    /** In the order of their ids. A cart with errors cannot be built, and is left out. */
    ObservableValue<List<CartBudget>> budgets() {
        return budgets;
    }

    /** Whether the project has changed since the figures were taken. */
    ReadOnlyBooleanProperty stale() {
        return stale.getReadOnlyProperty();
    }

    private void edited() {
        stale.set(true);
        quick.cancel();
        whole.cancel();
        wholePause.stop();
        quickPause.playFromStart();
    }

    private void measure(Job job, boolean wholeGames) {
        Project project = bench.project().getValue();
        Map<String, Measured> known = measured;
        CartBuilder builder = bench.deck().builder();
        job.start(progress -> measureAll(builder, project, known, wholeGames, progress), this::show);
    }

    private static Map<String, Measured> measureAll(
            CartBuilder builder, Project project, Map<String, Measured> known, boolean wholeGames, Progress progress) {
        Map<String, Measured> found = new TreeMap<>();
        for (String id : project.all(Cart.class).keySet()) {
            if (progress.cancelled()
                    || !Validation.blocking(project, AssetRef.of(Cart.class, id))
                            .isEmpty()) {
                continue;
            }
            BuiltCart built = builder.build(project, id);
            Measured last = known.get(id);
            boolean holds = last != null
                    && Arrays.equals(last.bytes(), built.bytes())
                    && last.profile().equals(project.profile())
                    && (last.budget().whole() || !wholeGames);
            Budget budget = last != null && holds
                    ? last.budget()
                    : new Survey(builder, project, built, progress::onCancel).run(wholeGames);
            found.put(id, new Measured(built.bytes(), project.profile(), CartBudget.of(project, budget)));
        }
        return found;
    }

    private void show(Map<String, Measured> found) {
        measured = found;
        List<Budget> all = found.values().stream().map(Measured::budget).toList();
        budgets.set(found.values().stream().map(Measured::named).toList());
        stale.set(false);
        bench.report(
                this, all.stream().flatMap(budget -> budget.problems().stream()).toList());
        if (!all.stream().allMatch(Budget::whole)) {
            wholePause.playFromStart();
        }
    }
}
