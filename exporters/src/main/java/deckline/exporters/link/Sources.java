package deckline.exporters.link;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** Finds Lisp source by the name that {@code include} gives. */
@FunctionalInterface
public interface Sources {
    /** The games and libraries that the studio ships. */
    Sources BUNDLED = resources("deckline/content/lisp/");

    Optional<String> read(String name);

    static Sources resources(String folder) {
        return name -> {
            try (InputStream in = Sources.class.getClassLoader().getResourceAsStream(folder + name)) {
                return in == null
                        ? Optional.empty()
                        : Optional.of(new String(in.readAllBytes(), StandardCharsets.UTF_8));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
    }
}
