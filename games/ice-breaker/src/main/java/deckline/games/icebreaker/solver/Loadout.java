package deckline.games.icebreaker.solver;

import deckline.content.cart.Game;
import deckline.content.game.Figures;
import deckline.content.game.Row;
import deckline.content.json.Spelling;
import deckline.games.icebreaker.chain.IceBreaker;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** The breakers that are bought before a run, one entry for each, in the shop's order. */
public record Loadout(List<Row> breakers) {
    public static final Loadout EMPTY = new Loadout(List.of());

    private static final String NONE = "none";

    public Loadout {
        breakers = breakers.stream().sorted(Comparator.comparing(Row::number)).toList();
    }

    /**
     * Reads {@code ghost:3,shim:2}. A count may be left out for one, and {@code none} is the empty loadout.
     *
     * @throws IllegalArgumentException saying which entry is wrong
     */
    public static Loadout parse(String text, Game game) {
        List<Row> breakers = new ArrayList<>();
        for (String entry : text.toLowerCase(Locale.ROOT).split(",", -1)) {
            if (!entry.isBlank() && !entry.strip().equals(NONE)) {
                String[] parts = entry.split(":", 2);
                String count = parts.length == 1 ? "1" : parts[1].strip();
                if (!count.matches("[0-9]{1,2}")) {
                    throw new IllegalArgumentException(
                            Spelling.quote(entry.strip()) + " needs a count from 0 to 99, as in ghost:3");
                }
                breakers.addAll(
                        Collections.nCopies(Integer.parseInt(count), breaker(parts[0].strip(), game.figures())));
            }
        }
        return new Loadout(breakers);
    }

    private static Row breaker(String word, Figures game) {
        return game.row(IceBreaker.BREAKERS, word)
                .orElseThrow(() -> new IllegalArgumentException("unknown breaker " + Spelling.quote(word)
                        + Spelling.advice(word, game.keys(IceBreaker.BREAKERS))));
    }

    public Map<Row, Integer> counts() {
        Map<Row, Integer> counts = new LinkedHashMap<>();
        breakers.forEach(breaker -> counts.merge(breaker, 1, Integer::sum));
        return counts;
    }

    /** For people, as in "3 GHOST, 2 SHIM". */
    public String describe() {
        return breakers.isEmpty()
                ? "no breakers"
                : counts().entrySet().stream()
                        .map(entry -> entry.getValue() + " " + entry.getKey().name())
                        .collect(Collectors.joining(", "));
    }

    /** As {@link #parse} reads it. */
    @Override
    public String toString() {
        return breakers.isEmpty()
                ? NONE
                : counts().entrySet().stream()
                        .map(entry -> entry.getKey().key() + ":" + entry.getValue())
                        .collect(Collectors.joining(","));
    }
}
