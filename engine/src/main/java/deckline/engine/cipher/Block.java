package deckline.engine.cipher;

import deckline.engine.form.Keywords;
import deckline.engine.profile.Cipher;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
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
    public static final double MAX_BIAS = 0.20;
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

    public Manner manner(Beat beat, Cipher settings) {
        return Manner.of(styles.getOrDefault(beat, Style.PLAIN), settings);
    }

    /** The chance of each mode: the beat's weights plus the biases, floored at 0 and normalised. */
    public Map<Mode, Double> mix(Beat beat, Cipher settings) {
        Cipher.Modes base = settings.beats().getOrDefault(Keywords.of(beat), new Cipher.Modes(0, 0, 0, 0, 1));
        double[] weights = {base.observe(), base.annotate(), base.reflect(), base.drift(), base.silent()};
        Map<Mode, Double> bias = biases.getOrDefault(beat, Map.of());
        Map<Mode, Double> mix = new EnumMap<>(Mode.class);
        for (Mode mode : Mode.values()) {
            double delta = Math.max(-MAX_BIAS, Math.min(MAX_BIAS, bias.getOrDefault(mode, 0.0)));
            mix.put(mode, Math.max(0, weights[mode.ordinal()] + delta));
        }
        double total = mix.values().stream().mapToDouble(Double::doubleValue).sum();
        mix.replaceAll((mode, weight) -> total > 0 ? weight / total : mode == Mode.SILENT ? 1.0 : 0.0);
        return mix;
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
