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

    /** Copying takes one path for one length, so a shorter text is padded to this, and the padding is written over. */
    private static final int LEAST_COPIED = 16;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Text(char[] padded, int length, int spaces) {
        static Text of(String text) {
            char[] padded = new char[Math.max(text.length(), LEAST_COPIED)];
            text.getChars(0, text.length(), padded, 0);
            int spaces = 0;
            for (char c : padded) {
                spaces += c == ' ' ? 1 : 0;
            }
            return new Text(padded, text.length(), spaces);
        }
    }

    private final Lexicon lexicon;
    private final Manner manner;
    private final Memory memory;
    private final SplitMix random;
    private final Text[] texts;
    private final Lottery[] lotteries;

    /** For each symbol whose every alternative is one text, as a pool's are, those texts. Other symbols have none. */
    private final Text[][] words;

    private final char[] buffer = new char[MAX_CHARACTERS + LEAST_COPIED];
    private final int[] taken = new int[MAX_STEPS];
    private final List<String> recalled = new ArrayList<>();
    private int length;
    private int spaces;
    private int steps;

    Expander(Lexicon lexicon, Manner manner, Memory memory, SplitMix random) {
        this.lexicon = lexicon;
        this.manner = manner;
        this.memory = memory;
        this.random = random;
        texts = new Text[lexicon.textCount()];
        Arrays.setAll(texts, text -> Text.of(lexicon.text(~text)));
        lotteries = new Lottery[lexicon.size()];
        Arrays.setAll(lotteries, symbol -> new Lottery(lexicon.shares(symbol, manner)));
        words = new Text[lexicon.size()][];
        Arrays.setAll(words, symbol -> wordsOf(lexicon.alternatives(symbol)));
    }

    /** Whether the symbol expanded: false if it met an undefined symbol or a limit. */
    boolean expand(int symbol) {
        length = 0;
        spaces = 0;
        steps = 0;
        recalled.clear();
        boolean ended = expand(symbol, 1);
        while (length > 0 && buffer[length - 1] == ' ') {
            length--;
            spaces--;
        }
        return ended;
    }

    /** The last expansion, without trailing spaces. */
    String text() {
        return new String(buffer, 0, length);
    }

    /** Whether the last expansion is short enough, in characters and in words, to need no further check. */
    boolean isPlainlyShort() {
        return length > 0 && length <= Wording.MAX_CHARACTERS && spaces < Wording.MAX_WORDS;
    }

    /** The choices of the last expansion, which must have ended, as a tree. */
    Derivation derivation(int symbol) {
        return replay(symbol, new int[2]);
    }

    private Text[] wordsOf(int[][] alternatives) {
        Text[] found = new Text[alternatives.length];
        for (int at = 0; at < found.length; at++) {
            int[] items = alternatives[at];
            if (items.length != 1 || items[0] >= 0) {
                return new Text[0];
            }
            found[at] = texts[~items[0]];
        }
        return found;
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
            return append(Text.of(slot));
        }
        int choice = alternatives.length == 1 ? 0 : lotteries[symbol].pick(random.nextLong());
        taken[steps++] = choice;
        if (words[symbol].length > 0) {
            return append(words[symbol][choice]);
        }
        for (int item : alternatives[choice]) {
            if (!(item < 0 ? append(texts[~item]) : expand(item, depth + 1))) {
                return false;
            }
        }
        return true;
    }

    private boolean append(Text text) {
        if (length + text.length > MAX_CHARACTERS) {
            return false;
        }
        System.arraycopy(text.padded, 0, buffer, length, text.padded.length);
        spaces += text.spaces;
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
        return new Derivation.Step(lexicon.name(symbol), lotteries[symbol].share(choice), parts);
    }
}
