package deckline.engine.probe;

import deckline.engine.deck.Deck;
import deckline.engine.form.Origin;
import deckline.engine.lisp.Lisp;
import deckline.engine.symbols.Place;
import deckline.engine.symbols.SymbolTable;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Counts a metered deck's evals by Lisp function. A function that the linker inlined counts in its caller. */
public final class Profiler {
    /** @param lastEvals in the last input, or in the start if there has been none */
    public record Row(Place place, long lastEvals, long totalEvals) {}

    private final SymbolTable symbols;
    private final Map<Origin, Place> places = new HashMap<>();
    private final Map<Place, Long> last = new HashMap<>();
    private final Map<Place, Long> total = new HashMap<>();

    public Profiler(SymbolTable symbols) {
        this.symbols = symbols;
    }

    /** Counts what the deck does during the action. */
    public void measure(Deck deck, Runnable action) {
        Lisp lisp = deck.lisp();
        lisp.startProfile();
        try {
            action.run();
        } finally {
            last.clear();
            lisp.profile()
                    .forEach((origin, evals) ->
                            last.merge(places.computeIfAbsent(origin, this::locate), evals, Long::sum));
            last.forEach((place, evals) -> total.merge(place, evals, Long::sum));
        }
    }

    /** The dearest in the last input first. */
    public List<Row> rows() {
        return total.entrySet().stream()
                .map(entry -> new Row(entry.getKey(), last.getOrDefault(entry.getKey(), 0L), entry.getValue()))
                .sorted(Comparator.comparingLong(Row::lastEvals)
                        .thenComparingLong(Row::totalEvals)
                        .reversed())
                .toList();
    }

    private Place locate(Origin origin) {
        return symbols.locate(origin).orElseGet(() -> new Place(origin.name(), origin.line(), nameInText(origin)));
    }

    /** With no symbol table, the start of the function's text is the best name that it has. */
    private static String nameInText(Origin origin) {
        String text = origin.text();
        return text.substring(origin.offset(), Math.min(text.length(), origin.offset() + 32))
                .lines()
                .findFirst()
                .orElse("");
    }
}
