package deckline.content.workspace;

import deckline.content.asset.AssetRef;
import deckline.content.project.ProjectStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells which files may have changed, by polling: it behaves alike on every system, and on network drives. */
final class DiskWatch {
    private record Stamp(
            FileTime modified, long size, @Nullable Object identity) {}

    private final ProjectStore store;
    private Map<AssetRef, Stamp> stamps = Map.of();

    DiskWatch(ProjectStore store) {
        this.store = store;
    }

    /** Notes how the files are now, and returns them. */
    SortedMap<AssetRef, Path> start() {
        SortedMap<AssetRef, Path> files = store.list();
        Map<AssetRef, Stamp> now = new TreeMap<>();
        files.forEach((ref, file) -> now.put(ref, stamp(file)));
        stamps = now;
        return files;
    }

    /** The files that have appeared, gone or been written since the last call. */
    Set<AssetRef> changed() {
        Map<AssetRef, Stamp> before = stamps;
        start();
        Map<AssetRef, Stamp> now = stamps;
        Set<AssetRef> changed = new TreeSet<>();
        Stream.concat(now.keySet().stream(), before.keySet().stream())
                .filter(ref -> !Objects.equals(now.get(ref), before.get(ref)))
                .forEach(changed::add);
        return changed;
    }

    private static Stamp stamp(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return new Stamp(attributes.lastModifiedTime(), attributes.size(), attributes.fileKey());
        } catch (IOException e) {
            // Reading the file will say what is wrong with it.
            return new Stamp(FileTime.fromMillis(0), -1, null);
        }
    }
}
