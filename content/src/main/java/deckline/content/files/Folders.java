package deckline.content.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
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

    /** The paths of the files at any depth, with forward slashes. Hidden entries and links to folders are passed over. */
    public static List<String> below(Path folder) throws IOException {
        List<String> paths = new ArrayList<>();
        for (Path entry : list(folder)) {
            if (name(entry).startsWith(".")) {
                continue;
            }
            if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                below(entry).forEach(inner -> paths.add(name(entry) + "/" + inner));
            } else {
                paths.add(name(entry));
            }
        }
        return paths;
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
