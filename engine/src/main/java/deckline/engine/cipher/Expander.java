package deckline.engine.cipher;

import deckline.engine.random.SplitMix;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Expands symbols at random under one style, into a buffer that it reuses. */
final class Expander {
    // An expansion that passes any of these is given up, so that no grammar can hang the deck.
    static final int MAX_DEPTH = 64;
    static final int MAX_STEPS = 2048;
    static final int MAX_CHARACTERS = 512;

    private static final int RECALLED = -1;

    private final Lexicon lexicon;
    private final Manner manner;
    private final Memory memory;
    private final SplitMix random;
    private final char[][] texts;
    private final double[][] thresholds;
    private final char[] buffer = new char[MAX_CHARACTERS];
    private final int[] taken = new int[MAX_STEPS];
    private final List<String> recalled = new ArrayList<>();
    private int length;
    private int steps;

    Expander(Lexicon lexicon, Manner manner, Memory memory, SplitMix random) {
        this.lexicon = lexicon;
        this.manner = manner;
        this.memory = memory;
        this.random = random;
        texts = new char[lexicon.textCount()][];
        Arrays.setAll(texts, text -> lexicon.text(~text).toCharArray());
        thresholds = new double[lexicon.size()][];
        Arrays.setAll(thresholds, symbol -> runningTotals(lexicon.shares(symbol, manner)));
    }

    static double[] runningTotals(double[] shares) {
        double[] totals = shares.clone();
        for (int at = 1; at < totals.length; at++) {
            totals[at] += totals[at - 1];
        }
        return totals;
    }

    /** The first index whose running total passes a draw from 0 to 1. */
    static int pick(double[] totals, double draw) {
        // Exact at once for a pool, whose words are equally likely, and a few steps off otherwise.
        int at = (int) (draw * totals.length);
        while (at > 0 && totals[at - 1] > draw) {
            at--;
        }
        while (at < totals.length - 1 && totals[at] <= draw) {
            at++;
        }
        return at;
    }

    /** Whether the symbol expanded: false if it met an undefined symbol or a limit. */
    boolean expand(int symbol) {
        length = 0;
        steps = 0;
        recalled.clear();
        boolean ended = expand(symbol, 1);
        while (length > 0 && buffer[length - 1] == ' ') {
            length--;
        }
        return ended;
    }

    /** The last expansion, without trailing spaces. */
    String text() {
        return new String(buffer, 0, length);
    }

    /** Whether the last expansion is short enough, in characters and in words, to need no further check. */
    boolean isPlainlyShort() {
        if (length == 0 || length > Wording.MAX_CHARACTERS) {
            return false;
        }
        int spaces = 0;
        for (int at = 0; at < length; at++) {
            spaces += buffer[at] == ' ' ? 1 : 0;
        }
        return spaces < Wording.MAX_WORDS;
    }

    /** The choices of the last expansion, which must have ended, as a tree. */
    Derivation derivation(int symbol) {
        return replay(symbol, new int[2]);
    }

    private boolean expand(int symbol, int depth) {
        int[][] alternatives = lexicon.alternatives(symbol);
        if (alternatives.length == 0 || depth > MAX_DEPTH || steps == MAX_STEPS) {
            return false;
        }
        String slot = symbol == Lexicon.MEMORY ? memory.recall(manner, random) : null;
        if (slot != null) {
            taken[steps++] = RECALLED;
            recalled.add(slot);
            return append(slot.toCharArray());
        }
        int choice = alternatives.length == 1 ? 0 : pick(thresholds[symbol], random.nextDouble());
        taken[steps++] = choice;
        for (int item : alternatives[choice]) {
            if (!(item < 0 ? append(texts[~item]) : expand(item, depth + 1))) {
                return false;
            }
        }
        return true;
    }

    private boolean append(char[] text) {
        if (length + text.length > MAX_CHARACTERS) {
            return false;
        }
        System.arraycopy(text, 0, buffer, length, text.length);
        length += text.length;
        return true;
    }

    /** @param used how many choices, and how many recalled slots, have been replayed */
    private Derivation replay(int symbol, int[] used) {
        int choice = taken[used[0]++];
        if (choice == RECALLED) {
            return new Derivation.Recalled(recalled.get(used[1]++));
        }
        List<Derivation> parts = new ArrayList<>();
        for (int item : lexicon.alternatives(symbol)[choice]) {
            parts.add(item < 0 ? new Derivation.Words(lexicon.text(item)) : replay(item, used));
        }
        double share = thresholds[symbol][choice] - (choice == 0 ? 0 : thresholds[symbol][choice - 1]);
        return new Derivation.Step(lexicon.name(symbol), share, parts);
    }
}
