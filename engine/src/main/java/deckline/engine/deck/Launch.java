package deckline.engine.deck;

import java.util.Base64;
import org.jspecify.annotations.Nullable;

/**
 * The state of a deck at the moment that a cart goes in.
 *
 * @param seed given to {@code set-seed!} before the cart loads, and to the voice
 * @param contract the accepted contract, or null for the cart's own mission board
 * @param save the cart's save from an earlier time, in Base64, or empty text
 */
public record Launch(int seed, @Nullable Contract contract, int reputation, int credits, String save) {
    public static final Launch DEFAULT = new Launch(1, null, 0, 1000);

    /** A contract with a kind and a threat matches the closest mission; one with only an id starts that mission. */
    public record Contract(
            int id, @Nullable String kind, @Nullable Integer threat) {}

    public Launch(int seed, @Nullable Contract contract, int reputation, int credits) {
        this(seed, contract, reputation, credits, "");
    }

    /** Starts the cart's Nth mission, counted from 1, or its mission board for 0. */
    public Launch withMission(int number) {
        return withContract(number == 0 ? null : new Contract(number, null, null));
    }

    /** The mission's number, or 0 with no contract. */
    public int mission() {
        return contract == null ? 0 : contract.id();
    }

    public Launch withContract(@Nullable Contract accepted) {
        return new Launch(seed, accepted, reputation, credits, save);
    }

    public Launch withSeed(int newSeed) {
        return new Launch(newSeed, contract, reputation, credits, save);
    }

    public Launch withReputation(int newReputation) {
        return new Launch(seed, contract, newReputation, credits, save);
    }

    public Launch withCredits(int newCredits) {
        return new Launch(seed, contract, reputation, newCredits, save);
    }

    public Launch withSave(String newSave) {
        return new Launch(seed, contract, reputation, credits, newSave);
    }

    /** Whether a text can be a launch's save. */
    public static boolean isSave(String text) {
        try {
            return Base64.getDecoder().decode(text).length > 0 || text.isEmpty();
        } catch (IllegalArgumentException notBase64) {
            return false;
        }
    }
}
