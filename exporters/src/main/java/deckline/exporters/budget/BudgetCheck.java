package deckline.exporters.budget;

import com.google.auto.service.AutoService;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.exporters.cart.BuiltCart;
import deckline.exporters.check.Checking;
import deckline.exporters.check.Findings;
import deckline.exporters.check.ProjectCheck;
import java.nio.ByteBuffer;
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
    public Findings run(Checking checking) {
        List<Budget> budgets = budgets(checking);
        return new Findings(
                budgets.stream().flatMap(budget -> budget.problems().stream()).toList(),
                budgets.stream().flatMap(budget -> summary(budget).stream()).toList(),
                budgets);
    }

    /** In the order of their carts' ids. A cart that cannot be played has none. */
    private static List<Budget> budgets(Checking checking) {
        List<String> carts = checking.carts().keySet().stream()
                .filter(id -> checking.playable(AssetRef.of(Cart.class, id)))
                .toList();
        return checking.each(carts, id -> {
            Project project = checking.project();
            BuiltCart built = checking.builder().build(project, id);
            return checking.remember(
                    List.of(Budget.class, id),
                    List.of(ByteBuffer.wrap(built.bytes()), project.get(Cart.class, id), project.profile()),
                    () -> new Survey(checking.builder(), project, built, checking::onCancel).run(checking.full()));
        });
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
