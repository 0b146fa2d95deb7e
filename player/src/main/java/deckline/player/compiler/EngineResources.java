package deckline.player.compiler;

import com.google.auto.service.AutoService;
import java.util.Collection;
import java.util.stream.Stream;
import org.teavm.extension.spi.resources.ResourcesPolicy;

/** The files that the engine reads from its class path, which have to be built into the script. */
@AutoService(ResourcesPolicy.class)
public final class EngineResources implements ResourcesPolicy {
    @Override
    public String[] supplyResources(Collection<? extends String> classes) {
        return Stream.concat(
                        Stream.of("display/glyphs.txt"),
                        Stream.of("syntax", "lists", "numbers", "containers", "strings")
                                .map(file -> "lisp/library/" + file + ".lsp"))
                .map(path -> "deckline/engine/" + path)
                .toArray(String[]::new);
    }
}
