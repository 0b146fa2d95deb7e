package deckline.content.project;

import static deckline.content.json.FileFormat.FORMAT;
import static deckline.content.json.FileFormat.FORMAT_KEY;
import static deckline.content.json.FileFormat.SCHEMA_KEY;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import deckline.content.asset.Asset;
import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.game.Definition;
import deckline.content.game.GameFile;
import deckline.content.json.FileFormat;
import deckline.content.json.Json;
import deckline.content.json.JsonMistake;
import deckline.content.json.JsonText;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** An asset as the text of its file: its record, under the format's number and a link to its schema. A game's file is its own text. */
public final class AssetText {
    public static final int MAX_BYTES = 4 << 20;

    private AssetText() {}

    public static String write(Asset asset) {
        if (asset instanceof GameFile source) {
            return source.text();
        }
        AssetRef ref = AssetRef.of(asset.getClass(), "");
        ObjectNode file = JsonNodeFactory.instance
                .objectNode()
                .put(SCHEMA_KEY, (ref.kind().folder().isEmpty() ? "" : "../") + schemaPath(ref.kind()))
                .put(FORMAT_KEY, FORMAT);
        return Json.write(file.setAll((ObjectNode) Json.tree(asset)));
    }

    /** @throws JsonMistake if the text is not an asset of this kind, in a format that we know */
    public static <T extends Asset> T read(AssetKind<T> kind, String text) {
        return kind.type() == GameFile.class
                ? kind.type().cast(new GameFile(text))
                : kind.upgraded(FileFormat.read(text, kind.type()));
    }

    /** Whether a file is unreadable because a later studio wrote it. */
    public static boolean isFromNewerStudio(Problem broken) {
        return broken.pointer().equals("/" + FORMAT_KEY) && broken.message().startsWith(FORMAT_KEY);
    }

    /** Where a project keeps the schema to which this kind's files link. */
    public static String schemaPath(AssetKind<?> kind) {
        return "schemas/" + kind.key() + ".schema.json";
    }

    /** @param games gives a project with at least its games' files */
    static String schema(AssetKind<?> kind, Supplier<Project> games) {
        ObjectNode schema = Json.schema(kind.type() == GameFile.class ? Definition.class : kind.type())
                .put("title", kind.label());
        ObjectNode properties = schema.withObjectProperty("properties");
        properties.putObject(SCHEMA_KEY).put("type", "string");
        properties.putObject(FORMAT_KEY).put("const", FORMAT).put("description", "The version of the file format.");
        kind.refineSchema(schema, games);
        return Json.write(schema);
    }

    /** Gives each problem its line, from the text of its file. */
    public static List<Problem> withLines(List<Problem> problems, Function<AssetRef, Optional<String>> texts) {
        Map<AssetRef, Optional<Function<String, Integer>>> lines = new HashMap<>();
        return problems.stream()
                .map(problem -> problem.asset()
                        .filter(ref -> problem.line() == 0)
                        .flatMap(ref -> ref.kind().type() == GameFile.class
                                ? Optional.<Function<String, Integer>>of(GameFile::line)
                                : lines.computeIfAbsent(
                                        ref, key -> texts.apply(key).map(JsonText::lines)))
                        .map(lineOf -> problem.atLine(lineOf.apply(problem.pointer())))
                        .orElse(problem))
                .toList();
    }
}
