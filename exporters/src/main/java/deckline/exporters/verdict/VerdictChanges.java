package deckline.exporters.verdict;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.compare.Change;
import deckline.exporters.budget.Budget;
import deckline.exporters.budget.Gauge;
import deckline.exporters.check.Checker;
import deckline.exporters.check.Checking;
import deckline.exporters.check.Findings;
import deckline.exporters.difficulty.Mission;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the edits between two versions of a project did to its verdicts. */
public record VerdictChanges(Checker checker, Checking before, Checking after) {
    static final String UNCHANGED = "As before. ";

    /** The earlier version is looked at apart, so that the checker goes on remembering the present one. */
    public static VerdictChanges between(Checker checker, Project before, Project after) {
        return new VerdictChanges(
                checker, new Checker(checker.builder()).begin(before, false), checker.begin(after, false));
    }

    public void cancel() {
        before.cancel();
        after.cancel();
    }

    /** For each mission that has changed in more than its words, or whose rules or tuning have: each of its verdicts, changed or not. */
    public List<Change> ofMissions(DoubleConsumer progress) {
        Map<AssetRef, Mission> earlier = Verdicts.missions(before.project()).stream()
                .collect(Collectors.toMap(Mission::ref, mission -> mission));
        List<Mission> changed = Verdicts.missions(after.project()).stream()
                .filter(mission -> !Optional.ofNullable(earlier.get(mission.ref()))
                        .map(Verdicts::unworded)
                        .equals(Optional.of(Verdicts.unworded(mission))))
                .toList();
        List<Change> changes = new ArrayList<>();
        for (int i = 0; i < changed.size(); i++) {
            progress.accept((double) i / changed.size());
            Mission mission = changed.get(i);
            Map<String, String> now = words(new Verdicts(after, mission));
            Map<String, String> then = Optional.ofNullable(earlier.get(mission.ref()))
                    .map(old -> words(new Verdicts(before, old)))
                    .orElse(Map.of());
            List<String> same = new ArrayList<>();
            Stream.concat(now.keySet().stream(), then.keySet().stream())
                    .distinct()
                    .forEach(name -> {
                        String is = now.getOrDefault(name, "not known");
                        String was = then.get(name);
                        if (is.equals(was)) {
                            same.add(name + ": " + is);
                        } else {
                            changes.add(
                                    new Change(mission.ref(), "", name + ": " + (was == null ? "" : was + " → ") + is));
                        }
                    });
            if (!same.isEmpty()) {
                changes.add(new Change(mission.ref(), "", UNCHANGED + String.join(". ", same)));
            }
        }
        return changes;
    }

    private static Map<String, String> words(Verdicts verdicts) {
        Map<String, String> words = new LinkedHashMap<>();
        verdicts.win().ifPresent(win -> words.put("Solver", win));
        verdicts.bots().ifPresent(bots -> words.put(bots.player() + " wins", bots.winPercent() + "%"));
        verdicts.level().ifPresent(level -> words.put("Plays as threat", level.toString()));
        return words;
    }

    /** The problems that came and went, which include those of replays and budgets, and each cart's room. */
    public List<Change> ofChecks() {
        List<Findings> then =
                checker.checks().stream().map(check -> check.run(before)).toList();
        List<Findings> now =
                checker.checks().stream().map(check -> check.run(after)).toList();
        List<Change> changes = new ArrayList<>();
        Map<List<String>, Problem> old = problems(before, then);
        Map<List<String>, Problem> present = problems(after, now);
        present.forEach((key, problem) -> {
            if (old.remove(key) == null) {
                add(changes, problem, problem.isError() ? "New error: " : "New warning: ");
            }
        });
        old.values().stream()
                .filter(problem ->
                        problem.asset().flatMap(after.project()::find).isPresent())
                .forEach(problem -> add(changes, problem, "Gone: "));
        Map<String, Gauge> arenas = arenas(then);
        arenas(now)
                .forEach((cart, arena) -> Optional.ofNullable(arenas.get(cart))
                        .filter(was -> was.used() != arena.used())
                        .ifPresent(was -> changes.add(new Change(
                                AssetRef.of(Cart.class, cart),
                                "",
                                String.format(
                                        Locale.ROOT, "Objects in the arena: %,d → %,d", was.used(), arena.used())))));
        return changes;
    }

    private static void add(List<Change> changes, Problem problem, String news) {
        problem.asset().ifPresent(ref -> changes.add(new Change(ref, problem.pointer(), news + problem.message())));
    }

    private static Map<List<String>, Problem> problems(Checking checking, List<Findings> findings) {
        Map<List<String>, Problem> problems = new LinkedHashMap<>();
        Checker.listed(checking, checking.project().refs(), findings)
                .forEach(problem -> problems.put(List.of(problem.file(), problem.message()), problem));
        return problems;
    }

    private static Map<String, Gauge> arenas(List<Findings> findings) {
        Map<String, Gauge> arenas = new TreeMap<>();
        findings.stream()
                .flatMap(found -> found.details() instanceof List<?> details ? details.stream() : Stream.empty())
                .filter(Budget.class::isInstance)
                .map(Budget.class::cast)
                .forEach(budget -> arenas.put(budget.cart(), budget.arena()));
        return arenas;
    }
}
