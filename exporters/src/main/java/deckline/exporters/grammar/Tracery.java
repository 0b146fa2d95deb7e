package deckline.exporters.grammar;

import com.fasterxml.jackson.databind.JsonNode;
import deckline.content.grammar.Alternative;
import deckline.content.grammar.Symbols;
import deckline.content.json.Pointers;
import deckline.content.json.Spelling;
import deckline.engine.cipher.Item;
import deckline.exporters.grammar.TraceryRules.Part;
import deckline.exporters.grammar.TraceryRules.Rule;
import deckline.exporters.grammar.TraceryRules.Tag;
import deckline.exporters.grammar.TraceryRules.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes pools and productions of a Tracery grammar. */
final class Tracery {
    private static final String ORIGIN = "origin";
    private static final Pattern TAG = Pattern.compile("(?<=[#\\]])[^#.\\[\\]]++(?=[.#])");
    /** Following each symbol that might be the start takes a walk over the grammar. */
    private static final int MOST_STARTS = 100;

    private final Pools pools;
    private final Notes notes;
    private final Function<String, Integer> lines;
    private final Map<String, List<Rule>> written = new LinkedHashMap<>();

    private Tracery(Pools pools, Notes notes, Function<String, Integer> lines) {
        this.pools = pools;
        this.notes = notes;
        this.lines = lines;
    }

    /** Whether it has an origin, or a rule that names another. */
    static boolean isGrammar(JsonNode root) {
        return rules(root.path(ORIGIN)).stream().anyMatch(JsonNode::isTextual)
                || root.valueStream()
                        .flatMap(rules -> rules(rules).stream())
                        .flatMap(rule -> TAG.matcher(rule.asText()).results())
                        .anyMatch(tag -> root.has(tag.group()));
    }

    private static List<JsonNode> rules(JsonNode symbol) {
        return symbol.isArray() ? symbol.valueStream().toList() : List.of(symbol);
    }

    /** @param lines gives the line of a JSON pointer */
    static Reading read(String name, JsonNode root, Notes notes, Function<String, Integer> lines) {
        Tracery tracery = new Tracery(new Pools(name), notes, lines);
        tracery.parse(root);
        Optional<String> start = tracery.start();
        tracery.define(start);
        return tracery.pools.saying(
                start.map(key -> tracery.name(new Tag(key, List.of()))).stream().toList(), notes);
    }

    private void parse(JsonNode root) {
        TraceryParser parser = new TraceryParser(notes);
        root.forEachEntry((key, symbol) -> {
            List<JsonNode> rules = rules(symbol);
            for (int index = 0; index < rules.size(); index++) {
                int line = lines.apply(Pointers.of(key, index));
                if (rules.get(index).isTextual() || rules.get(index).isNumber()) {
                    written.computeIfAbsent(key, fresh -> new ArrayList<>())
                            .add(parser.rule(rules.get(index).asText(), line));
                } else {
                    notes.add(line, "left out: a rule of " + Spelling.quote(key) + " that is not text");
                }
            }
        });
        parser.pushed().forEach((key, rules) -> {
            if (written.putIfAbsent(key, rules) == null) {
                notes.add(1, Spelling.quote(key) + " was set by an action, and is now chosen afresh at each use");
            }
        });
    }

    /** The origin; or else, of the symbols that nothing uses, the one that reaches most. None if it defines modes. */
    private Optional<String> start() {
        Optional<String> origin = Spelling.match(ORIGIN, written.keySet());
        if (written.keySet().stream().anyMatch(key -> Symbols.MODES.contains(Symbols.scoped("", key)))) {
            return Optional.empty();
        } else if (origin.isPresent()) {
            return origin;
        }
        List<String> unused = new ArrayList<>(written.keySet());
        unused.removeAll(written.keySet().stream()
                .flatMap(key -> usedBy(key).filter(used -> !used.equals(key)))
                .collect(Collectors.toSet()));
        String start = (unused.isEmpty() ? written.keySet() : unused)
                .stream()
                        .filter(key -> usedBy(key).findAny().isPresent())
                        .limit(MOST_STARTS)
                        .max(Comparator.comparingInt(this::reach))
                        .orElse(written.keySet().iterator().next());
        notes.add(
                lines.apply(Pointers.of(start)),
                "there is no \"origin\", so every mode starts from " + Spelling.quote(start)
                        + (unused.contains(start)
                                ? ", which nothing else uses"
                                : ", which reaches most of the grammar"));
        return Optional.of(start);
    }

    private Stream<String> usedBy(String key) {
        return tags(written.getOrDefault(key, List.of())).map(Tag::key);
    }

    private static Stream<Tag> tags(List<Rule> rules) {
        return rules.stream()
                .flatMap(rule -> rule.parts().stream())
                .filter(Tag.class::isInstance)
                .map(Tag.class::cast);
    }

    private int reach(String start) {
        return closure(List.of(start), this::usedBy).size();
    }

    private static <T> Set<T> closure(List<T> starts, Function<T, Stream<T>> next) {
        Set<T> reached = new LinkedHashSet<>(starts);
        Deque<T> waiting = new ArrayDeque<>(starts);
        while (!waiting.isEmpty()) {
            next.apply(waiting.remove()).filter(reached::add).forEach(waiting::add);
        }
        return reached;
    }

    /** A symbol that is only ever used with a modifier is needed only in that form. */
    private void define(Optional<String> start) {
        TraceryRules rules = new TraceryRules(written, notes);
        Function<Tag, Stream<Tag>> uses = tag -> tags(rules.of(tag)).map(rules::simplest);
        List<Tag> plain =
                written.keySet().stream().map(key -> new Tag(key, List.of())).toList();
        plain.forEach(this::name);
        Set<String> spoken = closure(start.stream().toList(), this::usedBy);
        Set<Tag> needed = closure(
                plain.stream()
                        .filter(tag -> !spoken.contains(tag.key()) || start.equals(Optional.of(tag.key())))
                        .toList(),
                uses);
        for (Tag tag : Stream.concat(plain.stream(), needed.stream())
                .distinct()
                .filter(needed::contains)
                .toList()) {
            Map<List<Item>, Double> weights = new LinkedHashMap<>();
            rules.of(tag)
                    .forEach(rule -> weights.merge(
                            rule.parts().stream().map(part -> item(part, rules)).toList(), rule.weight(), Double::sum));
            define(name(tag), weights);
        }
    }

    /** Tracery has no weights, so its writers repeat a rule. */
    private void define(String name, Map<List<Item>, Double> weights) {
        boolean pool = !Symbols.MODES.contains(name)
                && weights.values().stream().allMatch(weight -> weight == 1)
                && weights.keySet().stream().allMatch(items -> items.size() == 1 && items.get(0) instanceof Item.Text);
        weights.forEach((items, weight) -> {
            if (pool) {
                pools.add(name, ((Item.Text) items.get(0)).text());
            } else {
                pools.add(name, Alternative.of(Math.max(1, Math.rint(weight * 1e4)) / 1e4, items));
            }
        });
    }

    private Item item(Part part, TraceryRules rules) {
        return part instanceof Tag tag ? new Item.Ref(name(rules.simplest(tag))) : new Item.Text(((Words) part).text());
    }

    private String name(Tag tag) {
        return pools.name(
                tag,
                tag.key()
                        + tag.modifiers().stream()
                                .map(modifier -> " " + modifier)
                                .collect(Collectors.joining()));
    }
}
