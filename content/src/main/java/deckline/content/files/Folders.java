package deckline.content.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Listing and clearing folders, where one that is not there counts as empty. */
public final class Folders {
    private Folders() {}

    /** The entries, sorted by name. */
    public static List<Path> list(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }

    /** Deletes a file, or a folder with all that it holds. Links are not followed. */
    public static void delete(Path path) throws IOException {
        if (!Files.isSymbolicLink(path)) {
            for (Path entry : list(path)) {
                delete(entry);
            }
        }
        Files.deleteIfExists(path);
    }

    public static String name(Path path) {
        return String.valueOf(path.getFileName());
    }

    /** The name without its last extension. A leading dot starts none. */
    public static String stem(Path path) {
        return name(path).replaceFirst("(?<=.)\\.[^.]*$", "");
    }
}
