package deckline.content.grammar;

import deckline.content.json.Default;
import deckline.content.json.Help;
import deckline.content.json.Range;
import deckline.engine.cipher.Block;
import deckline.engine.cipher.Item;
import java.util.List;
import java.util.Map;

/** One of the things that a production can say. */
public record Alternative(
        @Default("1")
        @Range(min = 0, max = Alternative.MAX_WEIGHT)
        @Help("How often this is chosen, against the production's other alternatives. At 0 it is never chosen.")
        double weight,

        @Default("")
        @Help("What is said. {name} stands for a pool or a production, and {{ and }} for the braces themselves.")
        String text) {
    public static final int MAX_WEIGHT = 10_000;

    public static Alternative of(double weight, List<Item> items) {
        return new Alternative(weight, Phrase.print(items));
    }

    public List<Item> items() {
        return Phrase.parse(text);
    }

    public List<String> references() {
        return items().stream()
                .filter(Item.Ref.class::isInstance)
                .map(item -> ((Item.Ref) item).name())
                .toList();
    }

    /** With each reference that is a key of the map replaced by its value. */
    public Alternative renamed(Map<String, String> newNames) {
        if (references().stream().noneMatch(newNames::containsKey)) {
            return this;
        }
        return of(
                weight,
                items().stream()
                        .map(item -> item instanceof Item.Ref ref
                                ? new Item.Ref(newNames.getOrDefault(ref.name(), ref.name()))
                                : item)
                        .toList());
    }

    public Block.Choice choice() {
        return new Block.Choice(weight, items());
    }
}
