package deckline.content.compare;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.game.GameFile;
import deckline.content.game.Originals;
import deckline.content.json.Records;
import deckline.engine.search.Interrupts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Compares two projects, asset by asset. */
public final class Changes {
    private Changes() {}

    /** In the order of the assets' files. */
    public static List<Change> between(Project before, Project after) {
        Set<AssetRef> changed = new TreeSet<>(after.changedSince(before));
        changed.addAll(after.broken().keySet());
        changed.removeIf(Originals::isRecord);
        List<AssetRef> gone =
                new ArrayList<>(changed.stream().filter(ref -> !has(after, ref)).toList());
        List<Change> changes = new ArrayList<>();
        for (AssetRef ref : changed) {
            Interrupts.checkpoint();
            Asset then = before.find(ref).orElse(null);
            Asset now = after.find(ref).orElse(null);
            if (after.broken().containsKey(ref) != before.broken().containsKey(ref) && has(after, ref)) {
                changes.add(new Change(
                        ref, "", now == null ? "Its file cannot be read now" : "Its file could not be read then"));
            } else if (then != null && now != null) {
                changes.addAll(new AssetChanges(ref, then, now).list());
            } else if (now != null) {
                Optional<AssetRef> was = gone.stream()
                        .filter(old -> old.kind().equals(ref.kind())
                                && before.find(old)
                                        .filter(asset -> isRenamed(asset, now))
                                        .isPresent())
                        .findFirst();
                was.ifPresent(gone::remove);
                changes.add(new Change(
                        ref, "", was.map(old -> "Renamed from " + old.id()).orElse("Added")));
            }
        }
        gone.forEach(ref -> changes.add(new Change(ref, "", "Deleted")));
        changes.sort(Comparator.comparing(Change::asset));
        return changes;
    }

    private static boolean has(Project project, AssetRef ref) {
        return project.assets().containsKey(ref) || project.broken().containsKey(ref);
    }

    private static boolean isRenamed(Asset then, Asset now) {
        return now.equals(then instanceof GameFile ? then : Records.with(then, "/name", now.name()));
    }
}
