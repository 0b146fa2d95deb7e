package deckline.content.grammar;

import deckline.content.asset.Problems;
import deckline.content.cart.Game;
import deckline.content.json.Pointers;
import deckline.content.json.Spelling;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Event types and moments, against what the games that carry the grammar signal. */
final class CueChecks {
    private final Grammar grammar;
    private final Problems problems;
    private final Set<String> events = new LinkedHashSet<>();
    private final Set<String> signals = new LinkedHashSet<>();

    CueChecks(Grammar grammar, List<Game> games, Problems problems) {
        this.grammar = grammar;
        this.problems = problems;
        for (Game game : games) {
            events.addAll(game.signals().voiceEvents());
            signals.addAll(game.signals().voiceMoments());
        }
        signals.addAll(events);
    }

    void run() {
        grammar.eventTypes().keySet().forEach(name -> name(Pointers.of("eventTypes", name), "event", name, events));
        grammar.moments().forEach((name, moment) -> {
            name(Pointers.of("moments", name), "moment", name, signals);
            if (moment.lines().size() > Moment.MAX_LINES) {
                problems.error(
                        Pointers.of("moments", name, "lines"),
                        "moment " + Spelling.quote(name) + " has "
                                + moment.lines().size() + " lines; a moment holds up to " + Moment.MAX_LINES);
            }
        });
    }

    private void name(String at, String kind, String name, Set<String> signalled) {
        Symbols.misspelt(name).ifPresent(reason -> problems.error(at, reason));
        if (!signalled.isEmpty() && !signalled.contains(name)) {
            problems.warning(
                    at,
                    "no cart that carries this grammar has the " + kind + " " + Spelling.quote(name)
                            + Spelling.advice(name, signalled));
        }
    }
}
