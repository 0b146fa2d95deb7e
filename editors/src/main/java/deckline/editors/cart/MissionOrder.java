package deckline.editors.cart;

import deckline.content.asset.Asset;
import deckline.content.json.Records;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Orders and describes missions by their figures, whatever their game. */
final class MissionOrder {
    private MissionOrder() {}

    /** Easiest first. Missions of equal threat keep their order. */
    static List<String> byThreat(List<String> missions, Function<String, Optional<Asset>> assets) {
        return missions.stream()
                .sorted(Comparator.comparingInt(id -> assets.apply(id)
                        .flatMap(asset -> number(asset, "threat"))
                        .orElse(Integer.MAX_VALUE)))
                .toList();
    }

    /** The first number of this name in a mission of any game, however deep it lies. */
    static Optional<Integer> number(Asset mission, String key) {
        List<Integer> found = new ArrayList<>();
        Records.walk(mission, (pointer, field, value) -> {
            if (value instanceof Integer number && field.key().equals(key)) {
                found.add(number);
            }
        });
        return found.stream().findFirst();
    }
}
