package deckline.editors.grammar;

import deckline.content.grammar.Alternative;
import deckline.content.grammar.Grammar;
import deckline.content.grammar.Moment;
import deckline.content.grammar.Symbols;
import deckline.content.json.Records;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A pool, a production or a moment on the clipboard. Exactly one of the three parts is there. */
record Clipping(
        String name,
        @Nullable Pool pool,
        @Nullable Production production,
        @Nullable Moment moment) {
    record Pool(List<String> words) {}

    record Production(List<Alternative> alternatives) {}

    /** What a paste made. */
    record Pasted(Grammar grammar, List<Entry> entries) {}

    Clipping {
        if (Stream.of(pool, production, moment).filter(Objects::nonNull).count() != 1) {
            throw new IllegalArgumentException("it is not a pool, a production or a moment");
        }
    }

    static Clipping of(Grammar grammar, Entry entry) {
        String name = entry.name();
        return switch (entry.section()) {
            case POOLS -> new Clipping(name, new Pool(grammar.pools().getOrDefault(name, List.of())), null, null);
            case PRODUCTIONS ->
                new Clipping(name, null, new Production(grammar.productions().getOrDefault(name, List.of())), null);
            default -> new Clipping(name, null, null, grammar.moments().get(name));
        };
    }

    /** Nothing is overwritten: a name in use gets a number, and the pasted productions' references follow it. */
    static Pasted paste(Grammar grammar, List<Clipping> clippings) {
        Set<String> symbols = new HashSet<>(Symbols.known(grammar));
        Set<String> moments = new HashSet<>(grammar.moments().keySet());
        List<Entry> entries = new ArrayList<>();
        Map<String, String> newNames = new HashMap<>();
        for (Clipping clipping : clippings) {
            Set<String> taken = clipping.moment != null ? moments : symbols;
            String name = Symbols.free(taken, clipping.name.isEmpty() ? "pasted" : clipping.name);
            taken.add(name);
            entries.add(new Entry(clipping.section(), name));
            if (clipping.moment == null) {
                newNames.put(clipping.name, name);
            }
        }
        Grammar result = grammar;
        for (int at = 0; at < clippings.size(); at++) {
            result = Records.with(
                    result, entries.get(at).pointer(), clippings.get(at).value(newNames));
        }
        return new Pasted(result, entries);
    }

    private Entry.Section section() {
        return pool != null
                ? Entry.Section.POOLS
                : production != null ? Entry.Section.PRODUCTIONS : Entry.Section.MOMENTS;
    }

    private @Nullable Object value(Map<String, String> newNames) {
        if (production != null) {
            return production.alternatives.stream()
                    .map(alternative -> alternative.renamed(newNames))
                    .toList();
        }
        return pool != null ? pool.words : moment;
    }
}
