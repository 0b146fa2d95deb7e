package deckline.content.grammar;

import deckline.content.game.Definition;
import deckline.engine.cipher.Affect;
import deckline.engine.cipher.Block;
import deckline.engine.cipher.Mode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a new grammar starts as: a few murmurs that suit any play, and the lines that its game offers for its events. */
final class Template {
    private Template() {}

    static Grammar of(String name, Map<String, Definition.Event> events) {
        Map<String, List<String>> pools = new LinkedHashMap<>();
        pools.put("subject", List.of("signal", "carrier", "static"));
        pools.put("affect-word", List.of("faint", "steady", "wrong", "close", "thin", "uneasy", "cold", "known"));
        pools.put(Block.MEMORY_KEYWORD, List.of("echo", "noise", "pattern", "rain", "voices"));
        List<String> texts =
                List.of("{subject}. {heading?}", "{affect-word}.", "again. {memory-fragment}.", "far off.");
        Map<String, List<Alternative>> productions = new LinkedHashMap<>();
        for (Mode mode : Mode.SPOKEN) {
            productions.put(mode.production(), List.of(new Alternative(1, texts.get(Mode.SPOKEN.indexOf(mode)))));
        }
        Map<String, List<Affect>> types = new LinkedHashMap<>();
        Map<String, Moment> moments = new LinkedHashMap<>();
        events.forEach((key, event) -> {
            if (event.remembers() != null) {
                types.put(key, List.of(Affect.ROUTINE));
            }
            if (!event.says().isEmpty()) {
                moments.put(key, new Moment(event.says(), List.of(), 0));
            }
        });
        return new Grammar(name, pools, productions, types, Map.of(), Map.of(), moments);
    }
}
