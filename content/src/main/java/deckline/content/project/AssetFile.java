package deckline.content.project;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.json.BadInputException;
import deckline.content.json.JsonMistake;
import deckline.content.json.JsonText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A file as it was read. It has either an asset or a problem.
 *
 * @param text null if the file could not be read as text
 */
public record AssetFile(
        @Nullable String text,
        @Nullable Asset asset,
        @Nullable Problem problem) {
    public static AssetFile of(AssetRef ref, String text) {
        try {
            return new AssetFile(text, AssetText.read(ref.kind(), text), null);
        } catch (JsonMistake e) {
            int line = e.line() > 0 ? e.line() : JsonText.lines(text).apply(e.pointer());
            return new AssetFile(
                    text,
                    null,
                    Problem.error(ref, e.pointer(), String.valueOf(e.getMessage()))
                            .atLine(line));
        } catch (RuntimeException ourBug) {
            return new AssetFile(
                    text,
                    null,
                    Problem.error(
                            ref,
                            "",
                            "the studio failed to read this file: "
                                    + Objects.requireNonNullElse(ourBug.getCause(), ourBug)));
        }
    }

    static AssetFile read(AssetRef ref, Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            if (!attributes.isRegularFile()) {
                return unreadable(ref, "it is not a plain file");
            } else if (attributes.size() > AssetText.MAX_BYTES) {
                return unreadable(ref, "the file is larger than 4 MiB, the limit for an asset");
            }
            return of(ref, Files.readString(file));
        } catch (IOException e) {
            return unreadable(ref, BadInputException.reason(e));
        }
    }

    static AssetFile unreadable(AssetRef ref, String reason) {
        return new AssetFile(null, null, Problem.error(ref, "", reason));
    }

    /** The project that these files make. */
    public static Project project(Map<AssetRef, AssetFile> files) {
        SortedMap<AssetRef, Asset> assets = new TreeMap<>();
        SortedMap<AssetRef, Problem> broken = new TreeMap<>();
        files.forEach((ref, file) -> {
            if (file.asset != null) {
                assets.put(ref, file.asset);
            } else if (file.problem != null) {
                broken.put(ref, file.problem);
            }
        });
        return new Project(assets, broken);
    }
}
