package deckline.engine.cipher;

/**
 * What one tick came to.
 *
 * @param mode the mode that was chosen; {@code SILENT} for an authored line, for which none is
 * @param text what goes on the OLED; empty for silence
 * @param fragment what the grammar or the author made, before any check
 */
public record Utterance(Mode mode, Outcome outcome, String text, String fragment) {
    public enum Outcome {
        SAID,
        CLIPPED,
        AUTHORED,
        /** The silent mode was chosen, or the author asked for a silent tick. */
        RESTED,
        /** It was one of the utterances on the coherence stack. */
        REPEATED,
        /** It was empty, or failed three wording checks. */
        MISWORDED,
        /** The expansion met an undefined symbol, or did not end. */
        ABANDONED
    }

    public boolean isSilent() {
        return text.isEmpty();
    }
}
