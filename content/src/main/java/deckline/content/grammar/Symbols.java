package deckline.content.grammar;

import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.content.json.Spelling;
import deckline.engine.cipher.Block;
import deckline.engine.cipher.Mode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The names of a grammar's pools and productions: their rules, their uses and renaming them. */
public final class Symbols {
    /** The pools that every cart shares with the firmware's own productions. */
    public static final List<String> STANDARD_POOLS = List.of(
            "subject",
            "object",
            "location",
            "verb-present",
            "verb-past-participle",
            Block.MEMORY_KEYWORD,
            "affect-word");

    public static final List<String> MODES =
            Mode.SPOKEN.stream().map(Mode::production).toList();

    /** The deck's reader takes 63 characters a symbol, and a moment's event type adds a prefix. */
    public static final int MAX_LENGTH = 55;

    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9_][A-Za-z0-9_/?!.*+-]*");
    private static final List<String> BLOCK_KEYWORDS =
            List.of("type", "vocabulary", "pools", "productions", "event-types", "mode-biases", "style-deltas");

    /**
     * An alternative, or a moment's line, that refers to a symbol.
     *
     * @param owner the name of its production or its moment
     */
    public record Use(String owner, String pointer, Alternative alternative) {
        static Use of(String production, int index, Alternative alternative) {
            return new Use(production, Pointers.of("productions", production, index, "text"), alternative);
        }
    }

    private Symbols() {}

    /** Why this cannot be a keyword on the deck, if it cannot. */
    public static Optional<String> misspelt(String name) {
        return name.length() <= MAX_LENGTH && NAME.matcher(name).matches()
                ? Optional.empty()
                : Optional.of("the deck cannot read the name " + Spelling.quote(name) + "; use 1 to " + MAX_LENGTH
                        + " unaccented letters, digits, - and /");
    }

    /** Why no pool or production can have this name, if none can. */
    public static Optional<String> unusable(String name) {
        return Block.BUILT_INS.contains(name) || BLOCK_KEYWORDS.contains(name)
                ? Optional.of("the name " + Spelling.quote(name) + " is the firmware's; choose another")
                : misspelt(name);
    }

    /** Why a new or renamed symbol cannot have this name, if it cannot. */
    public static Optional<String> refusal(Grammar grammar, String name) {
        return grammar.defines(name) ? Optional.of(Spelling.quote(name) + " is already defined") : unusable(name);
    }

    /** Why a new or renamed moment cannot have this name, if it cannot. */
    public static Optional<String> momentRefusal(Grammar grammar, String name) {
        return grammar.moments().containsKey(name)
                ? Optional.of("there is already a moment " + Spelling.quote(name))
                : misspelt(name);
    }

    public static Grammar momentRenamed(Grammar grammar, String from, String to) {
        return Records.with(grammar, "/moments", rekeyed(grammar.moments(), from, to));
    }

    public static boolean isStandard(String name) {
        return STANDARD_POOLS.contains(name) || MODES.contains(name);
    }

    /** Everything that an alternative can refer to. */
    public static List<String> known(Grammar grammar) {
        return Stream.of(grammar.pools().keySet(), grammar.productions().keySet(), Block.BUILT_INS)
                .<String>flatMap(names -> names.stream())
                .distinct()
                .toList();
    }

    public static String pointer(Grammar grammar, String name) {
        return Pointers.of(grammar.productions().containsKey(name) ? "productions" : "pools", name);
    }

    /** The alternatives and lines that name a symbol; for memory-keyword, also those that fall back on it. */
    public static List<Use> uses(Grammar grammar, String name) {
        List<Use> uses = new ArrayList<>();
        grammar.productions().forEach((production, alternatives) -> {
            for (int index = 0; index < alternatives.size(); index++) {
                if (needs(alternatives.get(index)).contains(name)) {
                    uses.add(Use.of(production, index, alternatives.get(index)));
                }
            }
        });
        grammar.authoredLines().forEach((at, text) -> {
            Alternative line = new Alternative(1, text);
            if (line.references().contains(name)) {
                uses.add(new Use(Pointers.steps(at).get(1), at, line));
            }
        });
        return uses;
    }

    /** The symbols that some mode can reach. */
    public static Set<String> reachable(Grammar grammar) {
        return reachable(grammar, List.of());
    }

    /** Those, and the symbols that the grammar's moments or some other lines can reach. */
    static Set<String> used(Grammar grammar, List<String> otherLines) {
        return reachable(
                grammar,
                Stream.concat(grammar.authoredLines().values().stream(), otherLines.stream())
                        .toList());
    }

    private static Set<String> reachable(Grammar grammar, List<String> lines) {
        Set<String> reached = new HashSet<>();
        Deque<String> waiting = new ArrayDeque<>(MODES);
        lines.forEach(line -> waiting.addAll(new Alternative(1, line).references()));
        while (!waiting.isEmpty()) {
            String name = waiting.remove();
            if (reached.add(name)) {
                grammar.productions()
                        .getOrDefault(name, List.of())
                        .forEach(alternative -> waiting.addAll(needs(alternative)));
            }
        }
        return reached;
    }

    /** The symbol keeps its place, and every reference to it follows. */
    public static Grammar renamed(Grammar grammar, String from, String to) {
        Map<String, Moment> moments = Grammar.mapped(
                grammar.moments(),
                moment -> moment.reworded(line ->
                        new Alternative(1, line).renamed(Map.of(from, to)).text()));
        return Records.with(grammar, "/moments", moments)
                .withSymbols(
                        rekeyed(grammar.pools(), from, to),
                        Grammar.mapped(
                                rekeyed(grammar.productions(), from, to),
                                list -> list.stream()
                                        .map(alternative -> alternative.renamed(Map.of(from, to)))
                                        .toList()));
    }

    /** Without the cart's own symbols that no mode reaches. */
    public static Grammar withoutUnused(Grammar grammar) {
        return keeping(grammar, reachable(grammar));
    }

    /** Without those that no moment reaches either. */
    static Grammar withoutUnspoken(Grammar grammar) {
        return keeping(grammar, used(grammar, List.of()));
    }

    private static Grammar keeping(Grammar grammar, Set<String> kept) {
        kept.addAll(STANDARD_POOLS);
        Map<String, List<String>> pools = new LinkedHashMap<>(grammar.pools());
        Map<String, List<Alternative>> productions = new LinkedHashMap<>(grammar.productions());
        pools.keySet().retainAll(kept);
        productions.keySet().retainAll(kept);
        return grammar.withSymbols(pools, productions);
    }

    /** A name like the wanted one that is not in use: {@code x}, then {@code x-2}. */
    public static String free(Set<String> taken, String wanted) {
        String name = wanted;
        for (int n = 2; taken.contains(name); n++) {
            name = wanted + "-" + n;
        }
        return name;
    }

    /** A name that the deck can read, from any text: a standard one as it is, and others as {@code tag/name}. */
    public static String scoped(String tag, String text) {
        String name = plain(text, 28);
        return isStandard(name) || name.indexOf('/') > 0 ? name : plain(tag, 20) + "/" + name;
    }

    private static String plain(String text, int length) {
        String name = Spelling.unaccented(text)
                .replaceAll("(?<=[a-z])(?=[A-Z])", "-")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9/]+", "-")
                .replaceAll("^[-/]+|-$", "");
        return name.isEmpty() ? "words" : name.substring(0, Math.min(name.length(), length));
    }

    private static List<String> needs(Alternative alternative) {
        List<String> names = new ArrayList<>(alternative.references());
        if (names.contains(Block.MEMORY_FRAGMENT)) {
            names.add(Block.MEMORY_KEYWORD);
        }
        return names;
    }

    private static <V> Map<String, V> rekeyed(Map<String, V> map, String from, String to) {
        Map<String, V> result = new LinkedHashMap<>();
        map.forEach((key, value) -> result.put(key.equals(from) ? to : key, value));
        return result;
    }
}
