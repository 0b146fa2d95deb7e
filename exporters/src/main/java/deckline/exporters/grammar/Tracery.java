package deckline.exporters.grammar;

import com.fasterxml.jackson.databind.JsonNode;
import deckline.content.grammar.Alternative;
import deckline.content.grammar.Grammar;
import deckline.content.grammar.Symbols;
import deckline.content.json.JsonMistake;
import deckline.content.json.JsonText;
import deckline.content.json.Pointers;
import deckline.content.json.Spelling;
import deckline.engine.cipher.Item;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a Tracery grammar. Its modifiers and actions have no counterpart on the deck, and are noted. */
public final class Tracery {
    private static final String ORIGIN = "origin";
    private static final Pattern PUSH = Pattern.compile("\\[([^:\\[\\]#]++):([^\\[\\]]*+)]");

    private final String tag;
    private final Notes notes;
    private final Function<String, Integer> lines;
    private final Map<String, String> names = new HashMap<>();
    private final Set<String> taken = new HashSet<>();
    private final Map<String, List<String>> pools = new LinkedHashMap<>();
    private final Map<String, List<Alternative>> productions = new LinkedHashMap<>();
    private final Map<String, String> pushed = new LinkedHashMap<>();
    private int line;

    private Tracery(String tag, Notes notes, Function<String, Integer> lines) {
        this.tag = tag;
        this.notes = notes;
        this.lines = lines;
    }

    /** @param name the grammar's name, from which its own symbols take their tag */
    public static Reading read(String source, String name, String text) {
        Notes notes = new Notes(source);
        String plain = Reading.plain(source, text);
        JsonNode root;
        try {
            root = JsonText.parse(plain);
        } catch (JsonMistake mistake) {
            throw notes.refusal(mistake.line(), String.valueOf(mistake.getMessage()));
        }
        Tracery tracery = new Tracery(name, notes, JsonText.lines(plain));
        root.properties().forEach(rule -> tracery.symbol(rule.getKey(), rule.getValue()));
        if (tracery.pools.isEmpty() && tracery.productions.isEmpty()) {
            throw notes.refusal(1, "it is not a Tracery grammar, such as {\"origin\": [\"#subject#.\"]}");
        }
        tracery.standIns(root);
        tracery.modes(root.has(ORIGIN) ? ORIGIN : root.fieldNames().next());
        return new Reading(Grammar.of(name, tracery.pools, tracery.productions), notes.list());
    }

    private void symbol(String key, JsonNode rules) {
        List<List<Item>> alternatives = new ArrayList<>();
        for (int index = 0; index < (rules.isArray() ? rules.size() : 1); index++) {
            JsonNode rule = rules.isArray() ? rules.get(index) : rules;
            line = lines.apply(Pointers.of(key, index));
            if (rule.isTextual()) {
                alternatives.add(items(rule.asText()));
            } else {
                notes.add(line, "left out: a rule of " + Spelling.quote(key) + " that is not text");
            }
        }
        if (!alternatives.isEmpty() || rules.isArray()) {
            define(name(key), alternatives);
        }
    }

    /** Tracery has no weights, so its writers repeat a rule. */
    private void define(String name, List<List<Item>> alternatives) {
        Map<List<Item>, Integer> counts = new LinkedHashMap<>();
        alternatives.forEach(items -> counts.merge(items, 1, Integer::sum));
        List<String> words = new ArrayList<>();
        for (List<Item> items : counts.keySet()) {
            if (items.size() == 1 && items.get(0) instanceof Item.Text word) {
                words.add(word.text());
            }
        }
        if (words.size() == alternatives.size() && !Symbols.MODES.contains(name)) {
            pools.put(name, words);
        } else {
            List<Alternative> weighted = new ArrayList<>();
            counts.forEach((items, count) -> weighted.add(Alternative.of(count, items)));
            productions.put(name, weighted);
        }
    }

    private List<Item> items(String rule) {
        List<Item> items = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        int tagStart = -1;
        for (int at = 0; at < rule.length(); at++) {
            char c = rule.charAt(at);
            if (c == '\\' && at + 1 < rule.length()) {
                text.append(rule.charAt(++at));
            } else if (c == '[') {
                at = action(rule, at);
            } else if (c != '#') {
                text.append(c);
            } else if (tagStart < 0) {
                tagStart = text.length();
            } else {
                reference(text, tagStart, items);
                tagStart = -1;
            }
        }
        if (tagStart >= 0) {
            notes.add(line, "kept as text: a # with no partner in " + Spelling.quote(rule));
            text.insert(tagStart, '#');
        }
        if (!text.isEmpty()) {
            items.add(new Item.Text(text.toString()));
        }
        return items;
    }

    /** Moves the text before a tag, and then the tag's reference, into the items. */
    private void reference(StringBuilder text, int tagStart, List<Item> items) {
        String[] parts = text.substring(tagStart).split("\\.", 2);
        text.setLength(tagStart);
        if (parts.length > 1) {
            notes.add(
                    line,
                    "left out: the modifier " + Spelling.quote("." + parts[1]) + " of " + Spelling.quote(parts[0]));
        }
        if (!parts[0].isEmpty()) {
            if (!text.isEmpty()) {
                items.add(new Item.Text(text.toString()));
            }
            text.setLength(0);
            items.add(new Item.Ref(name(parts[0])));
        }
    }

    /** Notes the action that opens here, and returns the index of its last character. */
    private int action(String rule, int start) {
        int end = start;
        for (int depth = 1; depth > 0 && end < rule.length() - 1; ) {
            char c = rule.charAt(++end);
            depth += c == '[' ? 1 : c == ']' ? -1 : 0;
        }
        String action = rule.substring(start, end + 1);
        notes.add(line, "left out: the action " + Spelling.quote(action) + ", as the deck saves no choices");
        Matcher push = PUSH.matcher(action);
        if (push.matches() && !push.group(2).equals("POP")) {
            pushed.putIfAbsent(push.group(1), push.group(2));
        }
        return end;
    }

    /** A symbol that only an action defines is given that action's rules, and is drawn afresh at each use. */
    private void standIns(JsonNode root) {
        line = 1;
        new LinkedHashMap<>(pushed).forEach((key, rules) -> {
            if (!root.has(key)) {
                define(
                        name(key),
                        Pattern.compile(",")
                                .splitAsStream(rules)
                                .map(this::items)
                                .toList());
                notes.add(line, Spelling.quote(key) + " was set by an action, and is now chosen afresh at each use");
            }
        });
    }

    private void modes(String start) {
        if (Symbols.MODES.stream().noneMatch(productions::containsKey)) {
            List<Alternative> origin = List.of(Alternative.of(1, List.of(new Item.Ref(name(start)))));
            Symbols.MODES.forEach(mode -> productions.put(mode, origin));
        }
    }

    private String name(String key) {
        return names.computeIfAbsent(key, fresh -> {
            String name = Symbols.scoped(tag, fresh);
            // Numbered by count, since many keys in another script can come to one name.
            name = Symbols.free(taken, taken.contains(name) ? name + "-" + taken.size() : name);
            taken.add(name);
            return name;
        });
    }
}
