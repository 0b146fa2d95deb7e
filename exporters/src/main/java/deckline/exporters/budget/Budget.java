package deckline.exporters.budget;

import deckline.content.asset.Problem;
import deckline.content.json.Spelling;
import deckline.engine.deck.DeckTime;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a cart needs of the deck.
 *
 * @param whole whether whole games were played, and not only the quick pass
 * @param room memory and size, the arena first
 * @param parts what holds the arena and the blobs. Their objects add up to the arena's figure
 * @param largestTrack the objects of the largest track or spoken line
 * @param trackRoom the objects that any one track may take, with a cue in front of it
 * @param doubt is there if the arena's figure is not a bound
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
        int largestTrack,
        int trackRoom,
        @Nullable Doubt doubt,
        List<Problem> problems,
        String advice) {
    /** The firmware's share of the arena is a guess, so a cart should leave this much over. */
    public static final int SPARE_OBJECTS = 200;

    /**
     * The estimated time on the deck of the slowest handler of one kind.
     *
     * @param why what the time goes on
     */
    public record Handler(String name, double deckMillis, int mostMillis, long evals, String where, String why) {
        /** The display shows twenty frames a second, so nothing quicker than one of them can be felt. */
        private static final int FRAME_MILLIS = 50;

        public boolean late() {
            return deckMillis > mostMillis;
        }

        public boolean slow() {
            return late() && deckMillis > FRAME_MILLIS;
        }

        public String reading() {
            return DeckTime.describe(deckMillis) + " (target " + DeckTime.describe(mostMillis) + ")";
        }
    }

    /** What one part of the cart holds: objects in the arena, and bytes in blobs, which take time to unpack as it starts. */
    public record Share(String name, int objects, long bytes, double startMillis) {
        Share(String name, int objects, long bytes) {
            this(name, objects, bytes, 0);
        }
    }

    /** @param unreached the functions that no key ran, by their source names */
    public record Doubt(String reason, List<String> unreached) {
        private static final int MOST_NAMED = 8;

        @Override
        public String toString() {
            int more = unreached.size() - MOST_NAMED;
            return "The arena's figure is measured, and not a bound, because " + reason + ". "
                    + (unreached.isEmpty()
                            ? "Play reached every function."
                            : "Play did not reach "
                                    + unreached.stream().limit(MOST_NAMED).collect(Collectors.joining(", "))
                                    + (more > 0 ? " and " + Spelling.count(more, "other function") : "") + ".");
        }
    }

    public boolean fits() {
        return problems.stream().noneMatch(Problem::isError);
    }

    public Gauge arena() {
        return room.get(0);
    }

    public Gauge stack() {
        return room.get(1);
    }

    public Gauge blobs() {
        return room.get(2);
    }
}
