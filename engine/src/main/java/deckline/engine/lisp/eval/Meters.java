package deckline.engine.lisp.eval;

/**
 * What a program has cost since the meters were last reset.
 *
 * @param work what has taken time
 * @param peakStack the most root-stack slots held at once
 * @param objects arena objects that are live now
 * @param peakObjects the most that were live at any collection, or now
 * @param storageBytes bytes of the blobs, vectors and tables that are live now
 * @param peakStorageBytes the most that were live at any collection, or now
 */
public record Meters(Work work, int peakStack, int objects, int peakObjects, long storageBytes, long peakStorageBytes) {
    /** Entries to the evaluator. */
    public long evals() {
        return work.evals();
    }
}
