package deckline.engine.cipher;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * The four wording checks, as a machine that reads a character at a time. The voice runs it over one fragment, and the
 * analysis runs it over all of them at once.
 */
public final class Wording {
    public static final int MAX_CHARACTERS = 32;
    public static final int MAX_WORDS = 7;
    public static final List<String> ARTICLES = List.of("a", "an", "the");
    public static final List<String> CONNECTIVES =
            List.of("and", "but", "or", "so", "because", "although", "however", "therefore");
    private static final int FAILURES_TO_SILENCE = 3;

    public enum Check {
        LENGTH,
        WORDS,
        ARTICLE,
        CONNECTIVE
    }

    /** What the checks make of a fragment. */
    public enum Verdict {
        SAID,
        CLIPPED,
        SILENCED
    }

    // A state is an int. Its low bits are a tally, which adds up over the parts of a fragment: length (6 bits), words
    // (4), an article (1), a connective (1). The bits above are the cursor: spaces not yet followed by anything (6),
    // whether a word is open (1), and the place in the trie of listed words.
    static final int TALLY_BITS = 12;
    static final int TALLY = (1 << TALLY_BITS) - 1;
    private static final int WORDS_AT = 6;
    private static final int ARTICLE = 1 << 10;
    private static final int CONNECTIVE = 1 << 11;
    private static final int IN_WORD = 1 << 18;
    private static final int NODE_AT = 19;
    private static final int ROOT = 0;
    private static final int UNLISTED = 1;
    private static final int MOST_NODES = 64;
    private static final int ASCII = 128;

    /** For each node of the trie and each ASCII character, the next node. What ends a word leads to the root. */
    private final byte[] next = new byte[MOST_NODES * ASCII];

    private final int[] flags = new int[MOST_NODES];
    private int nodes = UNLISTED + 1;

    public Wording() {
        for (char c = 0; c < ASCII; c++) {
            next[c] = (byte) (Character.isLetterOrDigit(c) || c == '\'' || c == '-' ? UNLISTED : ROOT);
        }
        for (int node = 1; node < MOST_NODES; node++) {
            System.arraycopy(next, 0, next, node * ASCII, ASCII);
        }
        ARTICLES.forEach(word -> list(word, ARTICLE));
        CONNECTIVES.forEach(word -> list(word, CONNECTIVE));
    }

    public Set<Check> failures(CharSequence fragment) {
        return failures(read(0, fragment));
    }

    public Verdict verdict(CharSequence fragment) {
        return verdict(read(0, fragment));
    }

    Verdict verdict(int state) {
        Set<Check> failures = failures(state);
        if (length(state) == 0 || failures.size() >= FAILURES_TO_SILENCE) {
            return Verdict.SILENCED;
        }
        return failures.contains(Check.LENGTH) ? Verdict.CLIPPED : Verdict.SAID;
    }

    /** The state after more text. A fragment starts in state 0. */
    int read(int state, CharSequence text) {
        int length = length(state);
        int words = words(state);
        int found = state & (ARTICLE | CONNECTIVE);
        int spaces = state >> TALLY_BITS & 63;
        boolean inWord = (state & IN_WORD) != 0;
        int node = state >> NODE_AT;
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c == ' ') {
                spaces++;
            } else {
                length += spaces + 1;
                spaces = 0;
                words += inWord ? 0 : 1;
            }
            inWord = c != ' ';
            int after = c < ASCII ? next[node * ASCII + c] : UNLISTED;
            found |= after == ROOT ? flags[node] : 0;
            node = after;
        }
        int cursor = Math.min(spaces, MAX_CHARACTERS) << TALLY_BITS | (inWord ? IN_WORD : 0) | node << NODE_AT;
        return tally(length, words) | found | cursor;
    }

    /** The state after a part whose own state, read from the first state's cursor and an empty tally, is known. */
    static int then(int first, int part) {
        return tally(length(first) + length(part), words(first) + words(part))
                | ((first | part) & (ARTICLE | CONNECTIVE))
                | (part & ~TALLY);
    }

    private Set<Check> failures(int state) {
        int found = state | flags[state >> NODE_AT];
        Set<Check> failures = EnumSet.noneOf(Check.class);
        if (length(state) > MAX_CHARACTERS) {
            failures.add(Check.LENGTH);
        }
        if (words(state) > MAX_WORDS) {
            failures.add(Check.WORDS);
        }
        if ((found & ARTICLE) != 0) {
            failures.add(Check.ARTICLE);
        }
        if ((found & CONNECTIVE) != 0) {
            failures.add(Check.CONNECTIVE);
        }
        return failures;
    }

    private static int tally(int length, int words) {
        return Math.min(length, MAX_CHARACTERS + 1) | Math.min(words, MAX_WORDS + 1) << WORDS_AT;
    }

    private static int length(int state) {
        return state & 63;
    }

    private static int words(int state) {
        return state >> WORDS_AT & 15;
    }

    private void list(String word, int flag) {
        int node = ROOT;
        for (int at = 0; at < word.length(); at++) {
            char c = word.charAt(at);
            if (next[node * ASCII + c] == UNLISTED) {
                next[node * ASCII + Character.toUpperCase(c)] = (byte) nodes;
                next[node * ASCII + c] = (byte) nodes++;
            }
            node = next[node * ASCII + c];
        }
        flags[node] = flag;
    }
}
