package deckline.engine.cipher;

import deckline.engine.cipher.Block.Choice;
import deckline.engine.profile.Cipher;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A block's symbols, numbered for expansion and analysis. A pool is a production whose alternatives are its words. In
 * an alternative, an item of 0 or more is a symbol, and {@code ~n} is text n.
 */
final class Lexicon {
    /** The symbol of {@code (:memory-fragment)}. Its one alternative is what it says with nothing to recall. */
    static final int MEMORY = 0;

    private static final List<String> HEADINGS = List.of("north", "south", "east", "west");

    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<String> names = new ArrayList<>();
    private final List<List<Choice>> choices = new ArrayList<>();
    private final List<String> texts = new ArrayList<>();
    private final int[][][] alternatives;

    Lexicon(Block own, Cipher settings) {
        Block block = own.merge(Baseline.of(settings));
        define(Block.MEMORY_FRAGMENT, new Choice(1, List.of(new Item.Ref(Block.MEMORY_KEYWORD))));
        define(Block.HEADING, word(1 - settings.headingChance(), ""));
        for (String heading : HEADINGS) {
            define(Block.HEADING, word(settings.headingChance() / HEADINGS.size(), heading));
        }
        for (Mode mode : Mode.SPOKEN) {
            number(mode.production());
        }
        block.pools().forEach((name, words) -> words.forEach(word -> defineOwn(name, word(1, word))));
        block.productions().forEach((name, list) -> list.forEach(choice -> defineOwn(name, choice)));
        List<int[][]> numbered = new ArrayList<>();
        // An undefined name is numbered when first met, so the list grows as it is walked.
        for (int symbol = 0; symbol < names.size(); symbol++) {
            numbered.add(choices.get(symbol).stream().map(this::items).toArray(int[][]::new));
        }
        alternatives = numbered.toArray(int[][][]::new);
    }

    int size() {
        return alternatives.length;
    }

    String name(int symbol) {
        return names.get(symbol);
    }

    /** The symbol that a spoken mode expands. They are numbered next after the built-ins. */
    static int start(Mode mode) {
        return Block.BUILT_INS.size() + mode.ordinal();
    }

    /** None, if the symbol is undefined or has no alternative of positive weight. */
    int[][] alternatives(int symbol) {
        return alternatives[symbol];
    }

    String text(int item) {
        return texts.get(~item);
    }

    int textCount() {
        return texts.size();
    }

    double[] shares(int symbol, Manner manner) {
        return manner.shares(choices.get(symbol));
    }

    private void defineOwn(String name, Choice choice) {
        if (!Block.BUILT_INS.contains(name)) {
            define(name, choice);
        }
    }

    private void define(String name, Choice choice) {
        int symbol = number(name);
        if (choice.weight() > 0) {
            choices.get(symbol).add(choice);
        }
    }

    private int number(String name) {
        return numbers.computeIfAbsent(name, key -> {
            names.add(key);
            choices.add(new ArrayList<>());
            return names.size() - 1;
        });
    }

    private int[] items(Choice choice) {
        int[] items = new int[choice.items().size()];
        for (int at = 0; at < items.length; at++) {
            Item item = choice.items().get(at);
            if (item instanceof Item.Ref ref) {
                items[at] = number(ref.name());
            } else {
                items[at] = ~texts.size();
                texts.add(((Item.Text) item).text());
            }
        }
        return items;
    }

    private static Choice word(double weight, String word) {
        return new Choice(weight, List.of(new Item.Text(word)));
    }
}
