package deckline.exporters.grammar;

import deckline.content.grammar.Grammar;
import deckline.content.json.BadInputException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntSupplier;

/**
 * A grammar read from another format.
 *
 * @param notes what could not be carried over, or was changed on the way, each naming its place
 */
public record Reading(Grammar grammar, List<String> notes) {
    /** Room for a whole document around an 8 KB grammar. */
    public static final int MAX_CHARACTERS = 256 * 1024;

    /** The text without a byte order mark, with composed accents and plain line ends. */
    static String plain(String source, String text) {
        if (text.length() > MAX_CHARACTERS) {
            throw tooLarge(source);
        } else if (text.indexOf(0) >= 0) {
            throw new BadInputException(source + ": it is not UTF-8 text; save it as UTF-8");
        }
        return Normalizer.normalize(text, Normalizer.Form.NFC)
                .replace("\uFEFF", "")
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }

    static BadInputException tooLarge(String source) {
        return new BadInputException(source + ": it has more than 256 KB of text, and a grammar holds 8 KB");
    }

    /** Collects notes in the order of their lines. */
    static final class Notes {
        private static final int MOST = 200;

        private record Note(int line, String message) {}

        private final String source;
        private final List<Note> notes = new ArrayList<>();
        private int unlisted;

        Notes(String source) {
            this.source = source;
        }

        void add(int line, String message) {
            add(() -> line, message);
        }

        /** Finding a line can be slow, so it is asked for only if the note is listed. */
        void add(IntSupplier line, String message) {
            if (notes.size() < MOST) {
                notes.add(new Note(line.getAsInt(), message));
            } else {
                unlisted++;
            }
        }

        BadInputException refusal(int line, String message) {
            return new BadInputException(source + ":" + line + ": " + message);
        }

        List<String> list() {
            List<String> lines = new ArrayList<>();
            notes.stream()
                    .sorted(Comparator.comparingInt(Note::line))
                    .forEach(note -> lines.add(source + ":" + note.line + ": " + note.message));
            if (unlisted > 0) {
                lines.add(source + ": " + unlisted + " more parts were left out");
            }
            return List.copyOf(lines);
        }
    }
}
