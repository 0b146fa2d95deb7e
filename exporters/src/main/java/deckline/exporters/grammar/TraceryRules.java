package deckline.exporters.grammar;

import deckline.content.json.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A Tracery grammar's rules, with their modifiers worked in. The deck has none, so {@code #x.s#} is a symbol of its own,
 * whose rules are those of {@code x} in the plural.
 */
final class TraceryRules {
    private static final int MOST_INLINED = 6;

    sealed interface Part {}

    record Words(String text) implements Part {}

    record Tag(String key, List<Modifier> modifiers) implements Part {
        Tag with(Modifier modifier) {
            // A change of case does nothing a second time.
            boolean again = modifiers.lastIndexOf(modifier) == Math.max(0, modifiers.size() - 1)
                    && modifier.apply("").isEmpty();
            return again
                    ? this
                    : new Tag(
                            key,
                            Stream.concat(modifiers.stream(), Stream.of(modifier))
                                    .toList());
        }

        Tag withoutLast() {
            return new Tag(key, modifiers.subList(0, modifiers.size() - 1));
        }
    }

    record Rule(double weight, List<Part> parts) {}

    private final Map<Tag, List<Rule>> known = new HashMap<>();
    private final Map<Tag, Tag> simplest = new HashMap<>();
    private final Set<String> mayBeEmpty = new HashSet<>();
    private final Notes notes;
    private int room = Reading.MAX_CHARACTERS;

    TraceryRules(Map<String, List<Rule>> written, Notes notes) {
        this.notes = notes;
        written.forEach((key, rules) -> known.put(new Tag(key, List.of()), rules));
        for (int level = 0; level < MOST_INLINED; level++) {
            written.forEach((key, rules) -> {
                if (rules.stream().anyMatch(rule -> rule.parts().stream().allMatch(this::mayBeEmpty))) {
                    mayBeEmpty.add(key);
                }
            });
        }
    }

    private boolean mayBeEmpty(Part part) {
        return part instanceof Tag tag
                && mayBeEmpty.contains(tag.key())
                && tag.modifiers().stream()
                        .allMatch(modifier -> modifier.apply("").isEmpty());
    }

    /** The tag without the last modifiers that change nothing, as on names that have their capitals. */
    Tag simplest(Tag tag) {
        Tag simple = simplest.get(tag);
        if (simple == null) {
            simple = !tag.modifiers().isEmpty() && of(tag).equals(of(tag.withoutLast()))
                    ? simplest(tag.withoutLast())
                    : tag;
            simplest.put(tag, simple);
        }
        return simple;
    }

    /** Empty for a symbol that is undefined. */
    List<Rule> of(Tag tag) {
        List<Rule> rules = known.get(tag);
        if (rules == null && !tag.modifiers().isEmpty()) {
            if (tag.modifiers().size() > 2 * MOST_INLINED) {
                throw notes.refusal(
                        1, Spelling.quote(tag.key()) + " is modified over and over; take a modifier off it");
            }
            Modifier modifier = tag.modifiers().get(tag.modifiers().size() - 1);
            List<Rule> plain = of(tag.withoutLast());
            rules = new ArrayList<>();
            // A rule that starts with its own symbol finds the plain rules, and so does not recurse for ever.
            known.put(tag, plain);
            for (Rule rule : plain) {
                modify(rule, modifier, 0, rules);
            }
            known.put(tag, rules);
        }
        return rules == null ? List.of() : rules;
    }

    private void modify(Rule rule, Modifier modifier, int inlined, List<Rule> into) {
        List<Part> parts = new ArrayList<>(rule.parts().isEmpty() ? List.of(new Words("")) : rule.parts());
        room -= parts.size();
        if (room < 0) {
            throw notes.refusal(1, "with its modifiers expanded it is far more than the 8 KB that a grammar holds");
        }
        int edge = modifier.changesEnd() ? parts.size() - 1 : 0;
        if (parts.size() > 1 && inlined < MOST_INLINED && parts.get(edge) instanceof Tag tag && mayBeEmpty(tag)) {
            // Which part is at the edge depends on the choice, so each choice becomes a rule.
            List<Rule> choices = of(tag);
            double total = choices.stream().mapToDouble(Rule::weight).sum();
            for (Rule choice : choices) {
                List<Part> chosen = new ArrayList<>(parts);
                chosen.remove(edge);
                chosen.addAll(edge, choice.parts());
                modify(new Rule(rule.weight() * choice.weight() / total, chosen), modifier, inlined + 1, into);
            }
            return;
        }
        for (int at = 0; at < parts.size(); at++) {
            if (at == edge || !(modifier.changesEnd() || modifier.changesStart())) {
                parts.set(at, modified(parts.get(at), at == 0 ? modifier : after(parts.get(at - 1), modifier)));
            }
        }
        parts.remove(new Words(""));
        into.add(new Rule(rule.weight(), parts));
    }

    private static Modifier after(Part before, Modifier modifier) {
        if (modifier != Modifier.CAPITALIZE_ALL && modifier != Modifier.CAPITALIZE_REST) {
            return modifier;
        }
        boolean startsWord = before instanceof Words words && words.text().matches("(?s).*[^\\p{L}\\p{N}']");
        return startsWord ? Modifier.CAPITALIZE_ALL : Modifier.CAPITALIZE_REST;
    }

    private static Part modified(Part part, Modifier modifier) {
        return part instanceof Tag tag ? tag.with(modifier) : new Words(modifier.apply(((Words) part).text()));
    }
}
