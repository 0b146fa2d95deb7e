package deckline.linker;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Chooses the output's names. A symbol is never freed, so short locals reuse the names of globals that they do not need. */
final class Names {
    /** Which of the source's names survive. */
    enum Kept {
        ALL,
        GLOBALS,
        NONE
    }

    private static final String FIRST = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

    private final Map<String, String> globals = new HashMap<>();
    private final List<String> shortNames = new ArrayList<>();
    private final Predicate<String> reserved;
    private final Kept kept;
    private int candidates;

    /**
     * @param fixed the globals whose output name is already decided
     * @param taken whether the deck has a use for a name
     */
    Names(List<Expr> code, Map<String, String> fixed, Predicate<String> taken, Kept kept) {
        this.kept = kept;
        this.reserved = taken.or(fixed::containsValue);
        globals.putAll(fixed);
        Set<String> given = new HashSet<>();
        for (String name : byUse(code)) {
            if (!globals.containsKey(name)) {
                String chosen = kept == Kept.NONE ? shortName(given.size()) : resembling(name, given);
                given.add(chosen);
                globals.put(name, chosen);
            }
        }
    }

    Map<String, String> globals() {
        return Map.copyOf(globals);
    }

    String global(String name) {
        return Objects.requireNonNull(globals.get(name), name);
    }

    /** A name for {@code wanted} that hides none of {@code needed}. */
    String choose(String wanted, Set<String> needed) {
        return kept == Kept.ALL
                ? resembling(wanted, needed)
                : IntStream.iterate(0, index -> index + 1)
                        .mapToObj(this::shortName)
                        .filter(name -> !needed.contains(name))
                        .findFirst()
                        .orElseThrow();
    }

    private String shortName(int index) {
        while (shortNames.size() <= index) {
            int number = candidates++;
            String name = FIRST.charAt(number % FIRST.length())
                    + (number < FIRST.length() ? "" : Integer.toString(number / FIRST.length() - 1));
            if (!reserved.test(name)) {
                shortNames.add(name);
            }
        }
        return shortNames.get(index);
    }

    private String resembling(String wanted, Set<String> needed) {
        String stem = wanted.matches("%g\\d+") ? "temp" : wanted;
        String name = stem;
        for (int n = 2; needed.contains(name) || reserved.test(name); n++) {
            name = stem + n;
        }
        return name;
    }

    private static List<String> byUse(List<Expr> code) {
        Map<String, Integer> uses = new LinkedHashMap<>();
        code.forEach(expr -> expr.globals().forEach(name -> uses.merge(name, 1, Integer::sum)));
        return uses.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .map(Map.Entry::getKey)
                .toList();
    }
}
