package deckline.content.grammar;

import static java.util.Objects.requireNonNullElse;

import deckline.content.event.Signals;
import deckline.content.json.Spelling;
import deckline.engine.cipher.Block;
import deckline.engine.cipher.Item;
import deckline.engine.cipher.Wording;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * What the braces mean in a moment's line, a trigger's line or a hint. A name is a pool or a production of the grammar,
 * or else a value of the game. Any other stays as it was typed.
 */
public final class Authored {
    /** The room allowed for a value that is a number. */
    private static final int NUMBER_LENGTH = 3;

    private static final int DEEPEST = 16;

    private final Grammar grammar;
    private final Signals signals;
    private final Map<String, Integer> longest = new HashMap<>();

    public Authored(Grammar grammar, Signals signals) {
        this.grammar = grammar;
        this.signals = signals;
    }

    public Signals signals() {
        return signals;
    }

    /** Every name that a line can use. */
    public List<String> names() {
        return Stream.of(
                        signals.values().stream().map(Signals.Value::name),
                        grammar.pools().keySet().stream(),
                        grammar.productions().keySet().stream())
                .flatMap(names -> names)
                .distinct()
                .toList();
    }

    /** Each reference is to a symbol that has {@link #choices}, or else to a value. */
    public List<Item> items(String line) {
        return Phrase.parse(line).stream()
                .map(item -> item instanceof Item.Ref ref && !knows(ref.name())
                        ? new Item.Text("{" + ref.name() + "}")
                        : item)
                .toList();
    }

    /** What a pool or a production can come to, each as a line with its weight. Empty for any other name. */
    public List<Alternative> choices(String name) {
        List<String> words = grammar.pools().get(name);
        return words == null
                ? grammar.productions().getOrDefault(name, List.of()).stream()
                        .filter(alternative -> alternative.weight() > 0)
                        .toList()
                : words.stream()
                        .map(word -> Alternative.of(1, List.of(new Item.Text(word))))
                        .toList();
    }

    /** Warns of each name that means nothing here. */
    public void checkNames(String line, BiConsumer<String, String> warn, String at) {
        Set<String> seen = new HashSet<>();
        Deque<String> waiting = new ArrayDeque<>(new Alternative(1, line).references());
        while (!waiting.isEmpty()) {
            String name = waiting.remove();
            if (!seen.add(name)) {
                continue;
            }
            if (Block.BUILT_INS.contains(name)) {
                warn.accept(at, "only the firmware can fill {" + name + "}, so here it would be shown as typed");
            } else if (!knows(name)) {
                warn.accept(
                        at,
                        "{" + name + "} is no pool, production or value of the game, so it would be shown as typed"
                                + Spelling.advice(name, names()));
            }
            grammar.productions().getOrDefault(name, List.of()).forEach(next -> waiting.addAll(next.references()));
        }
    }

    /** Warns of those, and of a line that can be too long for the OLED. */
    public void checkSpoken(String line, BiConsumer<String, String> warn, String at) {
        checkNames(line, warn, at);
        int length = length(line.stripTrailing(), 0);
        if (length > Wording.MAX_CHARACTERS) {
            warn.accept(at, ShapeChecks.tooLong("the line " + Spelling.quote(line), length));
        }
    }

    /** One way in which a line can come out. A value, which only play can give, keeps its braces. */
    public String example(String line) {
        StringBuilder text = new StringBuilder();
        example(line, text, new HashSet<>());
        return text.toString();
    }

    private void example(String line, StringBuilder text, Set<String> open) {
        for (Item item : items(line)) {
            if (item instanceof Item.Text words) {
                text.append(words.text());
            } else if (item instanceof Item.Ref ref && choices(ref.name()).isEmpty()) {
                text.append('{').append(ref.name()).append('}');
            } else if (item instanceof Item.Ref ref
                    && text.length() <= Wording.MAX_CHARACTERS
                    && open.size() < DEEPEST
                    && open.add(ref.name())) {
                example(choices(ref.name()).get(0).text(), text, open);
            }
        }
    }

    private boolean knows(String name) {
        return !choices(name).isEmpty() || signals.value(name).isPresent();
    }

    private int length(String line, int depth) {
        long length = 0;
        for (Item item : items(line)) {
            length += item instanceof Item.Ref ref
                    ? lengthOf(ref.name(), depth)
                    : Spoken.text(((Item.Text) item).text()).length();
        }
        return (int) Math.min(Short.MAX_VALUE, length);
    }

    /** A symbol that leads back to itself is counted once. */
    private int lengthOf(String name, int depth) {
        Integer known = longest.putIfAbsent(name, 0);
        if (known != null || depth == DEEPEST) {
            return requireNonNullElse(known, 0);
        }
        int length = choices(name).stream()
                .mapToInt(choice -> length(choice.text(), depth + 1))
                .max()
                .orElseGet(() -> lengthOf(signals.value(name).orElseThrow()));
        longest.put(name, length);
        return length;
    }

    private static int lengthOf(Signals.Value value) {
        return value.names().stream()
                .mapToInt(String::length)
                .max()
                .orElse(value.text() > 0 ? value.text() : NUMBER_LENGTH);
    }
}
