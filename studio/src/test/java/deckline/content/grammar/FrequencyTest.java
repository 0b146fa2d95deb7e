package deckline.content.grammar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import deckline.content.project.Starter;
import deckline.engine.cipher.Analysis;
import deckline.engine.cipher.Beat;
import deckline.engine.cipher.Block;
import deckline.engine.cipher.Mode;
import deckline.engine.cipher.ModeAnalysis;
import deckline.engine.cipher.Terms;
import deckline.engine.cipher.Utterance;
import deckline.engine.cipher.Voice;
import deckline.engine.profile.Cipher;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FrequencyTest {
    private static final int TICKS = 1_000_000;
    /** With some 600 counts a run, a true figure strays past this about once in 3,000 seeds. */
    private static final double SIGMAS = 5;

    @ParameterizedTest
    @ValueSource(strings = {"ice-breaker active-hack", "ice-breaker cart-swap-lull", "takezo debrief"})
    void aMillionTicksMatchTheComputedFrequencies(String run) {
        Block block = Spoken.block(Starter.project().get(Grammar.class, run.substring(0, run.indexOf(' '))));
        Beat beat = Terms.parse(Beat.class, run.substring(run.indexOf(' ') + 1));
        Voice voice = new Voice(Cipher.DEFAULT, 86);
        voice.setGrammar(block);
        voice.setBeat(beat);
        Map<Mode, Integer> modes = new EnumMap<>(Mode.class);
        Map<String, Integer> fragments = new HashMap<>();
        Map<String, Integer> heard = new HashMap<>();
        for (int tick = 0; tick < TICKS; tick++) {
            Utterance said = voice.tick();
            modes.merge(said.mode(), 1, Integer::sum);
            fragments.merge(said.fragment(), 1, Integer::sum);
            heard.merge(said.text(), 1, Integer::sum);
        }

        Analysis analysis = new Analysis(block, Cipher.DEFAULT, beat);
        for (Mode mode : Mode.values()) {
            assertNear(mode.name(), modes.getOrDefault(mode, 0), analysis.share(mode));
        }
        Map<String, Double> made = new HashMap<>(Map.of("", analysis.silenceChance()));
        for (Mode mode : Mode.SPOKEN) {
            for (ModeAnalysis.Line line : analysis.mode(mode).ranked().orElseThrow()) {
                made.merge(line.text(), analysis.share(mode) * line.chance(), Double::sum);
            }
        }
        assertAllNear(fragments, made);
        Map<String, Double> afterRepeats = new HashMap<>(analysis.heard().orElseThrow());
        afterRepeats.put(
                "",
                1
                        - afterRepeats.values().stream()
                                .mapToDouble(Double::doubleValue)
                                .sum());
        assertAllNear(heard, afterRepeats);
    }

    private static void assertAllNear(Map<String, Integer> counts, Map<String, Double> chances) {
        assertThat(chances.keySet()).containsAll(counts.keySet());
        chances.forEach((text, chance) -> assertNear(text, counts.getOrDefault(text, 0), chance));
    }

    private static void assertNear(String what, int count, double chance) {
        assertThat((double) count)
                .as(what)
                .isCloseTo(TICKS * chance, within(SIGMAS * Math.sqrt(TICKS * chance * (1 - chance))));
    }
}
