package deckline.editors.difficulty;

import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.job.Job;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.difficulty.Grade;
import deckline.exporters.difficulty.Grader;
import deckline.exporters.difficulty.Mission;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.beans.InvalidationListener;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;

/** The grades of a cart's missions. Each is kept with the mission and tuning that earned it, so none can be stale. */
final class Curve {
    private final EditorContext<Cart> context;
    private final CartBuilder builder;
    private final Job job;
    private final Map<Mission, Grade> grades = new HashMap<>();
    private final BooleanProperty incomplete = new SimpleBooleanProperty();
    private final InvalidationListener withdrawer = edited -> report();
    private final Runnable changed;
    private List<Mission> missions = List.of();
    private List<Mission> sound = List.of();
    private boolean following;

    Curve(EditorContext<Cart> context, Runnable changed) {
        this.context = context;
        builder = context.bench().deck().builder();
        this.changed = changed;
        job = context.job("Measuring the missions");
    }

    /** Quick grades are measured unasked. Others can take minutes, and wait for the first request. */
    void start() {
        following = grader().filter(Grader::isQuick).isPresent();
        context.project().addListener((value, before, now) -> follow());
        follow();
    }

    Optional<Grader> grader() {
        return Grader.of(context.get().game());
    }

    Job job() {
        return job;
    }

    List<Mission> missions() {
        return missions;
    }

    ObservableValue<Boolean> incomplete() {
        return incomplete;
    }

    boolean hasErrors(Mission mission) {
        return !sound.contains(mission);
    }

    Optional<Grade> grade(Mission mission) {
        return Optional.ofNullable(grades.get(mission));
    }

    List<Grade> grades() {
        return missions.stream().flatMap(mission -> grade(mission).stream()).toList();
    }

    void measure() {
        Grader grader = grader().orElse(null);
        if (grader == null) {
            return;
        }
        following = true;
        List<Mission> wanted =
                sound.stream().filter(mission -> !grades.containsKey(mission)).toList();
        job.start(
                progress -> {
                    for (int i = 0; i < wanted.size(); i++) {
                        progress.report((double) i / wanted.size());
                        Grade grade = grader.grade(builder, wanted.get(i));
                        progress.publish(() -> {
                            grades.put(grade.mission(), grade);
                            announce();
                        });
                    }
                    return wanted;
                },
                done -> announce());
    }

    private void follow() {
        Project project = context.project().getValue();
        List<Mission> now = grader().isPresent() ? Mission.of(project, context.get()) : List.of();
        if (!now.equals(missions)) {
            missions = now;
            boolean tuned = now.isEmpty()
                    || Mission.errors(
                                    project,
                                    now.get(0).ref(),
                                    Optional.of(context.ref().id()))
                            .stream()
                            .noneMatch(
                                    error -> error.file().equals(context.ref().path()));
            sound = now.stream()
                    .filter(mission -> tuned
                            && Mission.errors(project, mission.ref(), Optional.empty())
                                    .isEmpty())
                    .toList();
            grades.keySet().retainAll(Set.copyOf(now));
            if (following) {
                measure();
            }
        }
        announce();
    }

    private void announce() {
        incomplete.set(grader().isPresent() && !grades.keySet().containsAll(sound));
        report();
        changed.run();
    }

    /** It watches the whole project while it has problems listed, as a mission is edited with this tab hidden. */
    private void report() {
        Workbench bench = context.bench();
        Project project = bench.project().getValue();
        List<Problem> problems = project.find(Cart.class, context.ref().id()).stream()
                .flatMap(cart -> Mission.of(project, cart).stream())
                .flatMap(mission -> grade(mission).flatMap(Grade::problem).stream())
                .toList();
        bench.report(List.of(Curve.class, context.ref()), problems);
        bench.project().removeListener(withdrawer);
        if (!problems.isEmpty()) {
            bench.project().addListener(withdrawer);
        }
    }
}
