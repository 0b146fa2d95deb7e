package deckline.content.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;

/** What each of a project's JSON files starts with: a link to its schema, and the format's number. */
public final class FileFormat {
    public static final int FORMAT = 1;
    public static final String FORMAT_KEY = "format";
    public static final String SCHEMA_KEY = "$schema";

    private FileFormat() {}

    /** @throws JsonMistake if the text is not a record of this type, in a format that we know */
    public static <T> T read(String text, Class<T> type) {
        JsonNode tree = JsonText.parse(text);
        if (tree instanceof ObjectNode file) {
            file.remove(SCHEMA_KEY);
            Spelling.match(
                            FORMAT_KEY,
                            file.propertyStream().map(Map.Entry::getKey).toList())
                    .ifPresent(key -> checkFormat(file.remove(key)));
        }
        return Json.read(tree, type);
    }

    private static void checkFormat(JsonNode format) {
        if (format.isNumber() && format.doubleValue() > FORMAT) {
            throw new JsonMistake(
                    "/" + FORMAT_KEY,
                    "format " + format.asText() + " is newer than this studio, which reads format " + FORMAT
                            + "; update Deckline Studio");
        } else if (!format.isNumber() || format.doubleValue() != FORMAT) {
            throw new JsonMistake(
                    "/" + FORMAT_KEY,
                    "\"format\" must be the number " + FORMAT + (format.isTextual() ? ", without quotes" : ""));
        }
    }
}
