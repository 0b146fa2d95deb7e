package deckline.editors.cart;

import deckline.content.asset.Asset;
import deckline.content.json.Records;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Rearranges a cart's list of missions. */
final class MissionOrder {
    private MissionOrder() {}

    /** Moves the missions at some indices together, so that the first of them ends up at {@code to}. */
    static List<String> move(List<String> missions, List<Integer> indices, int to) {
        List<String> result = new ArrayList<>(without(missions, indices));
        result.addAll(
                landing(missions, indices, to),
                indices.stream().sorted().map(missions::get).toList());
        return result;
    }

    /** Where such a move really ends, given the ends of the list. */
    static int landing(List<String> missions, List<Integer> indices, int to) {
        return Math.max(0, Math.min(to, missions.size() - indices.size()));
    }

    static List<String> without(List<String> missions, List<Integer> indices) {
        return IntStream.range(0, missions.size())
                .filter(i -> !indices.contains(i))
                .mapToObj(missions::get)
                .toList();
    }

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
