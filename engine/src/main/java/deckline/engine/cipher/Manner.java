package deckline.engine.cipher;

import deckline.engine.cipher.Block.Choice;
import deckline.engine.profile.Cipher;
import java.util.List;

/** What a style does, with each delta scaled to between -1 and 1. */
public record Manner(double terseness, double certainty, double temporalBlur) {
    public static Manner of(Style style, Cipher settings) {
        double scale = settings.styleScale();
        return new Manner(
                clamped(style.terseness()) / scale,
                clamped(style.certainty()) / scale,
                clamped(style.temporalBlur()) / scale);
    }

    /** Each alternative's chance of being taken. */
    public double[] shares(List<Choice> choices) {
        // Relative to the largest exponent, so that long alternatives neither overflow nor all vanish.
        double largest = Double.NEGATIVE_INFINITY;
        for (Choice choice : choices) {
            if (choice.weight() > 0) {
                largest = Math.max(largest, exponent(choice));
            }
        }
        double[] shares = new double[choices.size()];
        double total = 0;
        for (int at = 0; at < shares.length; at++) {
            Choice choice = choices.get(at);
            if (choice.weight() > 0) {
                shares[at] = choice.weight() * StrictMath.pow(2, exponent(choice) - largest);
                total += shares[at];
            }
        }
        for (int at = 0; at < shares.length && total > 0; at++) {
            shares[at] /= total;
        }
        return shares;
    }

    /** The chance that the last stop becomes a question mark. */
    public double doubt() {
        return Math.max(0, -certainty);
    }

    /** The power to which memory weights are raised. */
    public double memoryPower() {
        return 1 - temporalBlur;
    }

    private double exponent(Choice choice) {
        return -terseness * choice.items().size();
    }

    private static int clamped(int delta) {
        return Math.max(-Style.MAX_DELTA, Math.min(Style.MAX_DELTA, delta));
    }
}
