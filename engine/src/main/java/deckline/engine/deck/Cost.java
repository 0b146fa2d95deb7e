package deckline.engine.deck;

/**
 * What an input needed. All zero on the fast Lisp, which has no meters.
 *
 * @param stack the most root-stack slots that it held
 * @param objects the most live objects, sampled at each collection and at its end
 * @param blobBytes the storage of live blobs and vectors
 */
public record Cost(long evals, int stack, int objects, long blobBytes, DeckTime time) {
    public static final Cost NONE = new Cost(0, 0, 0, 0, DeckTime.NONE);

    /** The greater of each figure. */
    public Cost max(Cost other) {
        return withPeaks(other, Math.max(evals, other.evals), other.millis() > millis() ? other.time : time);
    }

    /** This and the next, one after the other. */
    Cost then(Cost next) {
        return withPeaks(next, evals + next.evals, time.plus(next.time));
    }

    /** The estimated time on the deck. */
    public double millis() {
        return time.millis();
    }

    private Cost withPeaks(Cost other, long newEvals, DeckTime newTime) {
        return new Cost(
                newEvals,
                Math.max(stack, other.stack),
                Math.max(objects, other.objects),
                Math.max(blobBytes, other.blobBytes),
                newTime);
    }
}
