package deckline.content.grammar;

import deckline.content.json.Spelling;
import deckline.engine.cipher.Block;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What to cut from a grammar that is too large for the deck. */
final class Cuts {
    static final String OPENING = "the grammar takes ";
    private static final int MOST_NAMED = 3;

    private record Size(String name, int bytes, int count, String noun) {
        @Override
        public String toString() {
            return String.format(
                    Locale.ROOT, "%s (%,d bytes, %s)", Spelling.quote(name), bytes, Spelling.count(count, noun));
        }
    }

    private Cuts() {}

    static String advice(Grammar grammar, int bytes) {
        Grammar used = Symbols.withoutUnspoken(grammar);
        int spare = bytes - Spoken.bytes(Spoken.block(used));
        String unused = spare == 0
                ? ""
                : String.format(
                        Locale.ROOT,
                        " No mode reaches %,d bytes, such as %s.",
                        spare,
                        largest(sizes(grammar).filter(size -> !used.defines(size.name)), 1));
        return String.format(
                Locale.ROOT,
                "%s%,d bytes, and the deck holds 8 KB (%,d), so cut %,d.%s The largest in use: %s",
                OPENING,
                bytes,
                Block.MAX_BYTES,
                bytes - Block.MAX_BYTES,
                unused,
                largest(
                        sizes(used).filter(size -> !Symbols.MODES.contains(size.name) || size.bytes > bytes / 100),
                        MOST_NAMED));
    }

    private static String largest(Stream<Size> sizes, int count) {
        return sizes.sorted(Comparator.comparingInt(Size::bytes).reversed())
                .limit(count)
                .map(Size::toString)
                .collect(Collectors.joining(", "));
    }

    private static Stream<Size> sizes(Grammar grammar) {
        return Stream.concat(
                grammar.pools().entrySet().stream()
                        .map(pool -> new Size(
                                pool.getKey(),
                                bytes(Map.ofEntries(pool), Map.of()),
                                pool.getValue().size(),
                                "word")),
                grammar.productions().entrySet().stream()
                        .map(production -> new Size(
                                production.getKey(),
                                bytes(Map.of(), Map.ofEntries(production)),
                                production.getValue().size(),
                                "alternative")));
    }

    private static int bytes(Map<String, List<String>> pools, Map<String, List<Alternative>> productions) {
        return Spoken.bytes(Spoken.block(Grammar.of("", pools, productions))) - Spoken.bytes(Block.EMPTY);
    }
}
