package deckline.content.game;

import deckline.content.asset.Problems;
import deckline.content.json.FileFormat;
import deckline.content.json.JsonMistake;
import deckline.content.json.JsonText;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads a game.json, once for each text, and finds its mistakes. */
public final class Definitions {
    private static final Map<String, Reading> READ = Collections.synchronizedMap(new WeakHashMap<>());

    private static final Map<String, Figures> STOCK = new ConcurrentHashMap<>();

    /** It has figures only if it has no mistakes. */
    private record Reading(@Nullable Figures figures, List<JsonMistake> mistakes) {}

    private Definitions() {}

    /** While a game.json has errors, the stock one or an empty one stands in for it, so that the editors still open. */
    public static Figures of(GameFolder folder) {
        String own = folder.changes().get(GameFile.DEFINITION);
        Figures figures = own == null ? null : read(own).figures();
        return figures != null ? figures : STOCK.computeIfAbsent(folder.id(), Definitions::beneath);
    }

    /** The build's tests look for mistakes in the stock definitions, so that no start has to. */
    private static Figures beneath(String id) {
        return Stock.read(id, GameFile.DEFINITION)
                .map(text -> new Figures(FileFormat.read(text, Definition.class)))
                .orElseGet(() -> new Figures(Definition.named(id)));
    }

    static void validate(String text, Problems problems) {
        List<JsonMistake> mistakes = read(text).mistakes();
        if (mistakes.isEmpty()) {
            return;
        }
        Function<String, Integer> lines =
                mistakes.get(0).line() > 0 ? pointer -> mistakes.get(0).line() : JsonText.lines(text);
        for (JsonMistake mistake : mistakes) {
            problems.error(GameFile.pointer(lines.apply(mistake.pointer())), String.valueOf(mistake.getMessage()));
        }
    }

    private static Reading read(String text) {
        return READ.computeIfAbsent(text, Definitions::parse);
    }

    private static Reading parse(String text) {
        try {
            Definition definition = FileFormat.read(text, Definition.class);
            List<JsonMistake> mistakes = new DefinitionRules(definition).mistakes();
            return new Reading(mistakes.isEmpty() ? new Figures(definition) : null, mistakes);
        } catch (JsonMistake mistake) {
            return new Reading(null, List.of(mistake));
        }
    }
}
