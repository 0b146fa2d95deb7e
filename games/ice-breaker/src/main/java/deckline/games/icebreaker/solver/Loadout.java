package deckline.games.icebreaker.solver;

import deckline.content.json.Spelling;
import deckline.engine.form.Keywords;
import deckline.games.icebreaker.chain.Breaker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** The breakers that are bought before a run, one entry for each, in the shop's order. */
public record Loadout(List<Breaker> breakers) {
    public static final Loadout EMPTY = new Loadout(List.of());

    private static final String NONE = "none";

    public Loadout {
        breakers = breakers.stream().sorted().toList();
    }

    /**
     * Reads {@code ghost:3,shim:2}. A count may be left out for one, and {@code none} is the empty loadout.
     *
     * @throws IllegalArgumentException saying which entry is wrong
     */
    public static Loadout parse(String text) {
        List<Breaker> breakers = new ArrayList<>();
        for (String entry : text.toLowerCase(Locale.ROOT).split(",", -1)) {
            if (!entry.isBlank() && !entry.strip().equals(NONE)) {
                String[] parts = entry.split(":", 2);
                String count = parts.length == 1 ? "1" : parts[1].strip();
                if (!count.matches("[0-9]{1,2}")) {
                    throw new IllegalArgumentException(
                            Spelling.quote(entry.strip()) + " needs a count from 0 to 99, as in ghost:3");
                }
                breakers.addAll(Collections.nCopies(Integer.parseInt(count), breaker(parts[0].strip())));
            }
        }
        return new Loadout(breakers);
    }

    private static Breaker breaker(String word) {
        List<String> known = Arrays.stream(Breaker.values()).map(Keywords::of).toList();
        if (!known.contains(word)) {
            throw new IllegalArgumentException(
                    "unknown breaker " + Spelling.quote(word) + Spelling.advice(word, known));
        }
        return Breaker.values()[known.indexOf(word)];
    }

    public Map<Breaker, Integer> counts() {
        Map<Breaker, Integer> counts = new EnumMap<>(Breaker.class);
        breakers.forEach(breaker -> counts.merge(breaker, 1, Integer::sum));
        return counts;
    }

    /** For people, as in "3 GHOST, 2 SHIM". */
    public String describe() {
        return breakers.isEmpty()
                ? "no breakers"
                : counts().entrySet().stream()
                        .map(entry -> entry.getValue() + " " + entry.getKey())
                        .collect(Collectors.joining(", "));
    }

    /** As {@link #parse} reads it. */
    @Override
    public String toString() {
        return breakers.isEmpty()
                ? NONE
                : counts().entrySet().stream()
                        .map(entry -> Keywords.of(entry.getKey()) + ":" + entry.getValue())
                        .collect(Collectors.joining(","));
    }
}
