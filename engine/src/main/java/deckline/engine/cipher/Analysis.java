package deckline.engine.cipher;

import deckline.engine.profile.Cipher;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** What a grammar says on a tick of one beat, with nothing remembered: computed, never sampled. */
public final class Analysis {
    private final Map<Mode, Double> mix;
    private final Manner manner;
    private final boolean withBaseline;
    private final Map<Mode, ModeAnalysis> modes = new EnumMap<>(Mode.class);

    public Analysis(Block block, Cipher settings, Beat beat) {
        mix = block.mix(beat, settings);
        manner = block.manner(beat, settings);
        withBaseline = !settings.baseline().isBlank();
        Outline outline = new Outline(block, settings);
        Wording wording = new Wording();
        Odds odds = new Odds(outline.lexicon(), manner, wording);
        for (Mode mode : Mode.SPOKEN) {
            modes.put(mode, new ModeAnalysis(mode, outline, odds, wording));
        }
    }

    /** Whether the figures include a baseline grammar from the device profile. */
    public boolean withBaseline() {
        return withBaseline;
    }

    /** The chance that a tick chooses the mode. */
    public double share(Mode mode) {
        return mix.getOrDefault(mode, 0.0);
    }

    public ModeAnalysis mode(Mode spoken) {
        return Objects.requireNonNull(modes.get(spoken));
    }

    public double clipChance() {
        return overModes(ModeAnalysis::clipChance);
    }

    /** The chance that a tick is silent before the repeat rule has its say. */
    public double silenceChance() {
        return share(Mode.SILENT) + overModes(ModeAnalysis::silenceChance);
    }

    /**
     * The share of ticks, in a long run, on which each text reaches the OLED: after clipping, doubt and the repeat
     * rule. Empty unless every mode in the mix has its lines ranked.
     */
    public Optional<Map<String, Double>> heard() {
        Map<String, Double> offered = new LinkedHashMap<>();
        for (Mode mode : Mode.SPOKEN) {
            if (share(mode) == 0) {
                continue;
            }
            Optional<List<ModeAnalysis.Line>> lines = mode(mode).ranked();
            if (lines.isEmpty() || mode(mode).unaccounted() > 0) {
                return Optional.empty();
            }
            for (ModeAnalysis.Line line : lines.get()) {
                if (line.verdict() != Wording.Verdict.SILENCED) {
                    double chance = share(mode) * line.chance();
                    String text = Voice.clip(line.text());
                    offered.merge(text, chance * (1 - manner.doubt()), Double::sum);
                    offered.merge(Voice.doubted(text), chance * manner.doubt(), Double::sum);
                }
            }
        }
        offered.values().removeIf(chance -> chance == 0);
        return Optional.of(Collections.unmodifiableMap(afterRepeats(offered)));
    }

    private double overModes(ToDoubleFunction<ModeAnalysis> chance) {
        return Mode.SPOKEN.stream()
                .mapToDouble(mode -> share(mode) * chance.applyAsDouble(mode(mode)))
                .sum();
    }

    /**
     * The stack is a first-in, first-out cache of independent draws, so in the long run it holds a set of texts with a
     * chance proportional to the product of theirs. A text is heard when it is drawn and not in the set.
     */
    private static Map<String, Double> afterRepeats(Map<String, Double> offered) {
        int depth = Voice.STACK_DEPTH;
        List<Double> chances = List.copyOf(offered.values());
        int count = chances.size();
        // before[i][k] sums the products of every k of the first i chances; after[i][k], of those from i on.
        double[][] before = new double[count + 1][depth + 1];
        double[][] after = new double[count + 1][depth + 1];
        before[0][0] = 1;
        after[count][0] = 1;
        for (int at = 0; at < count; at++) {
            include(before[at], chances.get(at), before[at + 1]);
            include(after[count - at], chances.get(count - at - 1), after[count - at - 1]);
        }
        Map<String, Double> heard = new LinkedHashMap<>();
        int at = 0;
        for (String text : offered.keySet()) {
            double without = 0;
            for (int k = 0; k <= depth; k++) {
                without += before[at][k] * after[at + 1][depth - k];
            }
            heard.put(text, without == 0 ? 0 : chances.get(at) * without / before[count][depth]);
            at++;
        }
        return heard;
    }

    private static void include(double[] sums, double chance, double[] next) {
        next[0] = 1;
        for (int k = 1; k < sums.length; k++) {
            next[k] = sums[k] + chance * sums[k - 1];
        }
    }
}
