package deckline.benchmarks.projects;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.cart.Cart;
import deckline.content.cart.CartId;
import deckline.content.game.GameFile;
import deckline.content.json.Records;
import deckline.content.project.Starter;
import deckline.content.replay.Replay;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The starter project, with copies of its assets added in turn until it has a given number. */
public final class GrownProject {
    private GrownProject() {}

    public static Project to(int assets) {
        Project starter = Starter.project();
        List<AssetRef> originals = starter.without(ProjectSettings.REF).assets().keySet().stream()
                .filter(ref -> ref.kind().type() != GameFile.class)
                .toList();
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

    /** The starter project, with copies of its carts. Each has its own copies of its missions and their replays. */
    public static Project withCarts(int count) {
        Project starter = Starter.project();
        List<String> ids = starter.ids(AssetKind.of(Cart.class));
        Project grown = starter;
        for (int n = ids.size(); n < count; n++) {
            String id = ids.get(n % ids.size());
            String suffix = "-" + n;
            Cart cart = starter.get(Cart.class, id);
            for (String mission : cart.missions()) {
                grown = grown.with(cart.mission(mission + suffix), starter.get(cart.mission(mission)));
            }
            for (Map.Entry<String, Replay> replay : starter.all(Replay.class).entrySet()) {
                if (replay.getValue().cart().equals(id) && replay.getValue().mission() != null) {
                    Replay copy = Records.with(replay.getValue(), "/cart", id + suffix);
                    grown = grown.with(
                            replay.getKey() + suffix, Records.with(copy, "/mission", copy.mission() + suffix));
                }
            }
            Cart copy = AssetKind.of(Cart.class).copy(Records.with(cart, "/name", "Cart" + suffix), grown, id + suffix);
            grown = grown.with(
                    id + suffix,
                    Records.with(
                            copy,
                            "/missions",
                            cart.missions().stream()
                                    .map(mission -> mission + suffix)
                                    .toList()));
        }
        return grown;
    }
}
