package deckline.engine.cipher;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * The distinct lines of an expansion, in alphabetical order, however many there are. They are held as a sequence
 * decision diagram: a node is a character, the set that follows it, and the set of
 * lines that start with a later character. Equal sets share one node, so a line with two derivations counts once.
 */
final class LineSet {
    private static final int NOTHING = 0;
    private static final int EMPTY_LINE = 1;
    private static final int ID_BITS = 21;
    private static final int MAX_NESTING = 1500;
    private static final long UNION = 1L << 60;
    private static final long JOIN = 2L << 60;
    private static final long TRIM = 3L << 60;

    private final Effort effort;
    private final LongTable known = new LongTable();
    private final Map<Expansion, Integer> sets = new HashMap<>();
    private int[] characters = {Integer.MAX_VALUE, Integer.MAX_VALUE};
    private int[] others = new int[2];
    private int[] rests = new int[2];
    private int size = 2;
    private final int root;
    private final BigInteger[] counts;

    /** @throws Effort.Spent if the set is too tangled to build */
    LineSet(Expansion expansion, Effort effort) {
        this.effort = effort;
        root = withoutEmpty(trim(setOf(expansion), 0));
        counts = new BigInteger[size];
        counts[NOTHING] = BigInteger.ZERO;
        counts[EMPTY_LINE] = BigInteger.ONE;
        // A node is always made after the two that it points to.
        boolean[] reached = new boolean[size];
        reached[root] = true;
        for (int node = root; node > EMPTY_LINE; node--) {
            reached[others[node]] |= reached[node];
            reached[rests[node]] |= reached[node];
        }
        for (int node = 2; node <= root; node++) {
            if (reached[node]) {
                counts[node] = counts[others[node]].add(counts[rests[node]]);
            }
        }
    }

    BigInteger count() {
        return counts[root];
    }

    /** The line at an index below {@link #count()}. */
    String line(BigInteger index) {
        StringBuilder line = new StringBuilder();
        BigInteger left = index;
        int node = root;
        while (true) {
            if (hasEmpty(node)) {
                if (left.signum() == 0) {
                    return line.toString();
                }
                left = left.subtract(BigInteger.ONE);
            }
            while (left.compareTo(counts[rests[node]]) >= 0 && node > EMPTY_LINE) {
                left = left.subtract(counts[rests[node]]);
                node = others[node];
            }
            if (node <= EMPTY_LINE) {
                throw new IndexOutOfBoundsException("no line " + index);
            }
            line.append((char) characters[node]);
            node = rests[node];
        }
    }

    private int setOf(Expansion expansion) {
        Integer done = sets.get(expansion);
        if (done != null) {
            return done;
        }
        int[] branches = new int[Math.max(1, expansion.branches.size())];
        int count = 0;
        for (Expansion.Branch branch : expansion.branches) {
            int set = EMPTY_LINE;
            for (int at = branch.parts().size() - 1; at >= 0; at--) {
                Expansion part = branch.parts().get(at);
                set = part.isText() ? prefixed(part.longest, set) : join(setOf(part), set, 0);
            }
            branches[count++] = set;
        }
        // In pairs, which makes far fewer passing nodes than adding one branch at a time.
        for (int gap = 1; gap < count; gap *= 2) {
            for (int at = 0; at + gap < count; at += 2 * gap) {
                branches[at] = union(branches[at], branches[at + gap], 0);
            }
        }
        sets.put(expansion, branches[0]);
        return branches[0];
    }

    private int prefixed(String text, int set) {
        int node = set;
        for (int at = text.length() - 1; at >= 0; at--) {
            node = node(text.charAt(at), NOTHING, node);
        }
        return node;
    }

    private int union(int first, int second, int depth) {
        if (first == second || second == NOTHING) {
            return first;
        } else if (first == NOTHING) {
            return second;
        }
        long key = UNION | (long) Math.min(first, second) << ID_BITS | Math.max(first, second);
        int set = recall(key, depth);
        if (set != LongTable.ABSENT) {
            return set;
        }
        int early = characters[first] <= characters[second] ? first : second;
        int late = early == first ? second : first;
        boolean same = characters[early] == characters[late];
        int rest = same ? union(rests[early], rests[late], depth + 1) : rests[early];
        int other = union(others[early], same ? others[late] : late, depth + 1);
        return known.put(key, node(characters[early], other, rest));
    }

    /** Each line of the first set, followed by each of the second. */
    private int join(int first, int second, int depth) {
        if (first == NOTHING || second == EMPTY_LINE) {
            return first;
        } else if (first == EMPTY_LINE) {
            return second;
        }
        long key = JOIN | (long) first << ID_BITS | second;
        int set = recall(key, depth);
        if (set != LongTable.ABSENT) {
            return set;
        }
        int rest = join(rests[first], second, depth + 1);
        int other = join(others[first], second, depth + 1);
        int c = characters[first];
        return known.put(
                key, c < characters[other] ? node(c, other, rest) : union(node(c, NOTHING, rest), other, depth + 1));
    }

    /** The set with every line's trailing spaces removed. */
    private int trim(int set, int depth) {
        if (set <= EMPTY_LINE) {
            return set;
        }
        int trimmed = recall(TRIM | set, depth);
        if (trimmed != LongTable.ABSENT) {
            return trimmed;
        }
        int rest = trim(rests[set], depth + 1);
        int other = trim(others[set], depth + 1);
        if (characters[set] == ' ' && hasEmpty(rest)) {
            rest = withoutEmpty(rest);
            other = union(other, EMPTY_LINE, depth + 1);
        }
        return known.put(TRIM | set, node(characters[set], other, rest));
    }

    private boolean hasEmpty(int set) {
        int node = set;
        while (node > EMPTY_LINE) {
            node = others[node];
        }
        return node == EMPTY_LINE;
    }

    private int withoutEmpty(int set) {
        return set <= EMPTY_LINE ? NOTHING : node(characters[set], withoutEmpty(others[set]), rests[set]);
    }

    private int recall(long key, int depth) {
        if (depth > MAX_NESTING) {
            throw new Effort.Spent();
        }
        effort.spend(1);
        return known.get(key);
    }

    private int node(int character, int other, int rest) {
        if (rest == NOTHING) {
            return other;
        }
        long key = ((long) character << ID_BITS | other) << ID_BITS | rest;
        int node = recall(key, 0);
        if (node != LongTable.ABSENT) {
            return node;
        }
        if (size == 1 << ID_BITS) {
            throw new Effort.Spent();
        } else if (size == characters.length) {
            characters = Arrays.copyOf(characters, 2 * size);
            others = Arrays.copyOf(others, 2 * size);
            rests = Arrays.copyOf(rests, 2 * size);
        }
        characters[size] = character;
        others[size] = other;
        rests[size] = rest;
        return known.put(key, size++);
    }
}
