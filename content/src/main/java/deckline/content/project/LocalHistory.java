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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The last few saved versions of each asset, deleted ones included: {@code history/chains/ID.chain.json/MILLIS}. */
public final class LocalHistory {
    static final int VERSIONS_KEPT = 30;

    /** Ends the name of an entry which says that the asset had not been made yet, or had been deleted. */
    private static final String NO_FILE = "-none";

    private static final Pattern ENTRY = Pattern.compile("\\d{1,18}(" + NO_FILE + ")?");

    /** Versions this close together come from one save. */
    private static final int ONE_SAVE_MILLIS = 1000;

    private final Path folder;

    LocalHistory(Path folder) {
        this.folder = folder;
    }

    /**
     * Adds a version, unless it is the same as the last.
     *
     * @param text null to note that the asset has no file
     */
    void keep(AssetRef ref, @Nullable String text, Instant time) throws IOException {
        List<Path> files = files(ref);
        long millis = time.toEpochMilli();
        if (!files.isEmpty()) {
            if (Objects.equals(text(files.get(0)).orElse(null), text)) {
                return;
            }
            millis = Math.max(millis, millis(files.get(0)) + 1);
        }
        AtomicFiles.write(
                folder.resolve(ref.path()).resolve(millis + (text == null ? NO_FILE : "")),
                Objects.requireNonNullElse(text, ""));
        int kept = text == null ? 0 : 1;
        for (Path old : files) {
            if (kept == VERSIONS_KEPT) {
                Files.delete(old);
            } else if (!isNoFile(old)) {
                kept++;
            }
        }
    }

    /** The end of each save, newest first, and then a moment before the first. */
    public List<Instant> saves() {
        List<Instant> saves = new ArrayList<>();
        long later = Long.MAX_VALUE;
        for (long millis : paths().stream()
                .map(Path::of)
                .filter(LocalHistory::isEntry)
                .map(LocalHistory::millis)
                .sorted(Comparator.reverseOrder())
                .toList()) {
            if (later - millis > ONE_SAVE_MILLIS) {
                saves.add(Instant.ofEpochMilli(millis));
            }
            later = millis;
        }
        if (!saves.isEmpty()) {
            saves.add(Instant.ofEpochMilli(later - 1));
        }
        return saves;
    }

    /** What each asset that has a history held at a time, if it had a file. Before its oldest version, it is taken to have held that. */
    Map<AssetRef, Optional<String>> at(Instant time) {
        Map<AssetRef, Optional<String>> texts = new HashMap<>();
        try {
            for (AssetRef ref : assets()) {
                List<Path> files = files(ref);
                if (!files.isEmpty()) {
                    texts.put(
                            ref,
                            text(files.stream()
                                    .filter(file -> millis(file) <= time.toEpochMilli())
                                    .findFirst()
                                    .orElse(files.get(files.size() - 1))));
                }
            }
            return texts;
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    /** Newest first. */
    public List<Version> versions(AssetRef ref) {
        try {
            List<Version> versions = new ArrayList<>();
            for (Path file : files(ref)) {
                text(file).ifPresent(text -> versions.add(new Version(ref, Instant.ofEpochMilli(millis(file)), text)));
            }
            return versions;
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    /** The assets that have versions, whether or not they still exist. */
    public List<AssetRef> assets() {
        return paths().stream()
                .flatMap(version -> AssetRef.ofPath(version.replaceFirst("/[^/]*$", "")).stream())
                .distinct()
                .toList();
    }

    private List<String> paths() {
        try {
            return Folders.below(folder);
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    private BadInputException unreadable(IOException cause) {
        return BadInputException.of("cannot read the local history in", folder, cause);
    }

    private List<Path> files(AssetRef ref) throws IOException {
        return Folders.list(folder.resolve(ref.path())).stream()
                .filter(LocalHistory::isEntry)
                .sorted(Comparator.comparingLong(LocalHistory::millis).reversed())
                .toList();
    }

    private static Optional<String> text(Path file) throws IOException {
        return isNoFile(file) ? Optional.empty() : Optional.of(Files.readString(file));
    }

    private static boolean isEntry(Path file) {
        return ENTRY.matcher(Folders.name(file)).matches();
    }

    private static boolean isNoFile(Path file) {
        return Folders.name(file).endsWith(NO_FILE);
    }

    private static long millis(Path file) {
        return Long.parseLong(Folders.name(file).replace(NO_FILE, ""));
    }
}
