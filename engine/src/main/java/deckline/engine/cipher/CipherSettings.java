package deckline.engine.cipher;

import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The voice's stand-in figures: our choices where nothing is published. The device profile holds them.
 *
 * @param beatWeights for each beat by name, the weights of observe, annotate, reflect, drift and silent
 * @param affectWeights the starting weight of a routine, a tense, a significant and an anomalous event
 * @param halfLifeEvents an event's weight halves after this many later events
 * @param quietMs the voice ticks by itself after this long without a tick
 * @param headings the compass words of {@code (:heading?)}
 * @param headingChance how often {@code (:heading?)} says anything
 * @param articles the words that fail the article check
 * @param connectives the words that fail the connective check
 */
public record CipherSettings(
        Map<String, List<Double>> beatWeights,
        List<Double> affectWeights,
        int halfLifeEvents,
        int quietMs,
        List<String> headings,
        double headingChance,
        List<String> articles,
        List<String> connectives) {
    public static final double MAX_BIAS = 0.20;

    public static final CipherSettings STANDARD = new CipherSettings(
            Map.of(
                    "bare-deck", List.of(.10, .10, .10, .30, .40),
                    "mission-brief", List.of(.30, .30, .10, .05, .25),
                    "active-hack", List.of(.45, .15, .05, 0., .35),
                    "high-tense", List.of(.25, .10, 0., 0., .65),
                    "phase-transition", List.of(.10, .15, .45, .10, .20),
                    "cart-swap-lull", List.of(.05, .05, .25, .45, .20),
                    "debrief", List.of(.10, .35, .35, .05, .15),
                    "idle", List.of(.05, .05, .15, .25, .50)),
            List.of(1., 2., 3., 4.),
            16,
            8000,
            List.of("north", "south", "east", "west"),
            0.5,
            List.of("a", "an", "the"),
            List.of("and", "but", "or", "so", "because", "although", "however", "therefore"));

    public CipherSettings {
        Map<String, List<Double>> ordered = new LinkedHashMap<>();
        for (Beat beat : Beat.values()) {
            List<Double> row = beatWeights.get(Keywords.of(beat));
            if (row == null || !areWeights(row, Mode.values().length)) {
                throw new CipherException("beat " + Keywords.of(beat) + " needs five weights of 0 or more");
            }
            ordered.put(Keywords.of(beat), List.copyOf(row));
        }
        require(areWeights(affectWeights, Affect.values().length), "affectWeights needs four weights of 0 or more");
        require(halfLifeEvents >= 1, "halfLifeEvents must be at least 1");
        require(quietMs >= 100, "quietMs must be at least 100");
        require(!headings.isEmpty(), "headings needs at least one word");
        require(headingChance >= 0 && headingChance <= 1, "headingChance must be from 0 to 1");
        require(
                String.join("", articles).length()
                                + String.join("", connectives).length()
                        <= 1000,
                "articles and connectives may have 1,000 letters in all");
        beatWeights = Collections.unmodifiableMap(ordered);
        affectWeights = List.copyOf(affectWeights);
        headings = List.copyOf(headings);
        articles = List.copyOf(articles);
        connectives = List.copyOf(connectives);
    }

    /** The chance of each mode: the beat's weights plus the biases, floored at 0 and normalised. */
    public Map<Mode, Double> mix(Beat beat, Map<Mode, Double> biases) {
        List<Double> base = Objects.requireNonNull(beatWeights.get(Keywords.of(beat)));
        Map<Mode, Double> mix = new EnumMap<>(Mode.class);
        double total = 0;
        for (Mode mode : Mode.values()) {
            double bias = Math.max(-MAX_BIAS, Math.min(MAX_BIAS, biases.getOrDefault(mode, 0.0)));
            double weight = Math.max(0, base.get(mode.ordinal()) + bias);
            mix.put(mode, weight);
            total += weight;
        }
        double sum = total;
        mix.replaceAll((mode, weight) -> sum > 0 ? weight / sum : mode == Mode.SILENT ? 1.0 : 0.0);
        return mix;
    }

    private static boolean areWeights(List<Double> row, int count) {
        for (double weight : row) {
            if (!Double.isFinite(weight) || weight < 0) {
                return false;
            }
        }
        return row.size() == count;
    }

    private static void require(boolean holds, String message) {
        if (!holds) {
            throw new CipherException(message);
        }
    }
}
