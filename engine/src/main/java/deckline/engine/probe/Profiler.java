package deckline.engine.probe;

import deckline.engine.deck.Deck;
import deckline.engine.deck.DeckTime;
import deckline.engine.form.Origin;
import deckline.engine.lisp.eval.Share;
import deckline.engine.lisp.eval.Work;
import deckline.engine.profile.DeviceProfile.Timing;
import deckline.engine.symbols.Place;
import deckline.engine.symbols.SymbolTable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Shares out a metered deck's time by Lisp function. A function that the linker inlined counts in its caller. */
public final class Profiler {
    /** Stands for reading a cart's text, and running the forms that are in no function. */
    public static final Place TOP_LEVEL = new Place("", 0, "(outside any function)");

    /** Stands for all the functions of the linker's pager. */
    public static final Place LOADING = new Place("", 0, "(loading code)");

    /**
     * One function's own time, without that of the functions that it calls.
     *
     * @param calls in the last input
     * @param last in the last input, or in the start if there has been none
     */
    public record Row(Place place, long calls, DeckTime last, DeckTime total) {
        /** The causes of its time in the last input. */
        public String why() {
            return place.equals(LOADING) && last.millis() > 0 ? "code that was not in the arena" : last.why();
        }

        /** What can be done about the greatest of them. */
        public String advice() {
            return place.equals(LOADING) ? "If every key does that, make keys run less code." : last.advice();
        }
    }

    private static final String PAGER = "lib/pages.lsp";

    private final SymbolTable symbols;
    private final Map<Origin, Place> places = new HashMap<>();
    private final Map<Place, Share> last = new HashMap<>();
    private final Map<Place, Share> total = new HashMap<>();
    private Timing timing = Timing.DEFAULT;

    public Profiler(SymbolTable symbols) {
        this.symbols = symbols;
    }

    /** Counts what the deck does during the action, which boots it or gives it one input. */
    public void measure(Deck deck, Runnable action) {
        last.clear();
        try {
            deck.profile(
                    action,
                    (origin, share) -> last.merge(places.computeIfAbsent(origin, this::locate), share, Share::plus));
            timing = deck.lastCost().time().timing();
            Work inFunctions =
                    last.values().stream().reduce(Share.NONE, Share::plus).work();
            last.put(TOP_LEVEL, new Share(0, deck.lastCost().time().work().minus(inFunctions)));
        } finally {
            last.forEach((place, share) -> total.merge(place, share, Share::plus));
        }
    }

    /** The dearest in the last input first. */
    public List<Row> rows() {
        List<Row> rows = new ArrayList<>();
        total.forEach((place, all) -> {
            Share latest = last.getOrDefault(place, Share.NONE);
            rows.add(new Row(
                    place,
                    place.equals(LOADING) ? 0 : latest.calls(),
                    new DeckTime(latest.work(), timing),
                    new DeckTime(all.work(), timing)));
        });
        rows.sort(Comparator.<Row>comparingDouble(row -> row.last().millis())
                .thenComparingDouble(row -> row.total().millis())
                .reversed());
        return List.copyOf(rows);
    }

    private Place locate(Origin origin) {
        return symbols.locate(origin)
                .map(place -> place.file().equals(PAGER) ? LOADING : place)
                .orElseGet(() -> new Place(origin.name(), origin.line(), nameInText(origin)));
    }

    /** With no symbol table, the start of the function's text is the best name that it has. */
    private static String nameInText(Origin origin) {
        if (origin.isBuilt()) {
            return origin.name();
        }
        String text = origin.text();
        return text.substring(origin.offset(), Math.min(text.length(), origin.offset() + 32))
                .lines()
                .findFirst()
                .orElse("");
    }
}
