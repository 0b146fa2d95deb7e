package deckline.content.history;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetIds;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.json.BadInputException;
import deckline.content.json.Records;
import deckline.content.search.Hit;
import deckline.content.search.Search;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * One undoable change to any number of assets.
 *
 * @param label as it follows "Undo" in a menu
 * @param assets the new value of each asset; an empty one deletes it
 */
public record Edit(String label, Map<AssetRef, Optional<Asset>> assets) {
    public Edit {
        assets = Map.copyOf(assets);
    }

    public static Edit set(String label, AssetRef ref, Asset asset) {
        return new Edit(label, Map.of(ref, Optional.of(ref.kind().type().cast(asset))));
    }

    /** @throws BadInputException if the id is taken or unusable, or the project is full */
    public static Edit create(Project project, AssetRef ref, Asset asset) {
        checkId(project, ref);
        if (project.without(ProjectSettings.REF).assets().size()
                        + project.broken().size()
                >= Project.MAX_ASSETS) {
            throw new BadInputException(
                    "the project already has " + Project.MAX_ASSETS + " assets, which is the limit");
        }
        return set("New " + ref.kind().noun() + " " + ref.id(), ref, asset);
    }

    /** Gives an asset a new id, there and wherever it is used. */
    public static Edit rename(Project project, AssetRef ref, String newId) {
        checkId(project.without(notSettings(ref)), ref.withId(newId));
        Map<AssetRef, Optional<Asset>> assets = new HashMap<>(Map.of(ref, Optional.of(project.get(ref))));
        for (Hit use : Search.uses(project, ref)) {
            Asset user =
                    assets.getOrDefault(use.asset(), project.find(use.asset())).orElseThrow();
            assets.put(use.asset(), Optional.of(Records.with(user, use.pointer(), newId)));
        }
        Optional<Asset> moved = Objects.requireNonNull(assets.put(ref, Optional.empty()));
        assets.put(ref.withId(newId), moved);
        ProjectSettings settings = project.settings().afterRename(ref, ref.withId(newId));
        if (!settings.equals(project.settings())) {
            assets.put(ProjectSettings.REF, Optional.of(settings));
        }
        return new Edit("Rename " + ref.id() + " to " + newId, assets);
    }

    public static Edit duplicate(Project project, AssetRef ref, String newId) {
        Asset copy = ref.kind().copy(project.get(notSettings(ref)), project, newId);
        return new Edit(
                "Duplicate " + ref.id(),
                create(project, ref.withId(newId), copy).assets());
    }

    /** Uses of the asset stay, and show as problems. */
    public static Edit delete(AssetRef ref) {
        return new Edit("Delete " + ref.id(), Map.of(notSettings(ref), Optional.empty()));
    }

    private static void checkId(Project project, AssetRef ref) {
        AssetIds.refusal(project, ref).ifPresent(reason -> {
            throw new BadInputException(reason);
        });
    }

    private static AssetRef notSettings(AssetRef ref) {
        if (ref.equals(ProjectSettings.REF)) {
            throw new BadInputException(
                    "a project always has one project.json, so it cannot be renamed, copied or deleted");
        }
        return ref;
    }
}
