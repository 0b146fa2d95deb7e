package deckline.linker;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A program made of the library's files, which is linked when it is first needed. A class must not link as it loads: an
 * interrupt cancels a link, and a class that has once failed to load never does.
 */
public final class BundledProgram {
    private final Target target;
    private final List<String> files;
    private @Nullable LinkedCode code;

    public BundledProgram(Target target, String... files) {
        this.target = target;
        this.files = List.of(files);
    }

    public synchronized LinkedCode linked() {
        if (code == null) {
            code = new Linker(Sources.BUNDLED, files, Map.of(), Map.of()).link(target);
        }
        return code;
    }
}
