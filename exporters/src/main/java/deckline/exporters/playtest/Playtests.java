package deckline.exporters.playtest;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.json.Spelling;
import deckline.engine.search.Cores;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.difficulty.Mission;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * What a project's playtests show.
 *
 * @param missions those of each cart that has runs, in the order of its board, whether or not anyone has tried them
 * @param troubles what kept some runs from being counted, or from being played again
 */
public record Playtests(Project project, int runs, List<MissionFigures> missions, List<String> troubles) {
    /** Runs from another build are played again, on all cores. An interrupt cancels it. */
    public static Playtests of(
            PlaytestFolder.Contents contents,
            Project project,
            CartBuilder builder,
            Retracings earlier,
            DoubleConsumer progress) {
        return analyse(contents, project, builder, earlier, progress);
    }

    /** All but how the runs from older builds would end now, which is what takes time. */
    public static Playtests atAGlance(PlaytestFolder.Contents contents, Project project, CartBuilder builder) {
        return analyse(contents, project, builder, null, share -> {});
    }

    private static Playtests analyse(
            PlaytestFolder.Contents contents,
            Project project,
            CartBuilder builder,
            @Nullable Retracings earlier,
            DoubleConsumer progress) {
        List<Run> runs = contents.runs();
        List<TestedCart> carts = TestedCart.of(project, builder, runs);

        BiFunction<Run, TestedCart, Optional<Retracing>> retrace =
                earlier == null ? null : earlier.on(project, builder, runs);
        List<List<Attempt>> byRun = Cores.all()
                .map(
                        runs.size(),
                        i -> TestedCart.forRun(carts, runs.get(i))
                                .map(cart -> Attempt.of(runs.get(i), cart, retrace))
                                .orElse(List.of()),
                        progress);
        List<String> troubles = new ArrayList<>(contents.unreadable());
        int strays = (int) byRun.stream().filter(List::isEmpty).count();
        if (strays > 0) {
            troubles.add(Spelling.count(strays, "run")
                    + " left out, because no cart of the project has that cart id any more");
        }
        List<MissionFigures> missions = new ArrayList<>();
        for (TestedCart cart : carts) {
            if (!cart.trouble().isEmpty()) {
                troubles.add(
                        "the runs of " + cart.id() + " cannot be played again until this is mended: " + cart.trouble());
            }
            missions.addAll(figures(
                    project,
                    cart,
                    byRun.stream()
                            .flatMap(List::stream)
                            .filter(attempt -> attempt.cart().id().equals(cart.id()))
                            .toList()));
        }
        return new Playtests(project, runs.size() - strays, missions, troubles);
    }

    private static List<MissionFigures> figures(Project project, TestedCart cart, List<Attempt> attempts) {
        Map<String, List<Attempt>> byMission = new LinkedHashMap<>();
        cart.cart().missions().forEach(id -> byMission.put(id, new ArrayList<>()));
        attempts.stream()
                .sorted(Comparator.comparing(attempt -> attempt.mission().isEmpty()))
                .forEach(attempt -> byMission
                        .computeIfAbsent(attempt.mission(), id -> new ArrayList<>())
                        .add(attempt));
        return attempts.isEmpty()
                ? List.of()
                : byMission.entrySet().stream()
                        .map(entry -> {
                            AssetRef ref = cart.cart().mission(entry.getKey());
                            return new MissionFigures(
                                    cart,
                                    entry.getKey(),
                                    project.find(ref)
                                            .map(asset -> new Mission(
                                                    ref, asset, cart.game(), Mission.tuningOf(cart.cart()))),
                                    List.copyOf(entry.getValue()));
                        })
                        .toList();
    }

    /** Those who gave no name count as one. */
    public int testers() {
        return (int) missions.stream()
                .flatMap(mission -> mission.attempts().stream())
                .map(Attempt::tester)
                .distinct()
                .count();
    }
}
