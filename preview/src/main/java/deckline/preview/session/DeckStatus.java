package deckline.preview.session;

import deckline.engine.deck.CartFault;
import deckline.engine.deck.Cost;
import deckline.engine.deck.Key;
import deckline.engine.deck.MissionResult;
import deckline.engine.probe.Profiler;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where the deck has got to.
 *
 * @param position how many inputs it has played
 * @param cost of the last handler
 * @param fault why the cart was stopped, with its source lines
 * @param frames the calls that were under way at that fault, the innermost first
 * @param warnings what the cart did that a deck frowns on
 * @param profile time by function, while the session is profiling
 */
public record DeckStatus(
        Phase phase,
        int position,
        Cost cost,
        @Nullable MissionResult result,
        @Nullable String fault,
        List<CartFault.Frame> frames,
        List<String> warnings,
        Set<Key> gestureKeys,
        List<Profiler.Row> profile) {

    static final DeckStatus EMPTY =
            new DeckStatus(Phase.EMPTY, 0, Cost.NONE, null, null, List.of(), List.of(), Set.of(), List.of());

    /** For a failure of the emulated deck itself, as when the profile describes a deck that cannot be made. */
    static DeckStatus failed(Throwable failure) {
        String fault = "the emulated deck failed: " + Objects.requireNonNullElse(failure.getMessage(), failure);
        return new DeckStatus(Phase.FAULTED, 0, Cost.NONE, null, fault, List.of(), List.of(), Set.of(), List.of());
    }

    DeckStatus replaying() {
        return new DeckStatus(Phase.REPLAYING, position, cost, result, null, List.of(), warnings, gestureKeys, profile);
    }

    public enum Phase {
        /** No cart is in. */
        EMPTY,
        /** Catching up with the timeline. */
        REPLAYING,
        /** Waiting for a key. */
        READY,
        /** A replay stopped early, because a recorded move of the opponent is no longer legal. */
        DIVERGED,
        /** The cart raised, or ran out of something. */
        FAULTED
    }
}
