package deckline.engine.cipher;

import deckline.engine.cipher.Expansion.Branch;
import deckline.engine.cipher.Wording.Verdict;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;

/** Exact chances under one style, summed over all derivations without listing them. */
final class Odds {
    /** The chance of each state of the wording machine. */
    private static final class Spread {
        private final LongTable places = new LongTable();
        private int[] states = new int[4];
        private double[] chances = new double[4];
        private int size;

        void add(int state, double chance) {
            int place = places.get(state);
            if (place == LongTable.ABSENT) {
                if (size == states.length) {
                    states = Arrays.copyOf(states, 4 * size);
                    chances = Arrays.copyOf(chances, 4 * size);
                }
                states[size] = state;
                place = places.put(state, size++);
            }
            chances[place] += chance;
        }
    }

    private final Wording wording;
    private final double[][] shares;
    private final Map<Long, Spread> spreads = new HashMap<>();

    Odds(Lexicon lexicon, Manner manner, Wording wording) {
        this.wording = wording;
        shares = new double[lexicon.size()][];
        Arrays.setAll(shares, symbol -> lexicon.shares(symbol, manner));
    }

    /** The chance of each verdict. What is missing from 1 is the chance that the expansion does not end in time. */
    Map<Verdict, Double> verdicts(Expansion expansion, Effort effort) {
        Spread spread = spread(expansion, 0, effort);
        Map<Verdict, Double> verdicts = new EnumMap<>(Verdict.class);
        for (int at = 0; at < spread.size; at++) {
            verdicts.merge(wording.verdict(spread.states[at]), spread.chances[at], Double::sum);
        }
        return verdicts;
    }

    /** The chance that the expansion is this line, trailing spaces aside. */
    double chanceOf(String line, Expansion expansion, Effort effort) {
        return new Parse(line, effort).ends(expansion, 0)[line.length()];
    }

    private Spread spread(Expansion expansion, int cursor, Effort effort) {
        long key = (long) expansion.id << 32 | cursor;
        Spread total = spreads.get(key);
        if (total != null) {
            return total;
        }
        total = new Spread();
        if (expansion.isText()) {
            effort.spend(expansion.longest.length());
            total.add(wording.read(cursor, expansion.longest), 1);
        }
        for (Branch branch : expansion.branches) {
            Spread soFar = new Spread();
            soFar.add(cursor, shares[expansion.symbol][branch.index()]);
            for (Expansion part : branch.parts()) {
                soFar = followed(soFar, part, effort);
            }
            for (int at = 0; at < soFar.size; at++) {
                total.add(soFar.states[at], soFar.chances[at]);
            }
        }
        spreads.put(key, total);
        return total;
    }

    private Spread followed(Spread before, Expansion part, Effort effort) {
        Spread after = new Spread();
        for (int at = 0; at < before.size; at++) {
            int state = before.states[at];
            Spread next = spread(part, state & ~Wording.TALLY, effort);
            effort.spend(next.size + 8L);
            for (int each = 0; each < next.size; each++) {
                after.add(Wording.then(state, next.states[each]), before.chances[at] * next.chances[each]);
            }
        }
        return after;
    }

    /** The inside algorithm over one line, which is taken to go on with spaces for ever. */
    private final class Parse {
        private final String line;
        private final Effort effort;
        private final Map<Long, double[]> known = new HashMap<>();

        Parse(String line, Effort effort) {
            this.line = line;
            this.effort = effort;
        }

        /** For each place in the line, the chance that the symbol makes the text from {@code start} to there. */
        double[] ends(Expansion expansion, int start) {
            long key = (long) expansion.id << 32 | start;
            double[] total = known.get(key);
            if (total == null) {
                total = new double[line.length() + 1];
                effort.spend(expansion.branches.size());
                for (Branch branch : expansion.branches) {
                    if (branch.parts().isEmpty() || mayStart(branch.parts().get(0), start)) {
                        add(branch, shares[expansion.symbol][branch.index()], start, total);
                    }
                }
                known.put(key, total);
            }
            return total;
        }

        private void add(Branch branch, double share, int start, double[] total) {
            double[] soFar = new double[total.length];
            soFar[start] = share;
            for (Expansion part : branch.parts()) {
                double[] next = new double[total.length];
                boolean alive = false;
                effort.spend(total.length);
                for (int at = start; at < total.length; at++) {
                    if (soFar[at] > 0 && mayStart(part, at)) {
                        alive = true;
                        advance(part, at, soFar[at], next);
                    }
                }
                if (!alive) {
                    return;
                }
                soFar = next;
            }
            for (int at = start; at < total.length; at++) {
                total[at] += soFar[at];
            }
        }

        private void advance(Expansion part, int from, double chance, double[] next) {
            if (part.isText()) {
                next[Math.min(line.length(), from + part.longest.length())] += chance;
                return;
            }
            double[] ends = ends(part, from);
            effort.spend(next.length);
            for (int end = from; end < next.length; end++) {
                next[end] += chance * ends[end];
            }
        }

        private boolean mayStart(Expansion part, int at) {
            if (!part.isText()) {
                return true;
            }
            int inside = Math.min(part.longest.length(), line.length() - at);
            return inside >= part.longestTrimmed.length() && line.regionMatches(at, part.longest, 0, inside);
        }
    }
}
