package deckline.exporters.grammar;

import deckline.content.grammar.Alternative;
import deckline.content.grammar.Grammar;
import deckline.content.grammar.Symbols;
import deckline.engine.cipher.Item;
import deckline.engine.display.CodePage;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gathers the words of an import into a grammar. */
final class Pools {
    private static final Pattern SPACES = Pattern.compile("[\\h\\v]+");
    private static final Pattern FULL_WIDTH = Pattern.compile("[！-～]+");

    private final String tag;
    private final Map<Object, String> names = new HashMap<>();
    private final Set<String> taken = new HashSet<>();
    private final Map<String, List<String>> pools = new LinkedHashMap<>();
    private final Map<String, List<Alternative>> productions = new LinkedHashMap<>();

    /** @param tag the grammar's name, from which its own symbols take their tag */
    Pools(String tag) {
        this.tag = tag;
    }

    /** A word as the deck will show it, with single spaces between its parts. */
    static String tidied(String word) {
        String narrow = FULL_WIDTH
                .matcher(word)
                .replaceAll(wide -> Matcher.quoteReplacement(Normalizer.normalize(wide.group(), Normalizer.Form.NFKC)));
        return SPACES.matcher(CodePage.plain(narrow)).replaceAll(" ").strip();
    }

    /** The symbol for something in the file. Two things never share one, however alike their headings are. */
    String name(Object identity, String heading) {
        return names.computeIfAbsent(identity, fresh -> {
            String name = Symbols.scoped(tag, heading);
            if (taken.contains(name)) {
                // Numbered by count, since many headings in another script can come to one name.
                String number = "-" + (taken.size() + 1);
                name = Symbols.free(
                        taken, Symbols.isStandard(name) ? Symbols.scoped(tag, name + number) : name + number);
            }
            taken.add(name);
            return name;
        });
    }

    void add(String symbol, String word) {
        pools.computeIfAbsent(symbol, key -> new ArrayList<>()).add(word);
    }

    void add(String symbol, Alternative alternative) {
        productions.computeIfAbsent(symbol, key -> new ArrayList<>()).add(alternative);
    }

    /** For a list of words: each mode says one of them, so that the new grammar can be heard at once. */
    Reading sayingAnyWord(Notes notes) {
        List<String> symbols = new ArrayList<>(pools.keySet());
        symbols.addAll(productions.keySet());
        if (symbols.isEmpty()) {
            throw notes.refusal(1, "it holds no words");
        }
        symbols.removeAll(Symbols.MODES);
        return saying(symbols, notes);
    }

    /** Each mode that has not been defined says one of these symbols. */
    Reading saying(List<String> symbols, Notes notes) {
        for (String mode : Symbols.MODES) {
            if (!pools.containsKey(mode) && !productions.containsKey(mode)) {
                symbols.forEach(symbol -> add(mode, Alternative.of(1, List.of(new Item.Ref(symbol)))));
            }
        }
        return new Reading(Grammar.of(tag, pools, productions), notes.list());
    }
}
