package deckline.engine.cipher;

import deckline.engine.cipher.Wording.Verdict;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one mode can say, and how often, given that the mode is chosen and that nothing is remembered. */
public final class ModeAnalysis {
    /** Up to this many lines are ranked by chance. */
    public static final int MAX_RANKED = 1500;

    private static final long VERDICT_STEPS = 6_000_000;
    private static final long COUNT_STEPS = 600_000;
    private static final long CHANCE_STEPS = 6_000_000;

    /** How {@link #lineCount()} stands to the true number. */
    public enum Precision {
        EXACT,
        /** Only derivations down to {@link #depth()} are counted. */
        AT_LEAST,
        /** Derivations are counted, since the lines were too tangled to tell apart. */
        AT_MOST
    }

    /** @param chance NaN if the line has too many derivations to add up */
    public record Line(String text, double chance, Verdict verdict) {}

    private record Figures(
            Expansion expansion,
            int depth,
            Map<Verdict, Double> verdicts,
            @Nullable LineSet lines) {}

    private final Odds odds;
    private final Wording wording;
    private final Figures figures;
    private final boolean complete;
    private final String longest;
    private final @Nullable List<Line> ranked;

    ModeAnalysis(Mode mode, Outline outline, Odds odds, Wording wording) {
        this.odds = odds;
        this.wording = wording;
        Figures whole = outline.isBounded(mode) ? whole(mode, outline, odds) : null;
        complete = whole != null;
        figures = whole != null ? whole : deepest(mode, outline, odds);
        longest = outline.isBounded(mode) ? outline.longest(mode) : figures.expansion.longestTrimmed;
        ranked = rank();
    }

    /** Distinct fragments before clipping and doubt, those that the checks silence included. */
    public BigInteger lineCount() {
        return figures.lines != null
                ? figures.lines.count()
                : BigDecimal.valueOf(Math.min(figures.expansion.derivations, Double.MAX_VALUE))
                        .toBigInteger();
    }

    public Precision precision() {
        if (!complete) {
            return Precision.AT_LEAST;
        }
        return figures.lines == null ? Precision.AT_MOST : Precision.EXACT;
    }

    /** The depth of nesting down to which the figures are taken. */
    public int depth() {
        return figures.depth;
    }

    public String longest() {
        return longest;
    }

    public double clipChance() {
        return chance(Verdict.CLIPPED);
    }

    /** The chance of an empty or misworded fragment, or one that meets an undefined symbol. */
    public double silenceChance() {
        return complete ? chance(Verdict.SILENCED) + missing() : chance(Verdict.SILENCED);
    }

    /** The chance of a derivation below {@link #depth()}. Any other chance may be too low by up to this much. */
    public double unaccounted() {
        return complete ? 0 : missing();
    }

    /** Every line, likeliest first, if they are few enough. */
    public Optional<List<Line>> ranked() {
        return Optional.ofNullable(ranked);
    }

    /** How many lines {@link #line} can give. */
    public BigInteger listed() {
        return figures.lines == null ? BigInteger.ZERO : figures.lines.count();
    }

    /** A line by its place: in order of chance if they are ranked, and otherwise alphabetical. */
    public Line line(BigInteger index) {
        if (ranked != null) {
            return ranked.get(index.intValueExact());
        } else if (figures.lines == null) {
            throw new IndexOutOfBoundsException("no line " + index);
        }
        return line(figures.lines.line(index));
    }

    /** Any text, with the chance that the mode makes it. */
    public Line line(String text) {
        try {
            return line(text, new Effort(CHANCE_STEPS));
        } catch (Effort.Spent tooAmbiguous) {
            return new Line(text, Double.NaN, wording.verdict(text));
        }
    }

    private Line line(String text, Effort effort) {
        double chance = text.length() > longest.length() ? 0 : odds.chanceOf(text, figures.expansion, effort);
        return new Line(text, chance, wording.verdict(text));
    }

    private double chance(Verdict verdict) {
        return figures.verdicts.getOrDefault(verdict, 0.0);
    }

    private double missing() {
        double missing = 1 - chance(Verdict.SAID) - chance(Verdict.CLIPPED) - chance(Verdict.SILENCED);
        // Below this it is rounding.
        return missing < 1e-12 ? 0 : missing;
    }

    private @Nullable List<Line> rank() {
        LineSet lines = figures.lines;
        if (lines == null || lines.count().compareTo(BigInteger.valueOf(MAX_RANKED)) > 0) {
            return null;
        }
        try {
            Effort effort = new Effort(CHANCE_STEPS);
            List<Line> all = new ArrayList<>();
            for (int index = 0; index < lines.count().intValue(); index++) {
                all.add(line(lines.line(BigInteger.valueOf(index)), effort));
            }
            all.sort(Comparator.comparingDouble(line -> -(float) line.chance));
            return List.copyOf(all);
        } catch (Effort.Spent tooAmbiguous) {
            return null;
        }
    }

    private static @Nullable Figures whole(Mode mode, Outline outline, Odds odds) {
        int depth = outline.safeDepth(mode);
        Expansion expansion = outline.expansion(mode, depth);
        Figures figures = null;
        try {
            figures = new Figures(expansion, depth, odds.verdicts(expansion, new Effort(VERDICT_STEPS)), null);
            return new Figures(expansion, depth, figures.verdicts, new LineSet(expansion, new Effort(COUNT_STEPS)));
        } catch (Effort.Spent tooTangled) {
            return figures;
        }
    }

    /** Goes deeper while the work allows, and keeps the last depth that it finished. */
    private static Figures deepest(Mode mode, Outline outline, Odds odds) {
        Effort verdictEffort = new Effort(VERDICT_STEPS / 4);
        Effort countEffort = new Effort(COUNT_STEPS / 4);
        Expansion nothing = outline.expansion(mode, 0);
        Figures best = new Figures(nothing, 0, Map.of(), new LineSet(nothing, countEffort));
        int limit = outline.safeDepth(mode);
        try {
            while (best.depth < limit) {
                int depth = Math.min(limit, best.depth + 1 + best.depth / 4);
                Expansion expansion = outline.expansion(mode, depth);
                best = new Figures(
                        expansion, depth, odds.verdicts(expansion, verdictEffort), new LineSet(expansion, countEffort));
            }
            return best;
        } catch (Effort.Spent deepEnough) {
            return best;
        }
    }
}
