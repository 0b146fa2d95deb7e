package deckline.content.project;

import deckline.content.asset.AssetRef;
import deckline.content.files.AtomicFiles;
import deckline.content.files.Folders;
import deckline.content.json.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The last few saved versions of each asset, deleted ones included: {@code history/chains/ID.chain.json/MILLIS}. */
public final class LocalHistory {
    static final int VERSIONS_KEPT = 30;

    private final Path folder;

    LocalHistory(Path folder) {
        this.folder = folder;
    }

    /** Adds a version, unless it is the same as the last. */
    void keep(AssetRef ref, String text, Instant time) throws IOException {
        List<Path> files = files(ref);
        long millis = time.toEpochMilli();
        if (!files.isEmpty()) {
            if (Files.readString(files.get(0)).equals(text)) {
                return;
            }
            millis = Math.max(millis, millis(files.get(0)) + 1);
        }
        AtomicFiles.write(folder.resolve(ref.path()).resolve(Long.toString(millis)), text);
        for (Path old : files.subList(Math.min(files.size(), VERSIONS_KEPT - 1), files.size())) {
            Files.delete(old);
        }
    }

    /** Newest first. */
    public List<Version> versions(AssetRef ref) {
        try {
            List<Version> versions = new ArrayList<>();
            for (Path file : files(ref)) {
                versions.add(new Version(ref, Instant.ofEpochMilli(millis(file)), Files.readString(file)));
            }
            return versions;
        } catch (IOException e) {
            throw BadInputException.of("cannot read the local history in", folder, e);
        }
    }

    /** The assets that have versions, whether or not they still exist. */
    public List<AssetRef> assets() {
        try {
            return Folders.below(folder).stream()
                    .flatMap(version -> AssetRef.ofPath(version.replaceFirst("/[^/]*$", "")).stream())
                    .distinct()
                    .toList();
        } catch (IOException e) {
            throw BadInputException.of("cannot read the local history in", folder, e);
        }
    }

    private List<Path> files(AssetRef ref) throws IOException {
        return Folders.list(folder.resolve(ref.path())).stream()
                .filter(file -> Folders.name(file).matches("\\d{1,18}"))
                .sorted(Comparator.comparingLong(LocalHistory::millis).reversed())
                .toList();
    }

    private static long millis(Path file) {
        return Long.parseLong(Folders.name(file));
    }
}
