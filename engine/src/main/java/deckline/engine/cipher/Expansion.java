package deckline.engine.cipher;

import java.util.List;

/**
 * Every way in which a text, or a symbol with some depth left, can expand and end. These form a graph without cycles,
 * even for a recursive grammar. Compared by identity.
 */
final class Expansion {
    static final int TEXT = -1;

    /** An alternative that can end, and its index among the symbol's. */
    record Branch(int index, List<Expansion> parts) {}

    final int id;
    final int symbol;
    final List<Branch> branches;
    /** The most symbols that one derivation expands. */
    final double steps;

    final double derivations;
    /** The longest text, cut off just past the voice's limit. For a text, the text. */
    final String longest;
    /** The longest text when trailing spaces do not count. */
    final String longestTrimmed;

    Expansion(int id, String text) {
        this.id = id;
        symbol = TEXT;
        branches = List.of();
        steps = 0;
        derivations = 1;
        longest = text;
        int end = text.length();
        while (end > 0 && text.charAt(end - 1) == ' ') {
            end--;
        }
        longestTrimmed = text.substring(0, end);
    }

    Expansion(int id, int symbol, List<Branch> branches) {
        this.id = id;
        this.symbol = symbol;
        this.branches = branches;
        double mostSteps = 0;
        double ways = 0;
        for (Branch branch : branches) {
            double branchSteps = 1;
            double branchWays = 1;
            for (Expansion part : branch.parts) {
                branchSteps += part.steps;
                branchWays *= part.derivations;
            }
            mostSteps = Math.max(mostSteps, branchSteps);
            ways += branchWays;
        }
        steps = mostSteps;
        derivations = ways;
        longest = longestOf(branches, false);
        longestTrimmed = longestOf(branches, true);
    }

    boolean isText() {
        return symbol == TEXT;
    }

    boolean canEnd() {
        return derivations > 0;
    }

    /** Whether the voice would give some derivation up for its size. */
    boolean explodes() {
        return steps > Expander.MAX_STEPS || longest.length() > Expander.MAX_CHARACTERS;
    }

    private static String longestOf(List<Branch> branches, boolean trimmed) {
        List<Expansion> best = List.of();
        long bestLength = 0;
        for (Branch branch : branches) {
            int end = branch.parts.size();
            while (trimmed
                    && end > 0
                    && branch.parts.get(end - 1).longestTrimmed.isEmpty()) {
                end--;
            }
            long length = 0;
            for (int at = 0; at < end; at++) {
                length += branch.parts.get(at).piece(trimmed && at == end - 1).length();
            }
            if (length > bestLength) {
                bestLength = length;
                best = branch.parts.subList(0, end);
            }
        }
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < best.size() && text.length() <= Expander.MAX_CHARACTERS; at++) {
            text.append(best.get(at).piece(trimmed && at == best.size() - 1));
        }
        return text.substring(0, Math.min(text.length(), Expander.MAX_CHARACTERS + 1));
    }

    private String piece(boolean trimmed) {
        return trimmed ? longestTrimmed : longest;
    }
}
