package deckline.content.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;

/** The text files that are packed into the program. Several modules may have files in one folder. */
public final class Bundled {
    private static final ClassLoader LOADER = Bundled.class.getClassLoader();

    private Bundled() {}

    public static Optional<String> read(String resource) {
        try (InputStream in = LOADER.getResourceAsStream(resource)) {
            return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The paths of all the files below a folder, relative to it. The folder's name ends in a slash. */
    public static SortedSet<String> names(String folder) {
        SortedSet<String> names = new TreeSet<>();
        try {
            for (URL place : Collections.list(LOADER.getResources(folder))) {
                if (place.openConnection() instanceof JarURLConnection jar) {
                    jar.getJarFile().stream()
                            .filter(entry ->
                                    !entry.isDirectory() && entry.getName().startsWith(folder))
                            .forEach(entry -> names.add(entry.getName().substring(folder.length())));
                } else {
                    names.addAll(Folders.below(Path.of(place.toURI())));
                }
            }
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("cannot list " + folder, e);
        }
        return names;
    }
}
