package deckline.linker.words;

import deckline.engine.symbols.Place;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One place where a game shows a text. A text that is shown in several places has a use for each.
 *
 * @param key for a text that comes from an asset, the asset's kind and the field, such as {@code level.name}
 * @param ofAsset whether it comes from an asset, and so has no source here
 * @param source the game's own wording
 * @param placeholders the characters to allow for each value that the text can show, by name
 */
public record TextUse(
        String key, boolean ofAsset, String source, Map<String, Integer> placeholders, Space space, Place place) {
    /** A name in braces, which in a game's source may be followed by a width. Any other brace is plain text. */
    public static final Pattern PLACEHOLDER = Pattern.compile("\\{([A-Za-z][A-Za-z0-9-]*)(?::([0-9]{1,3}))?}");

    /** A wording as deck text, with each placeholder at its widest. */
    public String widest(String wording) {
        return PLACEHOLDER.matcher(space.encode(wording)).replaceAll(found -> {
            Integer width = placeholders.get(found.group(1));
            return width == null ? Matcher.quoteReplacement(found.group()) : "0".repeat(width);
        });
    }
}
