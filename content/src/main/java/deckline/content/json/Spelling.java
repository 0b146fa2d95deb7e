package deckline.content.json;

import java.text.Normalizer;
import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Words in messages, and help for one that is misspelt. */
public final class Spelling {
    private static final int MOST_LISTED = 12;
    private static final Pattern MARKS = Pattern.compile("\\p{M}+");

    private Spelling() {}

    /** The known word that differs from this one in letter case at most. */
    public static Optional<String> match(String word, Collection<String> known) {
        return known.contains(word)
                ? Optional.of(word)
                : known.stream().filter(word::equalsIgnoreCase).findFirst();
    }

    /** The end of a message about an unknown word: {@code ; did you mean "x"?}, a short list of choices, or nothing. */
    public static String advice(String word, Collection<String> known) {
        LevenshteinDistance near = new LevenshteinDistance(word.length() > 3 ? 2 + word.length() / 12 : 1);
        String lower = word.toLowerCase(Locale.ROOT);
        String closest = null;
        int least = Integer.MAX_VALUE;
        for (String candidate : known) {
            int distance = near.apply(lower, candidate.toLowerCase(Locale.ROOT));
            if (distance >= 0 && distance < least) {
                closest = candidate;
                least = distance;
            }
        }
        if (closest != null) {
            return "; did you mean \"" + closest + "\"?";
        }
        return known.isEmpty() || known.size() > MOST_LISTED ? "" : "; choose from " + String.join(", ", known);
    }

    /** A word from the user's file, quoted and cut to fit in a message. */
    public static String quote(String word) {
        String line = word.replace("\n", "\\n").replace("\r", "\\r");
        return '"' + (line.length() > 60 ? line.substring(0, 60) + "..." : line) + '"';
    }

    /** The text without its accents and other combining marks. */
    public static String unaccented(String text) {
        return text.chars().allMatch(c -> c < 0x80)
                ? text
                : MARKS.matcher(Normalizer.normalize(text, Normalizer.Form.NFD)).replaceAll("");
    }

    /** "1 error", "2 errors". */
    public static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /** A key as a heading: "full-health" gives "Full health". */
    public static String label(String key) {
        return key.isEmpty()
                ? key
                : key.substring(0, 1).toUpperCase(Locale.ROOT)
                        + key.substring(1).replace('-', ' ');
    }
}
