package deckline.exporters.budget;

import deckline.content.asset.Problem;
import deckline.engine.deck.Cost;
import deckline.engine.form.Origin;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The most of each resource that any handler needed, and which handler that was. */
final class Peaks {
    record Peak(long amount, String where) {
        static final Peak NONE = new Peak(0, "");

        Peak or(long other, String there) {
            return other > amount ? new Peak(other, there) : this;
        }

        Peak or(Peak other) {
            return or(other.amount, other.where);
        }
    }

    record Timed(Cost cost, String where) {}

    /** The objects that are live when the cart has loaded, before any of its handlers runs. */
    int loaded;

    /** All of the arena, as it was sampled. */
    Peak objects = Peak.NONE;

    int working;

    /** The most by which the working room passed what was borrowed from the pager at the time. */
    int unborrowed;

    /** The working room that was in use as a track or a line was begun. */
    int workingBeneathNeed;

    /** The root stack where paged code was entered, whether or not it had to be loaded. */
    Peak calls = Peak.NONE;

    Peak stack = Peak.NONE;
    Peak blobBytes = Peak.NONE;
    final Map<Effort, List<Timed>> times = new EnumMap<>(Effort.class);

    /** The functions that ran, if that was asked for. */
    final Set<Origin> entered = new HashSet<>();

    /** What stopped the cart, if anything did. */
    @Nullable
    Problem fault;

    /** Whether that was a lack of arena or stack. */
    boolean ranOut;

    /** Takes in what a later visit found. */
    void add(Peaks later) {
        loaded = Math.max(loaded, later.loaded);
        working = Math.max(working, later.working);
        unborrowed = Math.max(unborrowed, later.unborrowed);
        workingBeneathNeed = Math.max(workingBeneathNeed, later.workingBeneathNeed);
        objects = objects.or(later.objects);
        calls = calls.or(later.calls);
        stack = stack.or(later.stack);
        blobBytes = blobBytes.or(later.blobBytes);
        later.times.forEach((effort, all) -> all.forEach(timed -> time(effort, timed.cost(), timed.where())));
        entered.addAll(later.entered);
        fault = later.fault;
        ranOut = later.ranOut;
    }

    void note(Cost cost, String where) {
        objects = objects.or(cost.objects(), where);
        stack = stack.or(cost.stack(), where);
        blobBytes = blobBytes.or(cost.blobBytes(), where);
    }

    void time(Effort effort, Cost cost, String where) {
        times.computeIfAbsent(effort, key -> new ArrayList<>()).add(new Timed(cost, where));
    }

    /** The slowest of the handlers of each kind that have to be on time. */
    List<Budget.Handler> handlers() {
        List<Budget.Handler> handlers = new ArrayList<>();
        times.forEach((effort, all) -> {
            all.sort(Comparator.comparingDouble(timed -> timed.cost().millis()));
            Timed timed = all.get((int) Math.ceil(effort.share() * all.size()) - 1);
            Cost cost = timed.cost();
            handlers.add(new Budget.Handler(
                    effort.label(),
                    cost.millis(),
                    effort.millis(),
                    cost.evals(),
                    timed.where(),
                    cost.time().why()));
        });
        return handlers;
    }
}
