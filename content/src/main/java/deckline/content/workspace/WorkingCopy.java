package deckline.content.workspace;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.history.Edit;
import deckline.content.history.History;
import deckline.content.project.AssetFile;
import deckline.content.project.AssetText;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The project being edited, set against its files as they were last seen. It touches no disk, and has no locks. */
final class WorkingCopy {
    private final History history;
    private final Map<AssetRef, AssetFile> saved;

    /** Each file as its author laid it out, so that undoing back to it and saving restores those very bytes. */
    private final Map<AssetRef, AssetFile> original;

    /** Assets that have been edited, and so may differ from their files. */
    private final Set<AssetRef> touched = new TreeSet<>();

    private final Set<AssetRef> conflicted = new TreeSet<>();

    WorkingCopy(Map<AssetRef, AssetFile> files) {
        history = new History(AssetFile.project(files));
        saved = new HashMap<>(files);
        original = new HashMap<>(files);
    }

    History history() {
        return history;
    }

    Project project() {
        return history.project();
    }

    void apply(Edit edit, @Nullable Object mergeKey) {
        history.apply(edit, mergeKey);
        touch(edit.assets().keySet());
        edit.assets().forEach((gone, asset) -> {
            if (asset.isEmpty()) {
                followRename(gone, edit);
            }
        });
    }

    /** An asset that an edit only moves to another id keeps its author's layout. */
    private void followRename(AssetRef gone, Edit edit) {
        Optional.ofNullable(original.get(gone))
                .ifPresent(file -> edit.assets().forEach((ref, asset) -> {
                    if (asset.isPresent() && ref.kind().equals(gone.kind())) {
                        original.putIfAbsent(ref, file);
                    }
                }));
    }

    Set<AssetRef> touch(Set<AssetRef> refs) {
        touched.addAll(refs);
        return refs;
    }

    /** As {@link #apply}, but it may stand in for a broken file. There is then no earlier value to undo to. */
    void force(Edit edit) {
        Map<AssetRef, Optional<Asset>> rest = new HashMap<>(edit.assets());
        Set<AssetRef> broken = new HashSet<>(rest.keySet());
        broken.retainAll(project().broken().keySet());
        history.adopt(touch(broken), project().with(rest));
        rest.keySet().removeAll(broken);
        apply(new Edit(edit.label(), rest), null);
    }

    Optional<AssetFile> saved(AssetRef ref) {
        return Optional.ofNullable(saved.get(ref));
    }

    private boolean isDirty(AssetRef ref) {
        return touched.contains(ref) && !project().find(ref).equals(saved(ref).map(AssetFile::asset));
    }

    SortedSet<AssetRef> dirty() {
        touched.removeIf(ref -> !isDirty(ref));
        return new TreeSet<>(touched);
    }

    /** The text that saving would leave in an asset's file. Empty if there would be no file. */
    Optional<String> text(AssetRef ref) {
        if (!isDirty(ref)) {
            return saved(ref).map(AssetFile::text);
        }
        return project()
                .find(ref)
                .map(asset -> Optional.ofNullable(original.get(ref))
                        .filter(file -> asset.equals(file.asset()))
                        .map(AssetFile::text)
                        .orElseGet(() -> AssetText.write(asset)));
    }

    /** What each changed file is to become. Empty for one that is to go. */
    Map<AssetRef, Optional<AssetFile>> unsaved() {
        Map<AssetRef, Optional<AssetFile>> files = new TreeMap<>();
        dirty().forEach(ref -> files.put(
                ref, text(ref).map(text -> new AssetFile(text, project().get(ref), null))));
        return files;
    }

    void markSaved(Map<AssetRef, Optional<AssetFile>> files) {
        files.forEach((ref, file) -> saved.compute(ref, (key, old) -> file.orElse(null)));
        touch(files.keySet());
        history.endMerge();
    }

    /**
     * Takes in files as they now are on disk. One with no unsaved edits is reloaded, and any other is a conflict.
     *
     * @return whether any of them was news
     */
    boolean notice(Map<AssetRef, Optional<AssetFile>> files) {
        Set<AssetRef> reloaded = new HashSet<>();
        boolean news = false;
        for (Map.Entry<AssetRef, Optional<AssetFile>> entry : files.entrySet()) {
            AssetRef ref = entry.getKey();
            Optional<AssetFile> file = entry.getValue();
            if (file.map(WorkingCopy::content).equals(saved(ref).map(WorkingCopy::content))) {
                continue;
            }
            news = true;
            boolean edited = isDirty(ref);
            boolean layoutOnly = file.map(AssetFile::asset).isPresent()
                    && file.map(AssetFile::asset).equals(saved(ref).map(AssetFile::asset));
            saved.compute(ref, (key, old) -> file.orElse(null));
            original.compute(ref, (key, old) -> file.orElse(null));
            if (!layoutOnly && edited && isDirty(ref)) {
                conflicted.add(ref);
            } else if (!layoutOnly) {
                reloaded.add(ref);
            }
        }
        reload(reloaded);
        return news;
    }

    private static Object content(AssetFile file) {
        return Objects.requireNonNullElse(file.text(), file);
    }

    private void reload(Set<AssetRef> refs) {
        Map<AssetRef, AssetFile> files = new HashMap<>();
        refs.forEach(ref -> saved(ref).ifPresent(file -> files.put(ref, file)));
        history.adopt(refs, AssetFile.project(files));
        touched.removeAll(refs);
        conflicted.removeAll(refs);
    }

    /** A conflict that is still open must come back as one after a crash, so its base matches no file. */
    int journalBase(AssetRef ref) {
        return Journal.fingerprint(saved(ref)) + (conflicted.contains(ref) ? 1 : 0);
    }

    void markConflict(AssetRef ref) {
        conflicted.add(ref);
    }

    List<Conflict> conflicts() {
        conflicted.removeIf(ref -> !isDirty(ref));
        return conflicted.stream()
                .map(ref -> new Conflict(
                        ref,
                        text(ref).orElse(""),
                        saved(ref).map(AssetFile::text).orElse(""),
                        saved(ref).map(AssetFile::problem).orElse(null)))
                .toList();
    }

    void keepMine(AssetRef ref) {
        conflicted.remove(ref);
    }

    void takeTheirs(AssetRef ref) {
        if (saved(ref).map(AssetFile::problem).isPresent()) {
            reload(Set.of(ref));
        } else {
            apply(new Edit("Reload " + ref.id(), Map.of(ref, saved(ref).map(AssetFile::asset))), null);
        }
    }
}
