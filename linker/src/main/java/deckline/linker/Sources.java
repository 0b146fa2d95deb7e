package deckline.linker;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** Finds Lisp source by the name that {@code include} gives. */
@FunctionalInterface
public interface Sources {
    /** The shared library, which the studio ships. */
    Sources BUNDLED = resources("deckline/lisp/");

    Optional<String> read(String name);

    /** These files, and for any other name the file that lies beneath. */
    default Sources over(Sources beneath) {
        return name -> read(name).or(() -> beneath.read(name));
    }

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
