package deckline.engine.cipher;

import deckline.engine.cipher.Block.Choice;
import deckline.engine.form.Form;
import deckline.engine.form.Form.Num;
import deckline.engine.form.Form.Seq;
import deckline.engine.form.Form.Str;
import deckline.engine.form.Form.Sym;
import deckline.engine.form.Keywords;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * Reads the specs' block form. Entries are known by their shape, since the specs print some without a section keyword.
 */
public final class BlockReader {
    private static final Set<String> SECTIONS = Set.of(
            "cipher-grammar",
            "quote",
            ":vocabulary",
            ":pools",
            ":productions",
            ":event-types",
            ":mode-biases",
            ":style-deltas");
    private static final List<String> DELTAS = List.of(":terseness", ":certainty", ":temporal-blur");
    private static final int MAX_NESTING = 8;

    private final Map<String, List<String>> pools = new LinkedHashMap<>();
    private final Map<String, List<Choice>> productions = new LinkedHashMap<>();
    private final Map<String, List<Affect>> eventTypes = new LinkedHashMap<>();
    private final Map<Beat, Map<Mode, Double>> biases = new LinkedHashMap<>();
    private final Map<Beat, Style> styles = new LinkedHashMap<>();
    private final BiConsumer<Seq, String> skipped;

    private BlockReader(BiConsumer<Seq, String> skipped) {
        this.skipped = skipped;
    }

    /** @param skipped told of each part that is left out: the list that it is or is in, and why */
    public static Block read(Seq block, BiConsumer<Seq, String> skipped) {
        BlockReader reader = new BlockReader(skipped);
        reader.entry(block, 0);
        return new Block(reader.pools, reader.productions, reader.eventTypes, reader.biases, reader.styles);
    }

    private void entry(Seq entry, int depth) {
        try {
            if (entry.tail() != null || depth > MAX_NESTING) {
                throw new CipherException("a dotted or deeply nested list is not part of a grammar");
            } else if (entry.size() == 0) {
                return;
            }
            if (!(entry.get(0) instanceof Sym head) || SECTIONS.contains(head.name())) {
                group(entry, depth);
            } else if (head.name().equals(":type") && entry.size() > 1 && entry.get(1) instanceof Sym type) {
                eventType(Keywords.bare(type.name()), entry);
            } else if (!head.name().startsWith(":") || head.name().length() == 1) {
                throw new CipherException(
                        "(" + head.name() + " ...) is not part of a grammar: names start with a colon");
            } else if (entry.size() > 1 && entry.get(1) instanceof Seq list && isDeltas(list)) {
                deltas(Terms.parse(Beat.class, head.name()), entry.from(1));
            } else {
                symbol(Keywords.bare(head.name()), entry);
            }
        } catch (CipherException refused) {
            skipped.accept(entry, String.valueOf(refused.getMessage()));
        }
    }

    private void group(Seq group, int depth) {
        for (Form form : group.items()) {
            if (form instanceof Seq entry) {
                entry(entry, depth + 1);
            } else if (!(form instanceof Sym word && SECTIONS.contains(word.name()))) {
                skipped.accept(group, describe(form) + " is outside any pool or production");
            }
        }
    }

    private static boolean isDeltas(Seq list) {
        return list.size() > 1 && list.get(0) instanceof Sym && list.get(1) instanceof Num;
    }

    private void symbol(String name, Seq entry) {
        boolean arrow = entry.size() > 1 && entry.get(1).equals(Form.sym("->"));
        List<Form> body = entry.from(arrow ? 2 : 1);
        boolean pool = body.isEmpty() ? !arrow : body.stream().noneMatch(Seq.class::isInstance);
        if (pool) {
            pools.computeIfAbsent(name, key -> new ArrayList<>());
        } else {
            productions.computeIfAbsent(name, key -> new ArrayList<>());
        }
        for (Form form : body) {
            try {
                if (pool) {
                    pools.computeIfAbsent(name, key -> new ArrayList<>()).add(word(form));
                } else {
                    productions.computeIfAbsent(name, key -> new ArrayList<>()).add(choice(form));
                }
            } catch (CipherException refused) {
                skipped.accept(form instanceof Seq list ? list : entry, "in :" + name + ", " + refused.getMessage());
            }
        }
    }

