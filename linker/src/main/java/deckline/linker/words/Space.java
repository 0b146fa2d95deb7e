package deckline.linker.words;

import deckline.engine.display.CodePage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The room that a text has on the deck. The texts that it measures are in the deck's code page.
 *
 * @param lines more than 1 if the text is wrapped, as {@code draw-wrapped} does it
 * @param padded whether a shorter text is filled out with spaces
 * @param advances for large lettering, the columns that each code moves on by; otherwise empty
 */
public record Space(int width, int lines, boolean padded, String advances) {
    private static final String CUT = "..";
    private static final String BREAK = String.valueOf(CodePage.LINE_BREAK);

    public boolean isLarge() {
        return !advances.isEmpty();
    }

    /** The text as it is drawn here. Only wrapped text has line breaks, and empty lines only if they fit. */
    public String encode(String text) {
        if (lines == 1) {
            return CodePage.encode(text);
        }
        String spaced = CodePage.encodeParagraphs(text);
        return fits(spaced) ? spaced : spaced.replace(BREAK + BREAK, BREAK);
    }

    /** In lines if the text is wrapped, and otherwise in columns. */
    public int room() {
        return lines > 1 ? lines : width;
    }

    /** How much of its {@link #room} a text takes. */
    public int taken(String text) {
        if (lines > 1) {
            return lines(text).size();
        }
        return isLarge() ? text.chars().map(advances::charAt).sum() - 1 : text.length();
    }

    /** No text that is longer than this fits. */
    int mostCharacters() {
        return (width + 1) * lines;
    }

    /** The lines into which wrapped text breaks, however many they are. */
    public List<String> lines(String text) {
        List<String> all = new ArrayList<>();
        for (int at = 0; at >= 0; at = nextLine(text, at)) {
            int next = nextLine(text, at);
            all.add(text.substring(at, next < 0 ? text.length() : next).stripTrailing());
        }
        return all;
    }

    public boolean fits(String text) {
        return taken(text) <= room();
    }

    /** Where the line after the one at {@code from} starts, or -1 if there is none. */
    private int nextLine(String text, int from) {
        String line = text.substring(from, Math.min(text.length(), from + width + 1));
        int end = line.indexOf(CodePage.LINE_BREAK);
        if (end < 0 && line.length() <= width) {
            return -1;
        }
        end = end < 0 ? line.lastIndexOf(' ') : end;
        return from + (end > 0 || line.charAt(0) == CodePage.LINE_BREAK ? end + 1 : width);
    }

    /** As much of the text as fits, ending in two dots if it had to be cut. */
    public String clip(String text) {
        if (fits(text)) {
            return text;
        }
        int kept = Math.min(text.length(), mostCharacters());
        while (kept > 0 && !fits(text.substring(0, kept) + CUT)) {
            kept--;
        }
        return kept == 0
                ? text.substring(0, isLarge() ? 1 : Math.min(width, text.length()))
                : text.substring(0, kept) + CUT;
    }

    /** Why the text will be cut, if it will. */
    public Optional<String> overflow(String text) {
        return fits(text)
                ? Optional.empty()
                : Optional.of("it takes " + taken(text) + " " + unit() + ", and there is room for " + room());
    }

    public String unit() {
        return lines > 1
                ? "lines of " + width + " characters"
                : isLarge() ? "columns of large lettering" : "characters";
    }
}
