package deckline.content.history;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.json.BadInputException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A project and the edits that led to it, for undo and redo across all of its assets. For one thread at a time. */
public final class History {
    /** The oldest steps are dropped, so that memory levels off in a long session. */
    public static final int MAX_STEPS = 2000;

    /** A step holds only the assets that it changed. */
    private record Step(Edit forward, Edit back) {}

    private final Deque<Step> done = new ArrayDeque<>();
    private final Deque<Step> undone = new ArrayDeque<>();
    private Project project;
    private @Nullable Object openMergeKey;

    public History(Project project) {
        this.project = project;
    }

    public Project project() {
        return project;
    }

    /**
     * Makes an edit. One that changes nothing is not a step.
     *
     * @param mergeKey edits in a row with equal keys, such as those of one drag, are one step; null never merges
     * @throws BadInputException if the edit would replace a file that could not be read
     */
    public void apply(Edit edit, @Nullable Object mergeKey) {
        Map<AssetRef, Optional<Asset>> before = new HashMap<>();
        for (AssetRef ref : edit.assets().keySet()) {
            if (project.broken().containsKey(ref)) {
                throw new BadInputException(
                        project.broken().get(ref) + "\nThe file is left as it is until it is mended.");
            }
            before.put(ref, project.find(ref));
        }
        if (before.equals(edit.assets())) {
            return;
        }
        project = project.with(edit.assets());
        undone.clear();
        Map<AssetRef, Optional<Asset>> after = new HashMap<>(edit.assets());
        if (mergeKey != null && mergeKey.equals(openMergeKey)) {
            Step earlier = done.pop();
            before.putAll(earlier.back().assets());
            earlier.forward().assets().forEach(after::putIfAbsent);
        }
        boolean backAtStart = before.equals(after);
        openMergeKey = backAtStart ? null : mergeKey;
        if (!backAtStart) {
            done.push(new Step(new Edit(edit.label(), after), new Edit(edit.label(), before)));
        }
        if (done.size() > MAX_STEPS) {
            done.removeLast();
        }
    }

    /** The next edit starts a step of its own, whatever its key. */
    public void endMerge() {
        openMergeKey = null;
    }

    /** @return the assets that changed */
    public Set<AssetRef> undo() {
        return move(done, undone, Step::back);
    }

    /** @return the assets that changed */
    public Set<AssetRef> redo() {
        return move(undone, done, Step::forward);
    }

    private Set<AssetRef> move(Deque<Step> from, Deque<Step> to, Function<Step, Edit> direction) {
        endMerge();
        Step step = from.poll();
        if (step == null) {
            return Set.of();
        }
        to.push(step);
        project = project.with(direction.apply(step).assets());
        return new TreeSet<>(step.forward().assets().keySet());
    }

    public Optional<String> undoLabel() {
        return Optional.ofNullable(done.peek()).map(step -> step.forward().label());
    }

    public Optional<String> redoLabel() {
        return Optional.ofNullable(undone.peek()).map(step -> step.forward().label());
    }

    /**
     * Takes some assets as another project has them: present, absent or broken. Steps that touch them are forgotten,
     * since undoing one would silently throw that change away.
     */
    public void adopt(Set<AssetRef> refs, Project source) {
        if (refs.isEmpty()) {
            return;
        }
        endMerge();
        project = new Project(
                replaced(project.assets(), refs, source.assets()), replaced(project.broken(), refs, source.broken()));
        Predicate<Step> touches =
                step -> step.forward().assets().keySet().stream().anyMatch(refs::contains);
        done.removeIf(touches);
        undone.removeIf(touches);
    }

    private static <V> SortedMap<AssetRef, V> replaced(
            SortedMap<AssetRef, V> old, Set<AssetRef> refs, Map<AssetRef, V> source) {
        SortedMap<AssetRef, V> result = new TreeMap<>(old);
        refs.forEach(ref -> result.compute(ref, (key, value) -> source.get(ref)));
        return result;
    }
}