    private static String word(Form form) {
        if (form instanceof Str word) {
            return word.text();
        }
        throw new CipherException(describe(form) + " is not a word in double quotes");
    }

    private static Choice choice(Form form) {
        if (!(form instanceof Seq list && list.tail() == null && list.size() > 0)) {
            throw new CipherException(describe(form) + " is not an alternative such as (1 \"text\")");
        }
        double weight = number(list.get(0));
        List<Item> items = new ArrayList<>();
        for (Form item : list.from(1)) {
            if (item instanceof Str text) {
                items.add(new Item.Text(text.text()));
            } else if (item instanceof Seq ref && ref.size() == 1 && ref.get(0) instanceof Sym name) {
                items.add(new Item.Ref(Keywords.bare(name.name())));
            } else {
                throw new CipherException(describe(item) + " is neither \"text\" nor a reference such as (:subject)");
            }
        }
        return new Choice(weight, items);
    }

    private void eventType(String name, Seq entry) {
        List<Affect> affects = new ArrayList<>();
        List<Form> rest = entry.from(2);
        for (int at = 0; at < rest.size(); at += 2) {
            if (!rest.get(at).equals(Form.sym(":affect")) || at + 1 == rest.size()) {
                skipped.accept(entry, "event type :" + name + " takes only :affect, not " + describe(rest.get(at)));
                continue;
            }
            for (Form affect : rest.get(at + 1) instanceof Seq list ? list.items() : List.of(rest.get(at + 1))) {
                affects.add(Terms.parse(Affect.class, describe(affect)));
            }
        }
        if (eventTypes.put(name, affects) != null) {
            skipped.accept(entry, "event type :" + name + " is given twice; the earlier one is dropped");
        }
    }

    private void deltas(Beat beat, List<Form> lists) {
        List<Form> pairs = new ArrayList<>();
        lists.forEach(form -> pairs.addAll(form instanceof Seq list ? list.items() : List.of(form)));
        Map<Mode, Double> bias = new EnumMap<>(Mode.class);
        Map<String, Integer> style = new LinkedHashMap<>();
        for (int at = 0; at < pairs.size(); at += 2) {
            String key = describe(pairs.get(at));
            double value = number(at + 1 < pairs.size() ? pairs.get(at + 1) : pairs.get(at));
            if (!DELTAS.contains(key)) {
                bias.put(Terms.parse(Mode.class, key), value);
            } else if (value == (int) value) {
                style.put(key, (int) value);
            } else {
                throw new CipherException(key + " must be a whole number");
            }
        }
        if ((!bias.isEmpty() && biases.containsKey(beat)) || (!style.isEmpty() && styles.containsKey(beat))) {
            throw new CipherException("beat :" + Keywords.of(beat) + " is given twice");
        }
        if (!bias.isEmpty()) {
            biases.put(beat, bias);
        }
        if (!style.isEmpty()) {
            int[] deltas =
                    DELTAS.stream().mapToInt(key -> style.getOrDefault(key, 0)).toArray();
            styles.put(beat, new Style(deltas[0], deltas[1], deltas[2]));
        }
    }

    /** By way of its digits, so that the float 0.05 becomes the double 0.05. */
    private static double number(Form form) {
        if (form instanceof Num number && Float.isFinite(number.value())) {
            return Double.parseDouble(Float.toString(number.value()));
        }
        throw new CipherException("a number is needed where " + describe(form) + " stands");
    }

    private static String describe(Form form) {
        if (form instanceof Sym symbol) {
            return symbol.name();
        } else if (form instanceof Str text) {
            return '"' + text.text() + '"';
        }
        return form instanceof Num number ? "the number " + number.value() : "a list";
    }
}
