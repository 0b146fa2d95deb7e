package deckline.exporters.imports;

import com.fasterxml.jackson.databind.JsonNode;
import deckline.content.asset.Asset;
import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.ProjectSettings;
import deckline.content.cart.Cart;
import deckline.content.files.Folders;
import deckline.content.game.GameFile;
import deckline.content.json.BadInputException;
import deckline.content.json.JsonText;
import deckline.content.project.AssetFile;
import deckline.content.project.AssetText;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Knows another project's asset files from other JSON, even when they have been renamed. */
public final class AssetFiles {
    private AssetFiles() {}

    /** Empty if the JSON is no asset's. */
    public static Optional<Asset> read(Path file, String json) {
        JsonNode root = JsonText.parse(json);
        boolean marked = root.path("format").isNumber();
        String schema = root.path("$schema").asText();
        List<AssetKind<?>> kinds = Stream.concat(AssetKind.all().stream(), Stream.of(ProjectSettings.REF.kind()))
                .toList();
        Optional<AssetKind<?>> stated = kinds.stream()
                .filter(kind -> schema.endsWith(AssetText.schemaPath(kind)))
                .findFirst()
                // Tracery files are often called x.grammar.json too, and a list of names has no one name.
                .or(() -> kinds.stream()
                        .filter(kind -> suffix(kind).matcher(Folders.stem(file)).find())
                        .filter(kind -> marked || (root.path("name").isTextual() && !root.has("origin")))
                        .findFirst());
        if (stated.isEmpty() && !marked) {
            return Optional.empty();
        }
        AssetRef ref = new AssetRef(stated.orElseGet(() -> onlyFit(file, json, kinds)), "");
        if (ref.kind().equals(ProjectSettings.REF.kind())) {
            throw new BadInputException(file + ": these are a project's settings; import the files in its folders");
        } else if (ref.kind().type() == GameFile.class) {
            throw new BadInputException(
                    file + ": this is a game's file; import it from its project, whose folder names the game");
        }
        AssetFile read = AssetFile.of(ref, json);
        Problem problem = read.problem();
        if (problem != null) {
            throw new BadInputException(file + ":" + problem.line() + ": " + problem.message());
        }
        return Optional.ofNullable(read.asset());
    }

    private static AssetKind<?> onlyFit(Path file, String json, List<AssetKind<?>> kinds) {
        List<AssetKind<?>> fitting = kinds.stream()
                .filter(kind -> kind.type() != GameFile.class)
                .filter(kind -> AssetFile.of(new AssetRef(kind, ""), json).asset() != null)
                .toList();
        if (fitting.contains(ProjectSettings.REF.kind())) {
            return ProjectSettings.REF.kind();
        } else if (fitting.size() != 1) {
            throw new BadInputException(file + ": it has an asset's \"format\", but its kind is unclear;"
                    + " end its name as in its project, such as "
                    + AssetKind.of(Cart.class).suffix());
        }
        return fitting.get(0);
    }

    /** A file's name without its extension, or the kind before that. */
    static String stem(Path file, AssetKind<?> kind) {
        return suffix(kind)
                .matcher(Normalizer.normalize(Folders.stem(file), Normalizer.Form.NFC))
                .replaceFirst("");
    }

    /** A download or a copy may add to the name, as in {@code x.cart (1).json}. */
    private static Pattern suffix(AssetKind<?> kind) {
        return Pattern.compile("(?i)\\." + Pattern.quote(kind.key()) + "( [^.]*)?$");
    }
}
