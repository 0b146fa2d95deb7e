package deckline.exporters.cart;

import deckline.content.cart.Game;
import deckline.content.event.Signals;
import deckline.linker.Data;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** What a part last packed for each game. A cart is built after every edit, and an edit touches few of its parts. */
public final class LastPacking {
    private record Packing(Signals signals, List<Object> inputs, Map<String, Data> data) {}

    private final Map<String, Packing> byGame = new ConcurrentHashMap<>();

    /** @param inputs everything but the game that the data depends on */
    public Map<String, Data> orPack(Game game, List<Object> inputs, Supplier<Map<String, Data>> pack) {
        Packing last = byGame.get(game.id());
        Signals signals = game.signals();
        if (last == null || !last.signals().equals(signals) || !areSame(last.inputs(), inputs)) {
            last = new Packing(signals, inputs, pack.get());
            byGame.put(game.id(), last);
        }
        return last.data();
    }

    /** Equality would miss a change in the order of a map. What an edit leaves alone stays the same object. */
    @SuppressWarnings("ReferenceEquality")
    private static boolean areSame(List<Object> some, List<Object> others) {
        return some.size() == others.size()
                && IntStream.range(0, some.size()).allMatch(i -> some.get(i) == others.get(i));
    }
}
