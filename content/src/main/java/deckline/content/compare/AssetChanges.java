package deckline.content.compare;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import deckline.content.asset.Asset;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Titled;
import deckline.content.game.GameFile;
import deckline.content.game.Level;
import deckline.content.json.Json;
import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.content.json.Spelling;
import deckline.content.picture.Picture;
import deckline.content.replay.Replay;
import deckline.content.search.Excerpts;
import deckline.content.search.Places;
import deckline.content.search.Search;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares two versions of one asset, of any kind, by walking its records. */
final class AssetChanges {
    private static final int MOST_LISTED = 12;

    private static final int SAMPLE = 3;

    private final AssetRef ref;
    private final Asset before;
    private final Asset after;
    private final List<Change> changes = new ArrayList<>();

    /** A place that both versions have. Lists may have moved it. */
    private record At(String then, String now) {
        At step(Object key) {
            return step(key, key);
        }

        At step(Object thenKey, Object nowKey) {
            return new At(then + Pointers.of(thenKey), now + Pointers.of(nowKey));
        }
    }

    AssetChanges(AssetRef ref, Asset before, Asset after) {
        this.ref = ref;
        this.before = before;
        this.after = after;
    }

    List<Change> list() {
        if (before instanceof GameFile then && after instanceof GameFile now) {
            lines(
                    GameFile.plain(then.text()).lines().toList(),
                    GameFile.plain(now.text()).lines().toList());
        } else {
            compare(new At("", ""), before, after);
        }
        return changes.stream()
                .collect(Collectors.groupingBy(this::part, LinkedHashMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .flatMap(part -> shortened(part.getKey(), part.getValue()))
                .toList();
    }

    /** The item of one of the asset's own lists or maps in which a change lies, such as a system or a state. */
    private String part(Change change) {
        List<String> steps = Pointers.steps(change.pointer());
        return Pointers.of(steps.subList(0, Math.min(2, steps.size())).toArray());
    }

    /** A tune that is transposed has changed in every note, which nobody wants to read. */
    private Stream<Change> shortened(String part, List<Change> all) {
        return all.size() <= MOST_LISTED
                ? all.stream()
                : Stream.concat(
                        all.stream().limit(SAMPLE),
                        Stream.of(new Change(
                                ref,
                                part,
                                Places.within(after, part) + ": " + (all.size() - SAMPLE) + " more changes")));
    }

    /** Things are called what they were, so that a line reads from the past to the present. */
    private void say(At at, String what) {
        String place = Places.within(before, at.then());
        changes.add(new Change(ref, at.now(), place.isEmpty() ? what : place + ": " + what));
    }

    private void compare(At at, @Nullable Object then, @Nullable Object now) {
        if (Objects.equals(then, now) || (before instanceof Replay && at.now().equals("/trail"))) {
            return;
        } else if (then instanceof List<?> old && now instanceof List<?> items) {
            lists(at, old, items);
        } else if (then instanceof Map<?, ?> old && now instanceof Map<?, ?> entries) {
            Stream.concat(old.keySet().stream(), entries.keySet().stream())
                    .distinct()
                    .forEach(key -> compare(at.step(key), old.get(key), entries.get(key)));
        } else if (then != null && now != null && then.getClass() == now.getClass() && Places.hasParts(then)) {
            Records.fields(then.getClass())
                    .forEach(field -> compare(at.step(field.key()), field.get(then), field.get(now)));
        } else if (then instanceof String old && now instanceof String text) {
            Excerpts.Difference difference = Excerpts.between(old, text);
            say(at, show(difference.before()) + " → " + show(difference.after()));
        } else {
            say(
                    at,
                    then == null
                            ? "set to " + show(now)
                            : now == null
                                    ? "no longer set (it was " + show(then) + ")"
                                    : show(then) + " → " + show(now));
        }
    }

    private void lists(At at, List<?> then, List<?> now) {
        if (before instanceof Picture || (before instanceof Level && at.now().equals("/grid"))) {
            cells(
                    at,
                    then.stream().map(Object::toString).toList(),
                    now.stream().map(Object::toString).toList());
        } else if (then.size() == now.size() && lacking(then, now).isEmpty()) {
            say(at, "put in another order");
        } else if (Stream.concat(then.stream(), now.stream()).noneMatch(Places::hasParts)) {
            words(at, lacking(then, now), lacking(now, then));
        } else {
            items(at, new ArrayList<>(then), new ArrayList<>(now));
        }
    }

    /** What the first list has more of than the second. */
    private static List<Object> lacking(List<?> first, List<?> second) {
        Map<Object, Integer> spare = new HashMap<>();
        second.forEach(item -> spare.merge(item, 1, Integer::sum));
        return first.stream()
                .filter(item -> spare.merge(item, -1, Integer::sum) < 0)
                .collect(Collectors.toList());
    }

    private void words(At at, List<Object> removed, List<Object> added) {
        if (removed.size() == 1 && added.size() == 1) {
            compare(at, removed.get(0), added.get(0));
        } else {
            say(
                    at,
                    Stream.of(
                                    added.isEmpty() ? "" : "added " + show(added),
                                    removed.isEmpty() ? "" : "removed " + show(removed))
                            .filter(part -> !part.isEmpty())
                            .collect(Collectors.joining("; ")));
        }
    }

    private void items(At at, List<Object> then, List<Object> now) {
        List<AbstractDelta<Object>> deltas = DiffUtils.diff(then, now).getDeltas();
        int edits = deltas.stream()
                .mapToInt(delta ->
                        Math.max(delta.getSource().size(), delta.getTarget().size()))
                .sum();
        // Among many alike, as zones are, one changed item can pass for one removed and another added.
        if (then.size() == now.size()
                && IntStream.range(0, now.size())
                                .filter(i -> !then.get(i).equals(now.get(i)))
                                .count()
                        <= edits) {
            IntStream.range(0, now.size()).forEach(i -> compare(at.step(i), then.get(i), now.get(i)));
            return;
        }
        for (AbstractDelta<Object> delta : deltas) {
            int old = delta.getSource().getPosition();
            int item = delta.getTarget().getPosition();
            int oldEnd = old + delta.getSource().size();
            int end = item + delta.getTarget().size();
            while (old < oldEnd || item < end) {
                int surplus = (end - item) - (oldEnd - old);
                if (surplus > 0
                        && (old == oldEnd
                                || likeness(then.get(old), now.get(item + 1))
                                        > likeness(then.get(old), now.get(item)))) {
                    say(new At(at.then(), at.step(item).now()), "added " + item(at, now.get(item), item++));
                } else if (surplus < 0
                        && (item == end
                                || likeness(then.get(old + 1), now.get(item))
                                        > likeness(then.get(old), now.get(item)))) {
                    say(at, "removed " + item(at, then.get(old), old++));
                } else {
                    compare(at.step(old, item), then.get(old++), now.get(item++));
                }
            }
        }
    }

    private static long likeness(Object then, Object now) {
        return then instanceof Record && then.getClass() == now.getClass()
                ? Records.fields(then.getClass()).stream()
                        .filter(field -> Objects.equals(field.get(then), field.get(now)))
                        .count()
                : 0;
    }

    /** One that has only its number to go by also says what it holds. */
    private static String item(At at, Object item, int index) {
        List<String> steps = Pointers.steps(at.now());
        String title = Places.item(Places.label(steps.get(steps.size() - 1)), item, index);
        return item instanceof Titled || !title.endsWith(" " + (index + 1)) ? title : show(item);
    }

    private void cells(At at, List<String> then, List<String> now) {
        List<String> cells = new ArrayList<>();
        for (int y = 0; y < Math.max(then.size(), now.size()); y++) {
            String old = y < then.size() ? then.get(y) : "";
            String row = y < now.size() ? now.get(y) : "";
            for (int x = 0; x < Math.max(old.length(), row.length()); x++) {
                char was = x < old.length() ? old.charAt(x) : ' ';
                char is = x < row.length() ? row.charAt(x) : ' ';
                if (was != is) {
                    cells.add("column " + (x + 1) + ", row " + (y + 1) + ": “" + was + "” → “" + is + "”");
                }
            }
        }
        if (before instanceof Level old
                && after instanceof Level level
                && (old.width() != level.width() || old.height() != level.height())) {
            say(at, old.width() + " by " + old.height() + " → " + level.width() + " by " + level.height());
        } else if (before instanceof Level && cells.size() <= MOST_LISTED) {
            cells.forEach(cell -> say(at, cell));
        } else {
            say(at, Spelling.count(cells.size(), "cell") + " changed");
        }
    }

    private void lines(List<String> then, List<String> now) {
        for (AbstractDelta<String> delta : DiffUtils.diff(then, now).getDeltas()) {
            List<String> removed = delta.getSource().getLines();
            List<String> added = delta.getTarget().getLines();
            String line = GameFile.pointer(delta.getTarget().getPosition() + 1);
            At at = new At(line, line);
            if (removed.size() == 1
                    && added.size() == 1
                    && !removed.get(0).strip().equals(added.get(0).strip())) {
                compare(at, removed.get(0).strip(), added.get(0).strip());
            } else {
                say(
                        at,
                        (added.isEmpty()
                                        ? "removed " + Spelling.count(removed.size(), "line")
                                        : removed.isEmpty()
                                                ? "added " + Spelling.count(added.size(), "line")
                                                : Spelling.count(removed.size(), "line") + " became " + added.size())
                                + ", from "
                                + show((added.isEmpty() ? removed : added)
                                        .get(0)
                                        .strip()));
            }
        }
    }

    private static String show(@Nullable Object value) {
        if (value instanceof String text) {
            return "“" + Excerpts.around(text, "") + "”";
        } else if (value instanceof List<?> items) {
            return items.stream().limit(MOST_LISTED).map(AssetChanges::show).collect(Collectors.joining(", "))
                    + (items.size() > MOST_LISTED ? " and " + (items.size() - MOST_LISTED) + " more" : "");
        } else if (value != null && Places.hasParts(value)) {
            return Excerpts.around(
                    Json.line(value).replaceAll("\"(\\w+)\":", "$1").replaceAll("^\\{ | }$", ""), "");
        }
        return value == null ? "" : Search.text(value);
    }
}
