package deckline.exporters.budget;

import com.google.auto.service.AutoService;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.engine.deck.DeckTime;
import deckline.exporters.check.Checking;
import deckline.exporters.check.Findings;
import deckline.exporters.check.ProjectCheck;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Whether each cart fits the deck. */
@AutoService(ProjectCheck.class)
public final class BudgetCheck implements ProjectCheck {
    /** The summary leaves out a part whose data unpacks more quickly than this. */
    private static final int NOTED_MILLIS = 10;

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
        return checking.each(
                carts,
                id -> checking.remember(
                                List.of(Cart.class, id),
                                List.of(
                                        checking.contentOf(AssetRef.of(Cart.class, id)),
                                        Survey.runs(checking.project(), id)),
                                Budget.class,
                                () -> ofBytes(checking, id))
                        .get(0));
    }

    /** An edit that leaves the cart's bytes as they were, such as moving a node of a graph, costs only a build. */
    private static List<Budget> ofBytes(Checking checking, String id) {
        Project project = checking.project();
        Survey survey =
                new Survey(checking.builder(), project, checking.builder().build(project, id), checking::onCancel);
        return checking.remember(
                List.of(Budget.class, id), survey.inputs(), Budget.class, () -> List.of(survey.run(checking.full())));
    }

    private static List<String> summary(Budget budget) {
        List<String> lines = new ArrayList<>();
        lines.add(budget.cart()
                + (budget.fits() ? " fits the deck" : " does not run on the deck")
                + (budget.whole() ? " (whole games):" : " (quick pass):"));
        budget.room().forEach(gauge -> lines.add(line(gauge.name(), gauge.reading())));
        budget.handlers().forEach(handler -> lines.add(line(handler.name(), handler.reading())));
        List<String> dear = budget.parts().stream()
                .filter(part -> part.startMillis() >= NOTED_MILLIS)
                .map(part -> part.name() + " " + DeckTime.describe(part.startMillis()))
                .toList();
        if (!dear.isEmpty()) {
            lines.add(line("Part of starting", String.join(", ", dear)));
        }
        if (budget.doubt() != null) {
            lines.add("  " + budget.doubt());
        }
        return lines;
    }

    private static String line(String name, String reading) {
        return String.format(Locale.ROOT, "  %-19s %s", name, reading);
    }
}
