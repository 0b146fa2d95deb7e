package deckline.exporters.check;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.exporters.cart.CartBuilder;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Judges projects for the window, the check command, Export and Flash alike. It remembers its findings, so that after
 * an edit only what changed is looked at again: make one and share it. Any thread may call it.
 */
public final class Checker {
    private final CartBuilder builder;
    private final List<ProjectCheck> checks = ServiceLoader.load(ProjectCheck.class).stream()
            .map(ServiceLoader.Provider::get)
            .sorted(Comparator.comparing(ProjectCheck::name))
            .toList();
    private final Memo memo = new Memo();

    public Checker(CartBuilder builder) {
        this.builder = builder;
    }

    public CartBuilder builder() {
        return builder;
    }

    public List<ProjectCheck> checks() {
        return checks;
    }

    /** A look at a whole project, for a caller that runs the checks itself and may cancel them. */
    public Checking begin(Project project, boolean full) {
        return new Checking(builder, memo, project, null, full, false);
    }

    /** Every problem in a project, found on all cores. */
    public CheckReport check(Project project, boolean full) {
        Checking checking = new Checking(builder, memo, project, null, full, true);
        Map<String, Findings> findings = new LinkedHashMap<>();
        List<Findings> results = checking.each(checks, check -> check.run(checking));
        IntStream.range(0, checks.size())
                .forEach(i -> findings.put(checks.get(i).name(), results.get(i)));
        return new CheckReport(listed(checking, project.refs(), results), findings);
    }

    /**
     * The part of {@link #check} that decides whether a cart may leave the studio.
     *
     * @throws BadInputException if the project has no such cart
     */
    public Verdict verdict(Project project, String cartId) {
        AssetRef cart = AssetRef.of(Cart.class, cartId);
        if (!project.broken().containsKey(cart)) {
            project.get(cart);
        }
        Checking checking = new Checking(builder, memo, project, cartId, false, false);
        List<ProjectCheck> guards =
                checks.stream().filter(ProjectCheck::guardsExport).toList();
        return new Verdict(
                cartId, listed(checking, checking.usedBy(cart), checking.each(guards, guard -> guard.run(checking))));
    }

    /** The problems of some assets and of the checks that were run, errors first, without those that are dismissed. */
    public static List<Problem> listed(Checking checking, Stream<AssetRef> assets, List<Findings> results) {
        return Stream.concat(
                        assets.flatMap(ref -> checking.problemsIn(ref).stream()),
                        results.stream().flatMap(found -> found.problems().stream()))
                .filter(problem -> !checking.project().settings().hides(problem))
                .distinct()
                .sorted(Comparator.comparing(Problem::severity))
                .toList();
    }
}
