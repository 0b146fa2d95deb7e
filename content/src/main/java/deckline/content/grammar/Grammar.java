package deckline.content.grammar;

import deckline.content.asset.Asset;
import deckline.content.json.Help;
import deckline.content.json.Pointers;
import deckline.content.json.Range;
import deckline.engine.cipher.Affect;
import deckline.engine.cipher.Beat;
import deckline.engine.cipher.Block;
import deckline.engine.cipher.Item;
import deckline.engine.cipher.Mode;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** What a cart's CIPHER-LINE voice says. Names are written without the colon that they have in Lisp. */
public record Grammar(
        @Help("The grammar's name, for display.") String name,

        @Help("Lists of words, by name. Each word of a pool is equally likely.")
        Map<String, List<String>> pools,

        @Help("Weighted alternatives, by name. The voice starts from mode-observe, -annotate, -reflect and -drift.")
        Map<String, List<Alternative>> productions,

        @Help("The affects of each event that the game pushes. Stronger events are recalled more often.")
        Map<String, List<Affect>> eventTypes,

        @Range(min = -Block.MAX_BIAS, max = Block.MAX_BIAS)
        @Help("What is added to the deck's weight for a mode, by beat and mode.")
        Map<Beat, Map<Mode, Double>> biases,

        @Help("The style deltas of each beat.") Map<Beat, Deltas> styles,

        @Help("Authored lines, by the name of the game's event at which they are said.")
        Map<String, Moment> moments)
        implements Asset {
    public Grammar {
        pools = mapped(pools, List::copyOf);
        productions = mapped(productions, List::copyOf);
        eventTypes = mapped(eventTypes, List::copyOf);
        biases = mapped(biases, row -> mapped(row, Function.identity()));
        styles = mapped(styles, Function.identity());
        moments = mapped(moments, Function.identity());
    }

    /** One that says nothing. */
    public static Grammar empty() {
        return of("", Map.of(), Map.of());
    }

    public static Grammar of(String name, Block block, Map<String, Moment> moments) {
        return new Grammar(
                name,
                block.pools(),
                mapped(
                        block.productions(),
                        choices -> choices.stream()
                                .map(choice -> Alternative.of(choice.weight(), choice.items()))
                                .toList()),
                block.eventTypes(),
                block.biases(),
                mapped(block.styles(), Deltas::of),
                moments);
    }

    /** A grammar of only pools and productions. */
    public static Grammar of(String name, Map<String, List<String>> pools, Map<String, List<Alternative>> productions) {
        return new Grammar(name, pools, productions, Map.of(), Map.of(), Map.of(), Map.of());
    }

    /** All but the name and the moments, with each text passed through {@code spelling}. */
    public Block block(UnaryOperator<String> spelling) {
        return new Block(
                mapped(pools, words -> words.stream().map(spelling).toList()),
                mapped(
                        productions,
                        list -> list.stream()
                                .map(alternative -> spelt(alternative, spelling))
                                .toList()),
                eventTypes,
                biases,
                mapped(styles, Deltas::style));
    }

    public Grammar withSymbols(Map<String, List<String>> newPools, Map<String, List<Alternative>> newProductions) {
        return new Grammar(name, newPools, newProductions, eventTypes, biases, styles, moments);
    }

    /** Every line of every moment, by its pointer. */
    public Map<String, String> authoredLines() {
        Map<String, String> lines = new LinkedHashMap<>();
        moments.forEach((event, moment) -> moment.takes().forEach((at, take) -> {
            for (int index = 0; index < take.lines().size(); index++) {
                lines.put(
                        Pointers.of("moments", event) + at + "/lines/" + index,
                        take.lines().get(index));
            }
        }));
        return lines;
    }

    public boolean defines(String symbol) {
        return pools.containsKey(symbol) || productions.containsKey(symbol);
    }

    private static Block.Choice spelt(Alternative alternative, UnaryOperator<String> spelling) {
        return new Block.Choice(
                alternative.weight(),
                alternative.items().stream()
                        .map(item -> item instanceof Item.Text text ? new Item.Text(spelling.apply(text.text())) : item)
                        .toList());
    }

    static <K, V, W> Map<K, W> mapped(Map<K, V> map, Function<V, W> change) {
        Map<K, W> result = new LinkedHashMap<>();
        map.forEach((key, value) -> result.put(key, change.apply(value)));
        return Collections.unmodifiableMap(result);
    }
}
