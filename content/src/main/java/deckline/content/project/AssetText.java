package deckline.content.project;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import deckline.content.asset.Asset;
import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.json.Json;
import deckline.content.json.JsonMistake;
import deckline.content.json.JsonText;
import deckline.content.json.Spelling;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** An asset as the text of its file: its record, under the format's number and a link to its schema. */
public final class AssetText {
    public static final int FORMAT = 1;
    public static final int MAX_BYTES = 4 << 20;

    private static final String FORMAT_KEY = "format";
    private static final String SCHEMA_KEY = "$schema";

    private AssetText() {}

    public static String write(Asset asset) {
        AssetRef ref = AssetRef.of(asset.getClass(), "");
        ObjectNode file = JsonNodeFactory.instance
                .objectNode()
                .put(SCHEMA_KEY, (ref.kind().folder().isEmpty() ? "" : "../") + schemaPath(ref.kind()))
                .put(FORMAT_KEY, FORMAT);
        return Json.write(file.setAll((ObjectNode) Json.tree(asset)));
    }

    /** @throws JsonMistake if the text is not an asset of this kind, in a format that we know */
    public static <T extends Asset> T read(AssetKind<T> kind, String text) {
        JsonNode tree = JsonText.parse(text);
        if (tree instanceof ObjectNode file) {
            file.remove(SCHEMA_KEY);
            Spelling.match(
                            FORMAT_KEY,
                            file.propertyStream().map(Map.Entry::getKey).toList())
                    .ifPresent(key -> checkFormat(file.remove(key)));
        }
        return Json.read(tree, kind.type());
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

    /** Whether a file is unreadable because a later studio wrote it. */
    public static boolean isFromNewerStudio(Problem broken) {
        return broken.pointer().equals("/" + FORMAT_KEY) && broken.message().startsWith(FORMAT_KEY);
    }

    /** Where a project keeps the schema to which this kind's files link. */
    public static String schemaPath(AssetKind<?> kind) {
        return "schemas/" + kind.key() + ".schema.json";
    }

    static String schema(AssetKind<?> kind) {
        ObjectNode schema = Json.schema(kind.type()).put("title", kind.label());
        ObjectNode properties = schema.withObjectProperty("properties");
        properties.putObject(SCHEMA_KEY).put("type", "string");
        properties.putObject(FORMAT_KEY).put("const", FORMAT).put("description", "The version of the file format.");
        return Json.write(schema);
    }

    /** Gives each problem its line, from the text of its file. */
    public static List<Problem> withLines(List<Problem> problems, Function<AssetRef, Optional<String>> texts) {
        Map<AssetRef, Optional<Function<String, Integer>>> lines = new HashMap<>();
        return problems.stream()
                .map(problem -> problem.asset()
                        .filter(ref -> problem.line() == 0)
                        .flatMap(ref -> lines.computeIfAbsent(
                                ref, key -> texts.apply(key).map(JsonText::lines)))
                        .map(lineOf -> problem.atLine(lineOf.apply(problem.pointer())))
                        .orElse(problem))
                .toList();
    }
}
