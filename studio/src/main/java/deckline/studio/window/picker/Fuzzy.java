package deckline.studio.window.picker;

import deckline.content.json.Spelling;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Ranks names against what was typed, the way command palettes do: letters in order, best at the starts of words. */
public final class Fuzzy {
    private static final int NO_MATCH = Integer.MIN_VALUE;

    private record Scored<T>(T item, int score) {}

    private Fuzzy() {}

    /** The items that match, best first. Of equal matches, the shortest name is the nearest. */
    public static <T> List<T> rank(String typed, Collection<T> items, Function<T, String> name) {
        String wanted = fold(typed).strip();
        return items.stream()
                .map(item -> new Scored<>(item, wanted.isEmpty() ? 0 : score(wanted, fold(name.apply(item)))))
                .filter(scored -> scored.score() != NO_MATCH)
                .sorted(Comparator.<Scored<T>>comparingInt(scored -> -scored.score())
                        .thenComparingInt(scored ->
                                wanted.isEmpty() ? 0 : name.apply(scored.item()).length()))
                .map(Scored::item)
                .toList();
    }

    /** Lower case and without accents, so that "cafe" finds "Café". */
    static String fold(String text) {
        return Spelling.unaccented(text).toLowerCase(Locale.ROOT);
    }

    private static int score(String wanted, String name) {
        int whole = name.indexOf(wanted);
        if (whole >= 0) {
            return (startsWord(name, whole) ? 2000 : 1000) - whole;
        }
        int score = 0;
        int previous = -1;
        for (char letter : wanted.replace(" ", "").toCharArray()) {
            int at = name.indexOf(letter, previous + 1);
            if (at < 0) {
                return NO_MATCH;
            }
            score += startsWord(name, at) || at == previous + 1 ? 10 : previous - at;
            previous = at;
        }
        return score;
    }

    private static boolean startsWord(String name, int at) {
        return at == 0 || !Character.isLetterOrDigit(name.charAt(at - 1));
    }
}
