package deckline.linker;

import deckline.engine.form.Form;
import deckline.linker.paging.Format;
import deckline.linker.source.Outline;
import deckline.linker.source.Reading;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Links a game's source into text that uses only kernel forms and primitives. Equal inputs give equal text. The source
 * need not be trusted. It is read once, when first needed, and an interrupt ends any call with a
 * {@code CancellationException}.
 */
public final class Linker {
    private final Sources sources;
    private final List<String> files;
    private final Map<String, Form> constants;
    private final Map<String, String> renames;
    private @Nullable Reading reading;

    /**
     * @param constants defined ahead of the source, as if by {@code defconst} of a quoted value
     * @param renames the firmware's own name for each call or hook that it names differently
     */
    public Linker(Sources sources, List<String> files, Map<String, Form> constants, Map<String, String> renames) {
        this.sources = sources;
        this.files = List.copyOf(files);
        this.constants = new HashMap<>(constants);
        this.constants.putAll(Format.constants());
        this.renames = Map.copyOf(renames);
    }

    /** The text of each file that was read, by name. */
    public Map<String, String> files() {
        return with(read -> Map.copyOf(read.program().files));
    }

    /** The source's names and mistakes. */
    public Outline outline() {
        return with(read -> read.outline(
                Stream.concat(Layout.ROOTS.stream(), PagedLayout.ROOTS.stream()).toList()));
    }

    /** @throws LinkException with the file and line of each mistake */
    public LinkedCode link(Target target) {
        return with(read -> new Linking(read, target, renames).link());
    }

    private synchronized <T> T with(Function<Reading, T> work) {
        Reading known = reading;
        if (known != null && !known.isAbandoned()) {
            return known.confined(() -> work.apply(known));
        }
        Reading fresh = new Reading(sources::read, renames);
        fresh.confined(() -> {
            fresh.load(files, constants);
            return fresh;
        });
        reading = fresh;
        return fresh.confined(() -> work.apply(fresh));
    }
}
