package deckline.editors.code;

import deckline.content.cart.Game;
import deckline.content.json.Spelling;
import deckline.editors.code.Margin.Cost;
import deckline.engine.probe.Profiler;
import deckline.engine.symbols.Routine;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.cart.GameCode;
import deckline.linker.Target;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What became of the functions of one file in the game's carts. */
record Costs(Map<String, Routine> functions) {
    static final Costs NONE = new Costs(Map.of());

    /** Empty while the game does not link. Slow, unless the deck has just linked the same source. */
    static Optional<Costs> of(CartBuilder builder, Game game, String file) {
        GameCode code = builder.game(game);
        if (!code.problems().isEmpty()) {
            return Optional.empty();
        }
        Map<String, Routine> functions =
                new HashMap<>(code.link(Target.CART).symbols().functions());
        functions.values().removeIf(routine -> !routine.place().file().equals(file));
        return Optional.of(new Costs(functions));
    }

    /** @param profile the deck's, which is empty unless the Profile panel is open */
    Map<String, Cost> inWords(List<Profiler.Row> profile) {
        Map<String, Cost> costs = new HashMap<>();
        functions.forEach((name, routine) -> costs.put(
                name,
                describe(
                        routine,
                        profile.stream()
                                .filter(row -> row.calls() > 0
                                        && row.place().function().equals(name)
                                        && row.place()
                                                .file()
                                                .equals(routine.place().file()))
                                .findFirst())));
        return costs;
    }

    private static Cost describe(Routine routine, Optional<Profiler.Row> timed) {
        if (routine.page().equals(Routine.INLINED)) {
            return new Cost(Routine.INLINED, "It is merged into its callers, and counts in their cost.");
        }
        boolean resident = routine.page().equals(Routine.RESIDENT);
        String room = "It takes " + Spelling.count(routine.objects(), "object")
                + (resident ? ", and is always loaded." : " while it is loaded, from " + routine.page() + ".");
        String time = timed.map(row -> " In the last key it took " + row.last() + " of its own, in "
                        + Spelling.count(row.calls(), "call") + ".")
                .orElse("");
        String brief = routine.objects() + " · " + routine.page().replaceFirst("pages? ", "p");
        return new Cost(timed.map(row -> row.last().toString()).orElse(brief), room + time);
    }
}
