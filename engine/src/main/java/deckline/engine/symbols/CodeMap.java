package deckline.engine.symbols;

import deckline.engine.form.Origin;
import java.util.Map;
import java.util.Optional;

/**
 * Where the parts of linked code are, and where they came from.
 *
 * @param text with which every cart of this code starts, whatever its data
 * @param maps of that text, and of each page by the name in its origins
 * @param unnamed for each global that has no symbol, the text of a form that gives it
 */
public record CodeMap(
        String text,
        Map<String, SourceMap> maps,
        Map<String, Routine> functions,
        Map<String, String> unnamed,
        Footprint footprint) {
    public static final CodeMap NONE = new CodeMap(
            "", Map.of(), Map.of(), Map.of(), new Footprint(0, 0, 0, 0, 0, 0, "the studio did not link this cart"));

    /** The key of the text's own map. */
    public static final String TEXT = "";

    /** A cart's data follows its code, so the text that was read may be longer than the text that was mapped. */
    Optional<SourceMap.Entry> find(Origin origin) {
        return Optional.ofNullable(maps.get(origin.isBuilt() ? origin.name() : TEXT))
                .flatMap(map -> map.find(origin.offset()))
                .filter(entry -> origin.isBuilt() || origin.text().startsWith(text));
    }
}
