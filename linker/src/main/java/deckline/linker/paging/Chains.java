package deckline.linker.paging;

import deckline.linker.code.Definition;
import deckline.linker.code.Expr;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which pages can be running at once. A running page stays in the arena even after the pager has dropped it, so the
 * heaviest chain of calls is what can be there beyond the pager's room.
 */
final class Chains {
    /** The name through which lib/long-work.lsp loads a page that is not about to run. */
    private static final String FETCHER = "%fetcher";

    /** Code that holds a page while it runs any of {@code next}. */
    private static final class Step {
        final @Nullable Page page;
        final List<Step> next = new ArrayList<>();
        final List<Page> mentioned = new ArrayList<>();
        int index = -1;
        int low;
        List<Step> group = List.of();
        boolean tries;
        boolean fetches;
        boolean borrowsAll;
        int heaviest;

        Step(@Nullable Page page) {
            this.page = page;
        }
    }

    private final Plan plan;
    private final Map<String, Expr> values = new HashMap<>();
    private final IdentityHashMap<Expr, Step> steps = new IdentityHashMap<>();
    private final Deque<Step> open = new ArrayDeque<>();

    /** Steps that can all lead to one another. Each group comes after those that it leads to. */
    private final List<List<Step>> groups = new ArrayList<>();

    private final Step firmware = new Step(null);
    private int visited;

    Chains(Plan plan, List<Definition> definitions) {
        this.plan = plan;
        definitions.forEach(definition -> values.put(definition.name(), definition.value()));
        visit(plan.start, firmware);
        definitions.stream()
                .filter(definition -> definition.source().isFunction())
                .forEach(definition -> visit(definition.value(), firmware));
        group(firmware);
    }

    /** The pages that can be entered again while they run. Each entry could load another copy, if they were dropped meanwhile. */
    List<Page> recursive() {
        return groups.stream()
                .filter(group -> group.size() > 1 || group.get(0).next.contains(group.get(0)))
                .flatMap(List::stream)
                .flatMap(step -> Stream.ofNullable(step.page))
                .filter(page -> !page.pinned)
                .distinct()
                .toList();
    }

    /** The pages that can be loaded while one that is marked as recursive runs. */
    Set<Page> underRecursion() {
        return pagesOf(beneath(Chains::isRecursive));
    }

    /** Whether a page can be loaded then that is not about to run. */
    boolean fetchesUnderRecursion() {
        return beneath(Chains::isRecursive).stream().anyMatch(step -> step.fetches);
    }

    /** The pages that can be loaded while all the room is borrowed. That is any, if an error could keep it from being given back. */
    Set<Page> whileAllIsBorrowed() {
        Set<Step> steps = beneath(step -> step.borrowsAll);
        boolean mayBeKept = beneath(step -> step.tries).stream().anyMatch(step -> step.borrowsAll && !step.tries);
        return mayBeKept ? Set.copyOf(plan.pages) : pagesOf(steps);
    }

    private static boolean isRecursive(Step step) {
        return step.page != null && step.page.recursive;
    }

    /** These steps, and all that they lead to. */
    private Set<Step> beneath(Predicate<Step> top) {
        Set<Step> under = new HashSet<>();
        for (int i = groups.size() - 1; i >= 0; i--) {
            List<Step> group = groups.get(i);
            if (group.stream().anyMatch(top.or(under::contains))) {
                under.addAll(group);
                group.forEach(step -> under.addAll(step.next));
            }
        }
        return under;
    }

    private static Set<Page> pagesOf(Set<Step> steps) {
        return steps.stream()
                .flatMap(step -> Stream.concat(step.mentioned.stream(), Stream.ofNullable(step.page)))
                .collect(Collectors.toSet());
    }

