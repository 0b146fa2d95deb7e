package deckline.preview.session;

import java.util.List;

/**
 * What the deck should be showing.
 *
 * @param liveFrom steps from this index on are heard and animated; those before it are hurried through in silence
 * @param paceMs the pause before each live step
 */
record Plan(CartImage cart, Timeline timeline, int liveFrom, int paceMs, boolean profiling) {
    /** As {@code liveFrom}: the start of the cart is live too. */
    static final int BOOT = -1;

    /** Whether this plan is the earlier one, or that with further steps. */
    boolean continues(Plan earlier) {
        return passesThrough(earlier, earlier.timeline.position());
    }

    /** Whether a deck that has played that many steps of the earlier plan is on its way to this one. */
    @SuppressWarnings("ReferenceEquality") // Each build is a new object, and comparing two would be slow.
    boolean passesThrough(Plan earlier, int played) {
        List<Step> steps = timeline.played();
        return cart == earlier.cart
                && timeline.launch().equals(earlier.timeline.launch())
                && (earlier.profiling || !profiling)
                && played <= steps.size()
                && (played == 0
                        || steps.get(played - 1) == earlier.timeline.steps().get(played - 1));
    }
}
