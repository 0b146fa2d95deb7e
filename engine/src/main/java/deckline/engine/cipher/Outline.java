package deckline.engine.cipher;

import deckline.engine.cipher.Expansion.Branch;
import deckline.engine.profile.Cipher;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;

/** What follows from a grammar's shape, whatever its weights: its recursion, its depth and its longest lines. */
public final class Outline {
    /** The voice gives up on a fragment that nests deeper, expands more symbols or grows longer than these. */
    public static final String LIMITS = Expander.MAX_DEPTH + " levels, " + Expander.MAX_STEPS + " references or "
            + Expander.MAX_CHARACTERS + " characters";

    private static final int BOTTOMLESS = Integer.MAX_VALUE;

    private static final int QUOTED = 40;

    /** @param how follows the symbol's name in a sentence */
    public record Excess(String symbol, String how) {}

    private final Lexicon lexicon;
    private final int[][] uses;
    private final int[] heights;
    private final Map<Integer, Expansion> expansions = new HashMap<>();

    public Outline(Block block, Cipher settings) {
        lexicon = new Lexicon(block, settings);
        uses = new int[lexicon.size()][];
        Arrays.setAll(uses, this::usedBy);
        heights = new int[lexicon.size()];
        Arrays.fill(heights, BOTTOMLESS);
        settle(this::measure);
    }

    /** The symbols that can come round to themselves. */
    public Set<String> recursive() {
        return names(symbol -> heights[symbol] == BOTTOMLESS && below(symbol).get(symbol));
    }

    /** The symbols that have no way to end. An undefined symbol counts as one that ends. */
    public Set<String> endless() {
        BitSet ends = new BitSet();
        settle(symbol -> {
            boolean can = heights[symbol] != BOTTOMLESS;
            for (int[] items : lexicon.alternatives(symbol)) {
                can = can || Arrays.stream(items).allMatch(item -> item < 0 || ends.get(item));
            }
            ends.set(symbol, can);
            return can;
        });
        return names(symbol -> !ends.get(symbol));
    }

    /** Whether the mode can reach a recursive symbol. */
    public boolean recurses(Mode mode) {
        return heights[Lexicon.start(mode)] == BOTTOMLESS;
    }

    /** Whether every derivation of the mode is within the voice's {@link #LIMITS}. */
    public boolean isBounded(Mode mode) {
        int height = heights[Lexicon.start(mode)];
        return height <= Expander.MAX_DEPTH && !expansion(mode, height).explodes();
    }

    /** The mode's longest line; if it is not bounded, the longest at the depth to which it is. */
    public String longest(Mode mode) {
        return expansion(mode, safeDepth(mode)).longestTrimmed;
    }

    /** The innermost symbol that takes a mode past the voice's limits, and how. The mode must not recurse. */
    public Excess excess(Mode mode) {
        int symbol = Lexicon.start(mode);
        if (heights[symbol] > Expander.MAX_DEPTH) {
            return new Excess(lexicon.name(symbol), "nests " + heights[symbol] + " levels deep");
        }
        Expansion whole = expansion(symbol, heights[symbol]);
        Optional<Expansion> inner = Optional.of(whole);
        while (inner.isPresent()) {
            whole = inner.get();
            inner = whole.branches.stream()
                    .flatMap(branch -> branch.parts().stream())
                    .filter(part -> !part.isText() && part.explodes())
                    .findFirst();
        }
        return new Excess(
                lexicon.name(whole.symbol),
                whole.steps > Expander.MAX_STEPS
                        ? "expands " + (long) whole.steps + " references"
                        : "can say \"" + whole.longest.substring(0, QUOTED) + "...\" and run on");
    }

    Lexicon lexicon() {
        return lexicon;
    }

    /** The greatest depth down to which no derivation of the mode passes the voice's limits. */
    int safeDepth(Mode mode) {
        int deepest = Math.min(heights[Lexicon.start(mode)], Expander.MAX_DEPTH);
        if (isBounded(mode)) {
            return deepest;
        }
        int depth = 0;
        while (depth < deepest && !expansion(mode, depth + 1).explodes()) {
            depth++;
        }
        return depth;
    }

    /** The mode's derivations that nest no deeper than this. */
    Expansion expansion(Mode mode, int depth) {
        return expansion(Lexicon.start(mode), depth);
    }

    private Expansion expansion(int item, int depthLeft) {
        int depth = item < 0 ? 0 : Math.min(depthLeft, heights[item]);
        int key = item < 0 ? item : item * (Expander.MAX_DEPTH + 1) + depth;
        Expansion known = expansions.get(key);
        if (known == null) {
            List<Branch> branches = depth == 0 ? List.of() : branches(item, depth);
            int id = expansions.size();
            known = item < 0 ? new Expansion(id, lexicon.text(item)) : new Expansion(id, item, branches);
            expansions.put(key, known);
        }
        return known;
    }

    private List<Branch> branches(int symbol, int depth) {
        List<Branch> branches = new ArrayList<>();
        int[][] alternatives = lexicon.alternatives(symbol);
        for (int index = 0; index < alternatives.length; index++) {
            List<Expansion> parts = new ArrayList<>();
            boolean ends = true;
            for (int item : alternatives[index]) {
                Expansion part = expansion(item, depth - 1);
                ends &= part.canEnd();
                parts.add(part);
            }
            if (ends) {
                branches.add(new Branch(index, parts));
            }
        }
        return branches;
    }

    private int[] usedBy(int symbol) {
        BitSet used = new BitSet();
        for (int[] items : lexicon.alternatives(symbol)) {
            for (int item : items) {
                if (item >= 0) {
                    used.set(item);
                }
            }
        }
        return used.stream().toArray();
    }

    private boolean measure(int symbol) {
        int tallest = 0;
        for (int used : uses[symbol]) {
            tallest = Math.max(tallest, heights[used]);
        }
        heights[symbol] = tallest == BOTTOMLESS ? BOTTOMLESS : tallest + 1;
        return tallest != BOTTOMLESS;
    }

    /** Tries each symbol, and again whenever one that it uses has succeeded, until no more succeed. */
    private void settle(IntPredicate succeeds) {
        List<List<Integer>> users = new ArrayList<>();
        Deque<Integer> pending = new ArrayDeque<>();
        for (int symbol = 0; symbol < uses.length; symbol++) {
            users.add(new ArrayList<>());
            pending.add(symbol);
        }
        for (int symbol = 0; symbol < uses.length; symbol++) {
            for (int used : uses[symbol]) {
                users.get(used).add(symbol);
            }
        }
        BitSet done = new BitSet();
        while (!pending.isEmpty()) {
            int symbol = pending.remove();
            if (!done.get(symbol) && succeeds.test(symbol)) {
                done.set(symbol);
                pending.addAll(users.get(symbol));
            }
        }
    }

    private BitSet below(int symbol) {
        BitSet seen = new BitSet();
        int[] pending = new int[uses.length + 1];
        int count = 0;
        pending[count++] = symbol;
        while (count > 0 && !seen.get(symbol)) {
            for (int used : uses[pending[--count]]) {
                if (!seen.get(used)) {
                    seen.set(used);
                    pending[count++] = used;
                }
            }
        }
        return seen;
    }

    private Set<String> names(IntPredicate chosen) {
        Set<String> names = new LinkedHashSet<>();
        for (int symbol = 0; symbol < uses.length; symbol++) {
            if (chosen.test(symbol)) {
                names.add(lexicon.name(symbol));
            }
        }
        return names;
    }
}
