package deckline.benchmarks.cipher;

import deckline.content.grammar.Alternative;
import deckline.content.grammar.Grammar;
import deckline.content.grammar.Spoken;
import deckline.content.grammar.Symbols;
import deckline.engine.cipher.Block;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A grammar that fills the 8 KB: many pools, phrases over them, and modes over both, with lines that clip. */
final class FullGrammar {
    private static final int PHRASES = 10;
    private static final int ALTERNATIVES_A_MODE = 16;
    private static final List<String> JOINS = List.of(" ", ". ", ". ", " the ", " and ", ". then ");

    private final Random random = new Random(86);
    private final Map<String, List<String>> pools = new LinkedHashMap<>();
    private final Map<String, List<Alternative>> productions = new LinkedHashMap<>();

    private FullGrammar() {}

    static Grammar make() {
        return new FullGrammar().fill();
    }

    private Grammar fill() {
        Symbols.STANDARD_POOLS.forEach(name -> pools.put(name, new ArrayList<>()));
        IntStream.range(0, 13).forEach(pool -> pools.put("full/pool-" + pool, new ArrayList<>()));
        List<String> poolNames = List.copyOf(pools.keySet());
        for (int phrase = 0; phrase < PHRASES; phrase++) {
            productions.put("full/phrase-" + phrase, alternatives(4, poolNames, 2));
        }
        List<String> all =
                Stream.concat(poolNames.stream(), productions.keySet().stream()).toList();
        Symbols.MODES.forEach(mode -> productions.put(mode, alternatives(ALTERNATIVES_A_MODE, all, 3)));
        Grammar grammar = Grammar.of("Full", pools, productions);
        while (Spoken.bytes(Spoken.block(grammar)) < Block.MAX_BYTES - 16) {
            pools.values().stream()
                    .min(Comparator.comparing(List::size))
                    .orElseThrow()
                    .add(word());
            grammar = Grammar.of("Full", pools, productions);
        }
        return grammar;
    }

    /** The weights are 1 to 4 in turn, so that every mode has the same total. */
    private List<Alternative> alternatives(int count, List<String> symbols, int mostReferences) {
        List<Alternative> alternatives = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            StringBuilder text = new StringBuilder();
            for (int left = 1 + random.nextInt(mostReferences); left > 0; left--) {
                text.append('{').append(any(symbols)).append('}').append(left > 1 ? any(JOINS) : ".");
            }
            alternatives.add(new Alternative(1 + index % 4, text.toString()));
        }
        return alternatives;
    }

    private String word() {
        StringBuilder word = new StringBuilder();
        for (int letter = 3 + random.nextInt(6); letter > 0; letter--) {
            String letters = letter % 2 == 0 ? "aeiou" : "bcdfghklmnprstvw";
            word.append(letters.charAt(random.nextInt(letters.length())));
        }
        return word.toString();
    }

    private String any(List<String> options) {
        return options.get(random.nextInt(options.size()));
    }
}
