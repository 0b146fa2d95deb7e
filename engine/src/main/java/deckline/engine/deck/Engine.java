package deckline.engine.deck;

import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.eval.Limits;
import deckline.engine.lisp.fast.CodeCache;
import deckline.engine.profile.DeviceProfile;
import org.jspecify.annotations.Nullable;

/** Which of the two Lisps a deck runs its cart on. */
public final class Engine {
    /** Counts what the deck would spend, and fails where it would. */
    public static final Engine METERED = new Engine(null);

    private static final long MOST_EVALS_A_HANDLER = 200_000_000;

    private final @Nullable CodeCache cache;

    private Engine(@Nullable CodeCache cache) {
        this.cache = cache;
    }

    /** Gives the same results sooner, with no meters and none of the deck's limits. */
    public static Engine fast(CodeCache cache) {
        return new Engine(cache);
    }

    boolean isMetered() {
        return cache == null;
    }

    Lisp open(DeviceProfile.Memory memory) {
        return cache != null
                ? Lisp.fast(cache)
                : Lisp.metered(
                        new Limits(memory.cartSlots(), memory.cartObjects(), MOST_EVALS_A_HANDLER, memory.blobBytes()));
    }
}
