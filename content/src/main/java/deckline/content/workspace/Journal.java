package deckline.content.workspace;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.files.AtomicFiles;
import deckline.content.json.BadInputException;
import deckline.content.json.Json;
import deckline.content.project.AssetFile;
import deckline.content.project.AssetText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A session's unsaved edits, whole, so that the latest journal is all that recovery needs.
 *
 * @param time milliseconds since 1970
 */
record Journal(long time, List<Change> changes) {
    /**
     * @param base a fingerprint of the saved file that the edits started from
     * @param text null if the asset was deleted
     */
    record Change(String path, int base, @Nullable String text) {
        AssetRef ref() {
            return AssetRef.ofPath(path).orElseThrow(() -> new BadInputException(path + " is not an asset's file"));
        }

        Optional<Asset> asset() {
            AssetKind<?> kind = ref().kind();
            return Optional.ofNullable(text).map(json -> AssetText.read(kind, json));
        }
    }

    static int fingerprint(Optional<AssetFile> saved) {
        return saved.map(AssetFile::text).map(String::hashCode).orElse(0);
    }

    /** Empty if the file is not a journal that this studio can use. Such a file is left where it is. */
    static Optional<Journal> read(Path file) {
        try {
            Journal journal = Json.read(Files.readString(file), Journal.class);
            journal.changes.forEach(Change::asset);
            return Optional.of(journal);
        } catch (IOException | BadInputException e) {
            return Optional.empty();
        }
    }

    boolean differsFrom(Project project) {
        return changes.stream().anyMatch(change -> !change.asset().equals(project.find(change.ref())));
    }

    void write(Path file) throws IOException {
        if (changes.isEmpty()) {
            Files.deleteIfExists(file);
        } else {
            AtomicFiles.write(file, Json.write(this));
        }
    }
}