    /** Notes in each page how much it can lead to. */
    void measureReach() {
        Map<Step, BitSet> reached = new HashMap<>();
        for (List<Step> group : groups) {
            BitSet pages = new BitSet();
            group.forEach(step -> step.next.forEach(next -> pages.or(reached.getOrDefault(next, pages))));
            int objects = pages.stream()
                    .map(number -> plan.pages.get(number - 1).objects)
                    .sum();
            for (Step step : group) {
                if (step.page != null) {
                    step.page.reach = Math.max(step.page.reach, objects);
                    pages.set(step.page.number);
                }
                reached.put(step, pages);
            }
        }
    }

    /** The objects of the heaviest chain of pages that can be dropped as they run. */
    int heaviest() {
        return heaviest(step -> true);
    }

    /** The same, of the chains that pass through a {@code try}. */
    int heaviestTrying() {
        return heaviest(step -> step.tries);
    }

    private int heaviest(Predicate<Step> through) {
        IdentityHashMap<Step, Integer> passing = new IdentityHashMap<>();
        int heaviest = 0;
        for (List<Step> group : groups) {
            int own = 0;
            int below = 0;
            int belowPassing = -1;
            for (Step step : group) {
                own += step.page == null || step.page.pinned || step.page.recursive ? 0 : step.page.objects;
                for (Step next : step.next) {
                    below = Math.max(below, next.group.get(0).equals(group.get(0)) ? 0 : next.heaviest);
                    belowPassing = Math.max(belowPassing, passing.getOrDefault(next, -1));
                }
            }
            int rest = group.stream().anyMatch(through) ? below : belowPassing;
            for (Step step : group) {
                step.heaviest = own + below;
                passing.put(step, rest < 0 ? -1 : own + rest);
            }
            heaviest = Math.max(heaviest, rest < 0 ? 0 : own + rest);
        }
        return heaviest;
    }

    private Step step(Expr expr) {
        return steps.computeIfAbsent(expr, added -> new Step(plan.cuts.get(added)));
    }

    private void visit(Expr expr, Step outer) {
        Step within = outer;
        if (expr instanceof Expr.Fn || plan.cuts.containsKey(expr)) {
            within = step(expr);
            if (expr instanceof Expr.Fn && within.page != null) {
                // Making a closure that is kept does not run it, but the firmware may.
                outer.mentioned.add(within.page);
                firmware.next.add(within);
            } else {
                outer.next.add(within);
            }
        }
        if (expr instanceof Expr.Global global) {
            within.fetches |= global.name().equals(FETCHER);
            within.borrowsAll |= global.name().equals(Pager.BORROW_ALL);
            Stream.ofNullable(plan.cuts.get(values.get(global.name()))).forEach(within.mentioned::add);
        } else if (expr instanceof Expr.Call call) {
            visitCall(call, within);
        } else {
            for (Expr part : expr.parts()) {
                visit(part, within);
            }
        }
    }

    /** A function is held from before its arguments are evaluated. */
    private void visitCall(Expr.Call call, Step outer) {
        outer.tries |= call.isCallOf("try");
        visit(call.operator(), outer);
        List<Expr.Fn> callees = plan.flow.callees(call);
        Step arguments = callees.isEmpty() ? outer : new Step(null);
        for (Expr.Fn callee : callees) {
            Step waiting = new Step(plan.cuts.get(callee));
            waiting.next.add(arguments);
            outer.next.addAll(List.of(step(callee), waiting));
        }
        for (Expr arg : call.args()) {
            visit(arg, arguments);
        }
    }

    /** Tarjan's search for strongly connected components. */
    private void group(Step step) {
        step.index = visited++;
        step.low = step.index;
        open.push(step);
        for (Step next : step.next) {
            if (next.index < 0) {
                group(next);
            }
            step.low = next.group.isEmpty() ? Math.min(step.low, next.low) : step.low;
        }
        if (step.low == step.index) {
            List<Step> group = new ArrayList<>();
            while (step.group.isEmpty()) {
                group.add(open.peek());
                open.pop().group = group;
            }
            groups.add(group);
        }
    }
}
