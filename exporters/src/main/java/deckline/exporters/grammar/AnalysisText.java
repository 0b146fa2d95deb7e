package deckline.exporters.grammar;

import deckline.engine.cipher.Analysis;
import deckline.engine.cipher.Beat;
import deckline.engine.cipher.Mode;
import deckline.engine.cipher.ModeAnalysis;
import deckline.engine.form.Keywords;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;

/** An analysis in words, the same in the editor and on the command line. */
public final class AnalysisText {
    public static final List<String> HEADINGS =
            List.of("Mode", "Chosen", "Distinct lines", "Longest", "Clipped", "Silenced");

    private static final int MOST_DIGITS = 15;

    private AnalysisText() {}

    /** A cell for each of {@link #HEADINGS}. */
    public static List<String> row(Analysis analysis, Mode mode) {
        ModeAnalysis figures = analysis.mode(mode);
        boolean partial = figures.precision() == ModeAnalysis.Precision.AT_LEAST;
        String bound = partial ? "≥ " : "";
        return List.of(
                Keywords.of(mode),
                percent(analysis.share(mode)),
                (figures.precision() == ModeAnalysis.Precision.AT_MOST ? "≤ " : bound) + count(figures.lineCount()),
                bound + figures.longest().length(),
                bound + percent(figures.clipChance()),
                bound + percent(figures.silenceChance()));
    }

    /** The chances for a whole tick, and the bound of any mode that could not be followed to its end. */
    public static String summary(Analysis analysis, Beat beat) {
        String repeats = analysis.heard()
                .map(heard -> 1
                        - heard.values().stream()
                                .mapToDouble(Double::doubleValue)
                                .sum())
                .map(silent -> " (" + percent(silent) + " with repeats)")
                .orElse(" before repeats");
        StringBuilder text = new StringBuilder("In " + Keywords.of(beat) + ", " + percent(analysis.silenceChance())
                + " of ticks are silent" + repeats + " and " + percent(analysis.clipChance()) + " are clipped.");
        for (Mode mode : Mode.SPOKEN) {
            ModeAnalysis figures = analysis.mode(mode);
            if (figures.precision() == ModeAnalysis.Precision.AT_LEAST) {
                text.append(" The " + Keywords.of(mode) + " figures stop at depth " + figures.depth()
                        + ", and leave out " + percent(figures.unaccounted()) + " of its ticks.");
            }
        }
        return text.append(
                        analysis.withBaseline()
                                ? " This includes the device profile's baseline grammar."
                                : " This assumes no baseline grammar, but a real deck adds lines of its own.")
                .toString();
    }

    public static String line(ModeAnalysis.Line line) {
        return switch (line.verdict()) {
            case SAID -> line.text();
            case CLIPPED -> "(clipped) " + line.text();
            case SILENCED -> "(silenced) " + line.text();
        };
    }

    /** Three significant digits, however small the chance. */
    public static String percent(double chance) {
        if (!Double.isFinite(chance)) {
            return "unknown";
        }
        BigDecimal share =
                BigDecimal.valueOf(100 * chance).round(new MathContext(3)).stripTrailingZeros();
        return (chance > 0 && chance < 1e-6 ? String.format(Locale.ROOT, "%.1e", share) : share.toPlainString()) + "%";
    }

    private static String count(BigInteger number) {
        return number.toString().length() <= MOST_DIGITS
                ? String.format(Locale.ROOT, "%,d", number)
                : String.format(Locale.ROOT, "%.3e", new BigDecimal(number));
    }
}
