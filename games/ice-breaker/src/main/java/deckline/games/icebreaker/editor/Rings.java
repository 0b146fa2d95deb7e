package deckline.games.icebreaker.editor;

import deckline.editors.kit.editor.Indices;
import deckline.games.icebreaker.chain.Zone;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Rearranges a system's zones. A watch follows the zone that it points at, and comes home if that zone goes. */
final class Rings {
    private Rings() {}

    static List<Zone> moved(List<Zone> ring, int from, int to) {
        List<Integer> order = indices(ring);
        order.add(to, order.remove(from));
        return arranged(ring, order);
    }

    static List<Zone> without(List<Zone> ring, List<Integer> removed) {
        List<Integer> order = indices(ring);
        order.removeAll(removed);
        return arranged(ring, order);
    }

    /** The newcomers' watches count the zones of the ring as it was. */
    static List<Zone> inserted(List<Zone> ring, int at, List<Zone> newcomers) {
        List<Zone> all = new ArrayList<>(ring);
        newcomers.forEach(zone -> all.add(watched(zone, 0) < ring.size() ? zone : zone.withWatch(null)));
        List<Integer> order = indices(ring);
        order.addAll(at, indices(all).subList(ring.size(), all.size()));
        return arranged(all, order);
    }

    /** The zone that the unit stationed at an index watches. */
    static int watched(Zone zone, int index) {
        return Objects.requireNonNullElse(zone.watch(), index);
    }

    /** A unit that watches its own zone has no watch in the file. */
    static Zone watching(Zone zone, int index, int target) {
        return zone.withWatch(target == index ? null : target);
    }

    private static List<Integer> indices(List<Zone> ring) {
        return new ArrayList<>(Indices.range(0, ring.size()));
    }

    private static List<Zone> arranged(List<Zone> ring, List<Integer> order) {
        List<Zone> zones = new ArrayList<>();
        for (int old : order) {
            Zone zone = ring.get(old);
            int target = order.indexOf(zone.watch());
            zones.add(zone.watch() == null ? zone : watching(zone, zones.size(), target < 0 ? zones.size() : target));
        }
        return zones;
    }
}
