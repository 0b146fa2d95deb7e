package deckline.exporters.grammar;

import deckline.content.grammar.Grammar;
import deckline.content.json.BadInputException;
import java.text.Normalizer;
import java.util.List;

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
            throw new BadInputException(source + ": it has more than 256 KB of text, and a grammar holds 8 KB");
        }
        return Normalizer.normalize(text, Normalizer.Form.NFC)
                .replace("\uFEFF", "")
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }
}
