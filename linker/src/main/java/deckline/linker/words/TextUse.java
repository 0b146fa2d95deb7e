package deckline.linker.words;

import deckline.engine.display.CodePage;
import deckline.engine.symbols.Place;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One place where a game shows a text. A text that is shown in several rooms has a use for each.
 *
 * @param key empty for a text that cannot be reworded
 * @param source the game's own wording
 * @param leader the text that this one is made from, if a cart rewords only that
 */
public record TextUse(
        String key,
        String source,
        List<Placeholder> placeholders,
        Space space,
        @Nullable Leader leader,
        Place place) {
    /** A name in braces, which in a game's source may be followed by a width. Any other brace is plain text. */
    public static final Pattern PLACEHOLDER = Pattern.compile("\\{([\\p{L}][\\p{L}0-9_-]*)(?::([0-9]{1,3}))?}");

    /**
     * @param value which of the values that the code passes it stands for, from 0
     * @param width the characters to allow for that value
     */
    public record Placeholder(String name, int value, int width) {}

    /** The text follows the start of its leader's wording, in capitals or else in small letters. */
    public record Leader(String key, boolean capitals) {
        public String led(String wording, Space space) {
            String codes = CodePage.encode(wording);
            return CodePage.decode(
                    CodePage.inCase(codes.substring(0, Math.min(codes.length(), space.width())), capitals));
        }
    }

    /** How a cart with these words has it, unless they reword this very text. */
    public String standard(Map<String, String> words) {
        String leading = leader == null ? null : words.get(leader.key());
        return leader == null || leading == null ? source : leader.led(leading, space);
    }

    public String wording(Map<String, String> words) {
        return key.isEmpty() || !words.containsKey(key) ? standard(words) : words.get(key);
    }
}
