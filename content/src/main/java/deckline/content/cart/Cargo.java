package deckline.content.cart;

import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.asset.Ref;
import deckline.content.asset.Reference;
import deckline.content.json.Pointers;
import deckline.content.json.Records;
import java.util.List;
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

    /** Adds a mission, or replaces the grammar or the machine. The cart must take that kind. */
    public static Cart with(Cart cart, AssetRef asset) {
        return Records.with(cart, place(cart, asset.kind()).orElseThrow(), asset.id());
    }

    /** The project with an asset taken off every cart. */
    public static Project unloaded(Project project, AssetRef asset) {
        Project result = project;
        for (String id : project.all(Cart.class).keySet()) {
            List<Reference> carried = project.references(AssetRef.of(Cart.class, id));
            // From the end, since taking a mission off moves those after it.
            for (int i = carried.size() - 1; i >= 0; i--) {
                if (carried.get(i).target().equals(asset)) {
                    result = result.with(
                            id,
                            Records.with(
                                    result.get(Cart.class, id), carried.get(i).pointer(), null));
                }
            }
        }
        return result;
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
