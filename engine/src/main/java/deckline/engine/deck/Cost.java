package deckline.engine.deck;

import deckline.engine.profile.DeviceProfile;

/**
 * What a handler needed. All zero on the fast Lisp, which has no meters.
 *
 * @param stack the most root-stack slots that it held
 * @param objects the most live objects, sampled at each collection and at its end
 * @param blobBytes the storage of live blobs and vectors
 */
public record Cost(long evals, int stack, int objects, long blobBytes) {
    public static final Cost NONE = new Cost(0, 0, 0, 0);

    /** The greater of each figure. */
    public Cost max(Cost other) {
        return new Cost(
                Math.max(evals, other.evals),
                Math.max(stack, other.stack),
                Math.max(objects, other.objects),
                Math.max(blobBytes, other.blobBytes));
    }

    /** This and the next as one handler. */
    Cost then(Cost next) {
        Cost peak = max(next);
        return new Cost(evals + next.evals, peak.stack, peak.objects, peak.blobBytes);
    }

    /** The estimated time on the deck. */
    public double millis(DeviceProfile profile) {
        return evals * 1000.0 / profile.timing().evalsPerSecond();
    }
}
