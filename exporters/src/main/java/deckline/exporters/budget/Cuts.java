package deckline.exporters.budget;

import deckline.content.json.Spelling;
import deckline.exporters.budget.Budget.Share;
import deckline.exporters.cart.Need;
import deckline.exporters.cart.Need.Stay;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;

/**
 * Says what a designer could cut from a cart, and by how much.
 *
 * @param trackSaving the most that shorter tracks can save, after which another moment is the fullest
 */
record Cuts(List<Need> needs, List<Share> parts, List<Share> missions, int trackSaving) {
    private static final int MOST_NAMED = 3;

    /** A sentence that gives each way of saving this much of one resource. */
    String toSave(Gauge gauge, long amount) {
        List<String> ways = switch (gauge.name()) {
            case "Arena" -> ofObjects((int) amount);
            case "Blobs", "File" -> ofBytes(amount);
            case "Root stack" -> List.of("nest fewer calls where it is deepest, which is " + gauge.where());
            default -> List.of("drop words or alternatives");
        };
        String opening = "To save " + number(amount) + " "
                + (amount == 1 ? gauge.unit().replaceFirst("s$", "") : gauge.unit()) + ", ";
        return opening
                + (ways.isEmpty()
                        ? "several things must go. It is held by " + holders(gauge)
                        : String.join("; or ", ways))
                + ".";
    }

    /** What is left, or else what to cut. */
    String advice(Gauge arena, Gauge blobs) {
        for (Gauge gauge : List.of(arena, blobs)) {
            if (gauge.left() < 0) {
                return toSave(gauge, -gauge.left());
            }
        }
        long each = missions.stream().mapToLong(Share::bytes).max().orElse(0);
        long objects = missions.stream().mapToLong(Share::objects).max().orElse(1);
        return "There is room for " + number(arena.left()) + " more objects and " + number(blobs.left()) + " more bytes"
                + (each == 0
                        ? ""
                        : ", which would hold " + number(Math.min(blobs.left() / each, arena.left() / objects))
                                + " more missions like the largest")
                + ".";
    }

    private List<String> ofObjects(int amount) {
        List<String> ways = new ArrayList<>();
        List<Need> passing = needs.stream()
                .filter(need -> need.stay() == Stay.PASSING || need.stay() == Stay.ALONE)
                .sorted(Comparator.comparingInt(Need::objects).reversed())
                .toList();
        int allowed = passing.isEmpty() ? 0 : passing.get(0).objects() - amount;
        if (allowed > 0 && amount <= trackSaving) {
            // Shortening the largest is no use if the next is nearly as large.
            List<Need> over =
                    passing.stream().filter(need -> need.objects() > allowed).toList();
            ways.add("shorten "
                    + over.stream()
                            .limit(MOST_NAMED)
                            .map(need -> by(need, need.objects() - allowed))
                            .collect(Collectors.joining(", and "))
                    + (over.size() > MOST_NAMED
                            ? ", and " + (over.size() - MOST_NAMED) + " more, each to " + number(allowed) + " objects"
                            : ""));
        }
        needs.stream()
                .filter(need -> need.stay() == Stay.KEPT && need.objects() > amount)
                .forEach(need -> ways.add("shorten " + by(need, amount)));
        fewerMissions(amount, Share::objects).ifPresent(ways::add);
        return ways;
    }

    private List<String> ofBytes(long amount) {
        List<String> ways =
                new ArrayList<>(fewerMissions(amount, Share::bytes).stream().toList());
        parts.stream()
                .filter(part -> part.bytes() > amount
                        && !List.of("code", "missions", "margin").contains(part.name()))
                .forEach(part -> ways.add(
                        "cut " + (100 * amount + part.bytes() - 1) / part.bytes() + "% of the " + part.name()));
        return ways;
    }

    /** The last missions that together take this much, if that leaves any. */
    private Optional<String> fewerMissions(long amount, ToLongFunction<Share> size) {
        long saved = 0;
        for (int first = missions.size() - 1; first > 0; first--) {
            saved += size.applyAsLong(missions.get(first));
            if (saved >= amount) {
                return Optional.of(
                        "move the last " + Spelling.count(missions.size() - first, "mission") + " to another cart");
            }
        }
        return Optional.empty();
    }

    private static String by(Need need, int objects) {
        long units = ((long) need.units() * objects + need.objects() - 1) / need.objects();
        return need.what() + " by " + number(objects) + " objects"
                + (units == 0
                        ? ""
                        : " (about " + number(units) + " of its " + number(need.units()) + " " + need.unit() + ")");
    }

    private String holders(Gauge gauge) {
        ToLongFunction<Share> size = gauge.unit().equals("objects") ? Share::objects : Share::bytes;
        return parts.stream()
                .sorted(Comparator.comparingLong(size).reversed())
                .limit(MOST_NAMED)
                .map(part -> part.name() + " (" + number(size.applyAsLong(part)) + ")")
                .collect(Collectors.joining(", "));
    }

    private static String number(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }
}
