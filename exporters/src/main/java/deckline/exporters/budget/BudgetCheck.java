package deckline.exporters.budget;

import com.google.auto.service.AutoService;
import deckline.content.asset.Project;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.check.Findings;
import deckline.exporters.check.ProjectCheck;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Whether each cart fits the deck. */
@AutoService(ProjectCheck.class)
public final class BudgetCheck implements ProjectCheck {
    @Override
    public String name() {
        return "budget";
    }

    @Override
    public boolean guardsExport() {
        return true;
    }

    @Override
    public Findings run(CartBuilder builder, Project project, List<String> carts, boolean full) {
        List<Budget> budgets = carts.parallelStream()
                .map(id -> Survey.of(builder, project, builder.build(project, id), full))
                .toList();
        return new Findings(
                budgets.stream().flatMap(budget -> budget.problems().stream()).toList(),
                budgets.stream().flatMap(budget -> summary(budget).stream()).toList(),
                budgets);
    }

    private static List<String> summary(Budget budget) {
        List<String> lines = new ArrayList<>();
        lines.add(budget.cart()
                + (budget.fits() ? " fits the deck" : " does not run on the deck")
                + (budget.whole() ? " (whole games):" : " (quick pass):"));
        budget.room().forEach(gauge -> lines.add(line(gauge)));
        for (Budget.Handler handler : budget.handlers()) {
            lines.add(line(handler.evals()) + String.format(Locale.ROOT, ", about %,.0f ms", handler.deckMillis()));
        }
        return lines;
    }

    private static String line(Gauge gauge) {
        return String.format(Locale.ROOT, "  %-19s %s", gauge.name(), gauge.reading());
    }
}
