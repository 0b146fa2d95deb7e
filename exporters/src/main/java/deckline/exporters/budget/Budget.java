package deckline.exporters.budget;

import deckline.content.asset.Problem;
import java.util.List;

/**
 * What a cart needs of the deck, as measured on the metered one.
 *
 * @param whole whether whole games were played, and not only the quick pass
 * @param room memory and size, the arena first
 * @param problems an error if the cart would fail on the deck, and a warning for each thin margin or slow handler
 * @param advice what is best cut to make room
 */
public record Budget(
        String cart,
        boolean whole,
        List<Gauge> room,
        List<Handler> handlers,
        List<Share> parts,
        List<Share> missions,
        List<Problem> problems,
        String advice) {

    /** The dearest handler of one kind, and its estimated time on the deck. */
    public record Handler(Gauge evals, double deckMillis) {}

    /** What one part of the cart holds: objects in the arena, and bytes in blobs. */
    public record Share(String name, int objects, long bytes) {}

    public boolean fits() {
        return problems.stream().noneMatch(Problem::isError);
    }

    public Gauge arena() {
        return room.get(0);
    }
}
