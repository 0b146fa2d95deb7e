package deckline.content.cart;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.asset.Ref;
import deckline.content.json.Pointers;
import deckline.content.json.Records;
import java.util.Optional;

/** What a cart carries: any number of missions, and one asset of each kind that its other fields name. */
public final class Cargo {
    private static final String NEXT_MISSION = "/missions/-";

    private Cargo() {}

    public static boolean takes(Cart cart, AssetKind<?> kind) {
        return place(cart, kind).isPresent();
    }

    /** Whether the cart takes one more of a kind without giving anything up. */
    public static boolean hasRoom(Cart cart, AssetKind<?> kind) {
        return place(cart, kind)
                .filter(place -> place.equals(NEXT_MISSION) || Records.get(cart, place) == null)
                .isPresent();
    }

    /** Adds a mission, or replaces the campaign, the grammar or the machine. The cart must take that kind. */
    public static Cart with(Cart cart, AssetRef asset) {
        return Records.with(cart, place(cart, asset.kind()).orElseThrow(), asset.id());
    }

    /** The project with an asset taken off every cart, and out of whatever else those carry. */
    public static Project unloaded(Project project, AssetRef asset) {
        Project result = project;
        for (String id : project.all(Cart.class).keySet()) {
            for (AssetRef carrier : project.reachableFrom(AssetRef.of(Cart.class, id))) {
                if (result.references(carrier).stream()
                        .anyMatch(use -> use.target().equals(asset))) {
                    result = result.with(carrier, without(carrier.kind(), result.get(carrier), result, asset));
                }
            }
        }
        return result;
    }

    private static <T extends Asset> T without(AssetKind<T> kind, Asset carrier, Project project, AssetRef asset) {
        return kind.without(kind.type().cast(carrier), project, asset);
    }

    private static Optional<String> place(Cart cart, AssetKind<?> kind) {
        if (Game.missionType(cart.game()).equals(kind.type())) {
            return Optional.of(NEXT_MISSION);
        }
        return Records.fields(Cart.class).stream()
                .filter(field -> field.type() == String.class)
                .filter(field -> field.annotation(Ref.class)
                        .filter(ref -> ref.value().equals(kind.key()))
                        .isPresent())
                .map(field -> Pointers.of(field.key()))
                .findFirst();
    }
}
