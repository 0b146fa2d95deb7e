package deckline.content.history;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetIds;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.asset.Reference;
import deckline.content.cart.Cargo;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.json.Records;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Edits to several assets at once. Each is one {@link Edit}, and so one undo step. */
public final class Batch {
    private Batch() {}

    public static Edit duplicate(Project project, List<AssetRef> refs) {
        Map<AssetRef, Asset> originals = new LinkedHashMap<>();
        refs.forEach(ref -> originals.put(ref, project.get(ref)));
        return add("Duplicate", project, originals);
    }

    /** An asset whose id is taken becomes a duplicate. */
    public static Edit paste(Project project, Map<AssetRef, Asset> copied) {
        return add("Paste", project, copied);
    }

    private static Edit add(String verb, Project project, Map<AssetRef, Asset> assets) {
        Map<AssetRef, Optional<Asset>> added = new HashMap<>();
        Map<AssetRef, String> ids = new HashMap<>();
        assets.forEach((ref, asset) -> {
            Project soFar = project.with(added);
            boolean taken = AssetIds.refusal(soFar, ref).isPresent();
            String id = taken ? ref.kind().copyId(soFar, ref.id()) : ref.id();
            added.putAll(Edit.create(soFar, ref.withId(id), taken ? ref.kind().copy(asset, soFar, id) : asset)
                    .assets());
            ids.put(ref, id);
        });
        return new Edit(label(verb, assets.keySet()), together(project, added, ids));
    }

    /**
     * Assets that come together still name each other, under the ids that they have been given.
     *
     * @param ids the new id of each, by what it was
     */
    public static Map<AssetRef, Optional<Asset>> together(
            Project project, Map<AssetRef, Optional<Asset>> added, Map<AssetRef, String> ids) {
        Project whole = project.with(added);
        Map<AssetRef, Optional<Asset>> following = new HashMap<>();
        for (AssetRef ref : added.keySet()) {
            Asset asset = whole.get(ref);
            for (Reference reference : whole.references(ref)) {
                String id = ids.get(reference.target());
                if (id != null) {
                    asset = Records.with(asset, reference.pointer(), id);
                }
            }
            following.put(ref, Optional.of(asset));
        }
        return following;
    }

    /** Carts let go of them, so that they still play. Anything else that uses one shows a problem. */
    public static Edit delete(Project project, List<AssetRef> refs) {
        Project unloaded = project;
        for (AssetRef ref : refs) {
            unloaded = Cargo.unloaded(unloaded, ref);
        }
        Map<AssetRef, Optional<Asset>> changes = new HashMap<>();
        for (AssetRef cart : unloaded.changedSince(project)) {
            changes.put(cart, unloaded.find(cart));
        }
        refs.forEach(ref -> changes.putAll(Edit.delete(ref).assets()));
        return new Edit(label("Delete", refs), changes);
    }

    /** The missions among some assets that a cart could carry, and does not yet. */
    public static List<AssetRef> fitting(Project project, Cart cart, List<AssetRef> refs) {
        return Game.withId(project, cart.game()).stream()
                .flatMap(game -> refs.stream()
                        .filter(ref -> project.find(ref).filter(game::plays).isPresent()
                                && !cart.missions().contains(ref.id())))
                .toList();
    }

    /** Adds those that are {@link #fitting} to the end of a cart's board. */
    public static Edit load(Project project, String cartId, List<AssetRef> refs) {
        Cart cart = project.get(Cart.class, cartId);
        List<AssetRef> missions = fitting(project, cart, refs);
        for (AssetRef mission : missions) {
            cart = Cargo.with(cart, mission);
        }
        return Edit.set(label("Put", missions) + " on " + cartId, AssetRef.of(Cart.class, cartId), cart);
    }

    private static String label(String verb, Collection<AssetRef> refs) {
        return verb + " " + (refs.size() == 1 ? refs.iterator().next().id() : refs.size() + " assets");
    }
}
