package deckline.exporters.check;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.asset.Validation;
import deckline.content.cart.Cart;
import deckline.exporters.cart.CartBuilder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Every problem in a project, errors first, and what each check had to say.
 *
 * @param findings by the name of the check
 */
public record CheckReport(List<Problem> problems, Map<String, Findings> findings) {
    public static CheckReport of(CartBuilder builder, Project project, List<ProjectCheck> checks, boolean full) {
        List<Problem> problems = new ArrayList<>(Validation.of(project));
        List<String> buildable = project.all(Cart.class).keySet().stream()
                .filter(id -> Validation.blocking(project, AssetRef.of(Cart.class, id))
                        .isEmpty())
                .toList();
        Map<String, Findings> findings = new LinkedHashMap<>();
        List<Findings> results = checks.parallelStream()
                .map(check -> check.run(builder, project, buildable, full))
                .toList();
        for (int i = 0; i < checks.size(); i++) {
            Findings found = results.get(i);
            findings.put(checks.get(i).name(), found);
            found.problems().stream()
                    .filter(problem -> !project.settings().hides(problem))
                    .forEach(problems::add);
        }
        problems.sort(Comparator.comparing(Problem::severity));
        return new CheckReport(List.copyOf(problems), findings);
    }

    public long errors() {
        return problems.stream().filter(Problem::isError).count();
    }
}
