package deckline.benchmarks.projects;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.cart.Cart;
import deckline.content.cart.CartId;
import deckline.content.json.Records;
import deckline.content.project.Starter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The starter project, with copies of its assets added in turn until it has a given number. */
public final class GrownProject {
    private GrownProject() {}

    public static Project to(int assets) {
        Project starter = Starter.project();
        List<AssetRef> originals =
                List.copyOf(starter.without(ProjectSettings.REF).assets().keySet());
        Map<AssetRef, Optional<Asset>> copies = new HashMap<>();
        for (int n = originals.size(); n < assets; n++) {
            AssetRef ref = originals.get(n % originals.size());
            Asset asset = starter.get(ref);
            copies.put(
                    ref.withId(ref.id() + "-" + n),
                    Optional.of(asset instanceof Cart ? Records.with(asset, "/cartId", new CartId(n)) : asset));
        }
        return starter.with(copies);
    }
}
