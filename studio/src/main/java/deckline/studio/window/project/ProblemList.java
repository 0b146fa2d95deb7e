package deckline.studio.window.project;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.asset.Validation;
import deckline.editors.kit.job.Background;
import deckline.editors.kit.job.Job;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Duration;

/**
 * The project's problems, kept up to date in the background. An edited asset is checked at once, and the whole project
 * when the edits pause, so that the cost of a keystroke does not grow with the project.
 */
public final class ProblemList {
    private final ObservableValue<Project> project;
    private final ProjectModel model;
    private final Job quick;
    private final Job whole;
    private final PauseTransition pause = new PauseTransition(Duration.millis(500));
    private final Set<AssetRef> unchecked = new HashSet<>();
    private final Map<Object, List<Problem>> reported = new LinkedHashMap<>();
    private final ObjectProperty<List<Problem>> all = new SimpleObjectProperty<>(List.of());
    private List<Problem> validated = List.of();

    public ProblemList(ProjectModel model, Background background) {
        this.model = model;
        project = model.project();
        quick = background.job("Checking the edit");
        whole = background.job("Checking the project");
        pause.setOnFinished(event -> checkAll());
        project.addListener((value, before, now) -> checkChanges(before, now));
    }

    /** Errors first, without the warnings that have been dismissed. */
    public ObservableValue<List<Problem>> all() {
        return all;
    }

    public void report(Object source, List<Problem> found) {
        if (found.isEmpty()) {
            reported.remove(source);
        } else {
            reported.put(source, found);
        }
        publish();
    }

    public void checkAll() {
        Project now = project.getValue();
        whole.start(progress -> Validation.of(now), found -> {
            validated = found;
            publish();
        });
    }

    private void checkChanges(Project before, Project now) {
        unchecked.addAll(now.changedSince(before));
        List<AssetRef> refs = List.copyOf(unchecked);
        whole.cancel();
        pause.playFromStart();
        quick.start(
                progress -> refs.stream()
                        .flatMap(ref -> Validation.of(now, ref).stream())
                        .toList(),
                found -> {
                    Set<String> files = refs.stream().map(AssetRef::path).collect(Collectors.toSet());
                    unchecked.clear();
                    validated = Stream.concat(
                                    validated.stream().filter(problem -> !files.contains(problem.file())),
                                    found.stream())
                            .toList();
                    publish();
                });
    }

    private void publish() {
        Project now = project.getValue();
        Stream<Problem> stillThere = reported.values().stream()
                .flatMap(List::stream)
                .filter(problem -> problem.asset()
                        .map(ref -> model.shows(ref) && model.breakage(ref) == null)
                        .orElse(true));
        List<Problem> list = Stream.concat(validated.stream(), stillThere)
                .filter(problem -> !now.settings().hides(problem))
                .distinct()
                .sorted(Comparator.comparing(Problem::severity).thenComparing(Problem::file))
                .toList();
        if (!list.equals(all.get())) {
            all.set(list);
        }
    }
}
