package deckline.engine.cipher;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;

/** What a cart gives the voice. Names have no colon, and maps keep the order in which they were written. */
public record Block(
        Map<String, List<String>> pools,
        Map<String, List<Choice>> productions,
        Map<String, List<Affect>> eventTypes,
        Map<Beat, Map<Mode, Double>> biases,
        Map<Beat, Style> styles) {
    public static final int MAX_BYTES = 8192;
    public static final String MEMORY_FRAGMENT = "memory-fragment";
    public static final String MEMORY_KEYWORD = "memory-keyword";
    public static final String HEADING = "heading?";
    public static final List<String> BUILT_INS = List.of(MEMORY_FRAGMENT, HEADING);
    public static final Block EMPTY = new Block(Map.of(), Map.of(), Map.of(), Map.of(), Map.of());

    /** One weighted alternative of a production. */
    public record Choice(double weight, List<Item> items) {
        public Choice {
            items = List.copyOf(items);
        }

        /** Each alternative's chance of being taken, under a style. */
        public static double[] shares(List<Choice> choices, Style style) {
            // Relative to the largest exponent, so that long alternatives neither overflow nor all vanish.
            double largest = Double.NEGATIVE_INFINITY;
            for (Choice choice : choices) {
                if (choice.weight > 0) {
                    largest = Math.max(largest, style.tersenessExponent(choice.items.size()));
                }
            }
            double[] shares = new double[choices.size()];
            double total = 0;
            for (int at = 0; at < shares.length; at++) {
                Choice choice = choices.get(at);
                if (choice.weight > 0) {
                    double exponent = style.tersenessExponent(choice.items.size()) - largest;
                    shares[at] = choice.weight * StrictMath.pow(2, exponent);
                    total += shares[at];
                }
            }
            for (int at = 0; at < shares.length && total > 0; at++) {
                shares[at] /= total;
            }
            return shares;
        }
    }

    public Block {
        pools = frozen(pools);
        productions = frozen(productions);
        eventTypes = frozen(eventTypes);
        biases = frozen(biases);
        styles = frozen(styles);
    }

    /** Both blocks: words and alternatives of one name are joined, and elsewhere the later block wins. */
    public Block merge(Block later) {
        return new Block(
                merged(pools, later.pools, Block::joined),
                merged(productions, later.productions, Block::joined),
                merged(eventTypes, later.eventTypes, (first, second) -> second),
                merged(biases, later.biases, (first, second) -> second),
                merged(styles, later.styles, (first, second) -> second));
    }

    public Style style(Beat beat) {
        return styles.getOrDefault(beat, Style.PLAIN);
    }

    public Map<Mode, Double> mix(Beat beat, CipherSettings settings) {
        return settings.mix(beat, biases.getOrDefault(beat, Map.of()));
    }

    private static <K, V> Map<K, V> frozen(Map<K, V> map) {
        return Collections.unmodifiableMap(new LinkedHashMap<>(map));
    }

    private static <K, V> Map<K, V> merged(Map<K, V> first, Map<K, V> second, BinaryOperator<V> join) {
        Map<K, V> both = new LinkedHashMap<>(first);
        second.forEach((key, value) -> both.merge(key, value, join));
        return both;
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        List<T> both = new ArrayList<>(first);
        both.addAll(second);
        return List.copyOf(both);
    }
}
