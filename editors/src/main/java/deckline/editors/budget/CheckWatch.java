package deckline.editors.budget;

import static java.util.Objects.requireNonNull;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.job.Job;
import deckline.editors.kit.look.Action;
import deckline.exporters.budget.Budget;
import deckline.exporters.budget.BudgetCheck;
import deckline.exporters.check.Checking;
import deckline.exporters.check.Findings;
import deckline.exporters.check.ProjectCheck;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.animation.PauseTransition;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;

/** Runs the check command's own checks after each edit, for the problem list and for each cart's budget. */
final class CheckWatch {
    /** Long enough for the deck to show the edit first, and for a drag to start one check. */
    private static final Duration SETTLE = Duration.millis(100);

    private final Workbench bench;
    private final Job job;
    private final Job budgeting;
    private final Map<ProjectCheck, List<Problem>> listed = new HashMap<>();
    private final PauseTransition settling = new PauseTransition(SETTLE);
    private final SimpleObjectProperty<List<CartBudget>> budgets = new SimpleObjectProperty<>(List.of());
    private final ReadOnlyBooleanWrapper stale = new ReadOnlyBooleanWrapper(true);

    CheckWatch(Workbench bench) {
        this.bench = bench;
        job = bench.background().job("Checking the carts");
        budgeting = bench.background().job("Measuring the budget");
        bench.deck().giveWay(settling, () -> check(false));
        bench.project().addListener((value, before, now) -> edited(before, now));
        settling.play();
    }

    /** In the order of their ids. A cart that cannot be played is left out. */
    ObservableValue<List<CartBudget>> budgets() {
        return budgets;
    }

    /** Whether new figures are on their way. */
    ReadOnlyBooleanProperty stale() {
        return stale.getReadOnlyProperty();
    }

    /** What {@code check --full} does. Each finding then stands until what it is about is edited. */
    Action thoroughly() {
        return Action.of("Check with whole games", () -> check(true)).icon(Feather.CHECK_CIRCLE);
    }

    /** What was said of an asset as it used to be is withdrawn at once. */
    private void edited(Project before, Project now) {
        Set<AssetRef> changed = now.changedSince(before);
        stale.set(true);
        job.cancel();
        budgeting.cancel();
        bench.checker().checks().forEach(check -> {
            list(
                    check,
                    listed.getOrDefault(check, List.of()).stream()
                            .filter(problem ->
                                    problem.asset().filter(changed::contains).isEmpty())
                            .toList());
        });
        settling.playFromStart();
    }

    private void check(boolean full) {
        settling.stop();
        stale.set(true);
        // The budget takes longest, so it has a thread of its own, and the other findings do not wait for it.
        Map<Boolean, List<ProjectCheck>> checks =
                bench.checker().checks().stream().collect(Collectors.partitioningBy(BudgetCheck.class::isInstance));
        start(budgeting, requireNonNull(checks.get(true)), full);
        start(job, requireNonNull(checks.get(false)), full);
    }

    private void start(Job runner, List<ProjectCheck> checks, boolean full) {
        Checking checking = bench.checker().begin(bench.project().getValue(), full);
        runner.start(
                progress -> {
                    progress.onCancel(checking::cancel);
                    for (ProjectCheck check : checks) {
                        Findings found = check.run(checking);
                        progress.publish(() -> show(check, checking.project(), found));
                    }
                    return checks;
                },
                done -> stale.set(job.running().get() || budgeting.running().get()));
    }

    private void show(ProjectCheck check, Project project, Findings found) {
        list(check, found.problems());
        if (check instanceof BudgetCheck && found.details() instanceof List<?> all) {
            List<Budget> each = all.stream().map(Budget.class::cast).toList();
            bench.budgets().set(each);
            budgets.set(
                    each.stream().map(budget -> CartBudget.of(project, budget)).toList());
        }
    }

    private void list(ProjectCheck check, List<Problem> problems) {
        if (!problems.equals(listed.getOrDefault(check, List.of()))) {
            listed.put(check, problems);
            bench.report(check, problems);
        }
    }
}
