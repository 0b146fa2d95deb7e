package deckline.engine.deck;

import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.eval.Limits;
import deckline.engine.lisp.fast.CodeCache;
import deckline.engine.profile.DeviceProfile;
import java.util.function.Function;

/** Which of the two Lisps a deck runs its cart on. */
public final class Engine {
    /** Counts what the deck would spend, and fails where it would. */
    public static final Engine METERED = new Engine(
            memory -> Lisp.metered(new Limits(
                    memory.cartSlots(),
                    memory.cartObjects(),
                    Limits.MOST_EVALS_A_HANDLER,
                    memory.blobBytes(),
                    memory.arenaObjects() - memory.cartObjects())),
            0);

    /** Metered with none of the deck's limits on room, for unpaged code. A handler that never ends is still stopped. */
    public static final Engine ROOMY =
            new Engine(memory -> Lisp.metered(Limits.UNLIMITED.withEvalsPerCall(Limits.MOST_EVALS_A_HANDLER)), 0);

    private final Function<DeviceProfile.Memory, Lisp> opener;
    private final int loaded;

    private Engine(Function<DeviceProfile.Memory, Lisp> opener, int loaded) {
        this.opener = opener;
        this.loaded = loaded;
    }

    /**
     * Gives the same results sooner, with no meters and none of the deck's limits. It serves one deck at a time, each
     * with a cart that starts with {@code code}, and keeps that code's functions compiled from one to the next.
     * Cancelling one of its decks stops them all.
     *
     * @param functionsEnd the code up to this offset does nothing but define functions
     */
    public static Engine fast(CodeCache cache, String code, int functionsEnd) {
        Lisp lisp = Lisp.fast(cache);
        lisp.load("linked code", code, 0, functionsEnd);
        Runnable rewind = lisp.bookmark();
        return new Engine(
                memory -> {
                    rewind.run();
                    return lisp;
                },
                functionsEnd);
    }

    boolean isMetered() {
        return equals(METERED);
    }

    Lisp open(DeviceProfile.Memory memory) {
        return opener.apply(memory);
    }

    /** How much of a cart's source a Lisp has already evaluated when it is opened. */
    int loaded() {
        return loaded;
    }
}
