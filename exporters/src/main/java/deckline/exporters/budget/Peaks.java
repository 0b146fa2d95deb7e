package deckline.exporters.budget;

import deckline.engine.deck.Cost;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;

/** The most of each resource that any handler needed, and which handler that was. */
final class Peaks {
    record Peak(long amount, String where) {
        static final Peak NONE = new Peak(0, "");

        Peak or(long other, String there) {
            return other > amount ? new Peak(other, there) : this;
        }
    }

    Peak objects = Peak.NONE;
    Peak stack = Peak.NONE;
    Peak blobBytes = Peak.NONE;
    final Map<Effort, Peak> evals = new EnumMap<>(Effort.class);

    final Map<Effort, Cost> dearest = new EnumMap<>(Effort.class);

    /** By mission number. */
    final Map<Integer, Integer> missionObjects = new HashMap<>();

    void note(Effort effort, Cost cost, int mission, String where) {
        objects = objects.or(cost.objects(), where);
        stack = stack.or(cost.stack(), where);
        blobBytes = blobBytes.or(cost.blobBytes(), where);
        evals.put(effort, evals.getOrDefault(effort, Peak.NONE).or(cost.evals(), where));
        dearest.merge(effort, cost, Cost::max);
        missionObjects.merge(mission, cost.objects(), Math::max);
    }
}
