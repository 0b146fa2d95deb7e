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
 * @param mentions the parts of the source that stand for other texts, from left to right
 */
public record TextUse(
        String key,
        String source,
        List<Placeholder> placeholders,
        Space space,
        @Nullable Leader leader,
        List<Mention> mentions,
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

    /** A name within a sentence, which changes when a cart rewords the text with this key. */
    public record Mention(String key, int start, int end) {}

    /** How a cart with these words has it, unless they reword this very text. */
    public String standard(Map<String, String> words) {
        String leading = leader == null ? null : words.get(leader.key());
        if (leader != null && leading != null) {
            return leader.led(leading, space);
        }
        StringBuilder text = new StringBuilder();
        int at = 0;
        for (Mention mention : mentions) {
            text.append(source, at, mention.start())
                    .append(words.getOrDefault(mention.key(), source.substring(mention.start(), mention.end())));
            at = mention.end();
        }
        return at == 0 ? source : text.append(source, at, source.length()).toString();
    }

    public String wording(Map<String, String> words) {
        return key.isEmpty() || !words.containsKey(key) ? standard(words) : words.get(key);
    }
}
