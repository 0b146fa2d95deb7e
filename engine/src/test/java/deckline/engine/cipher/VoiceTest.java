package deckline.engine.cipher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import deckline.engine.profile.Cipher;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class VoiceTest {
    private static final String WORDS = """
            (:subject "a1" "b1" "c1" "d1" "e1" "f1" "g1" "h1")
            (:mode-observe (1 (:subject) ". " (:heading?)))""";

    private static Utterance observed(String text) {
        return Blocks.voice("(:mode-observe (1 \"" + text + "\"))", 1).tick(Mode.OBSERVE);
    }

    private static List<String> lines(Voice voice) {
        return Stream.generate(() -> voice.tick(Mode.OBSERVE).text()).limit(200).toList();
    }

    @Test
    void aSeedReplaysExactly() {
        assertThat(lines(Blocks.voice(WORDS, 7)))
                .isEqualTo(lines(Blocks.voice(WORDS, 7)))
                .isNotEqualTo(lines(Blocks.voice(WORDS, 8)));
    }

    @Test
    void aLongFragmentIsClippedAt32() {
        assertThat(observed("x".repeat(32)).outcome()).isEqualTo(Utterance.Outcome.SAID);
        assertThat(observed("x".repeat(33)).outcome()).isEqualTo(Utterance.Outcome.CLIPPED);
        assertThat(observed("x".repeat(33)).text()).hasSize(32);
    }

    @Test
    void threeFailedChecksSilenceAFragmentAndTwoDoNot() {
        assertThat(observed("the ice and me").text()).isEqualTo("the ice and me");
        assertThat(observed("The 2 3 4 5 6 7 and.").outcome()).isEqualTo(Utterance.Outcome.MISWORDED);
        assertThat(observed("then 2 3 4 5 6 7 and").isSilent()).isFalse();
        assertThat(observed("the 2 3 4 5 6 and").isSilent()).isFalse();
    }

    @Test
    void aLineIsSilentUntilFiveOthersHaveBeenSaid() {
        Voice voice = Blocks.voice("(:mode-observe (1 \"same.\"))", 1);
        voice.tick(Mode.OBSERVE);
        for (int other = 0; other < 5; other++) {
            assertThat(voice.tick(Mode.OBSERVE).outcome()).isEqualTo(Utterance.Outcome.REPEATED);
            voice.say(List.of("other " + other));
            voice.tick();
        }
        assertThat(voice.tick(Mode.OBSERVE).text()).isEqualTo("same.");
    }

    @Test
    void authoredLinesComeOneATickAndAreExemptFromSilenceAndRepeats() {
        Voice voice = Blocks.voice("", 1);
        voice.say(List.of("gap.", "gap."));
        assertThat(List.of(voice.tick(Mode.SILENT), voice.tick(), voice.tick()))
                .map(Utterance::text)
                .containsExactly("gap.", "gap.", "");
    }

    @Test
    void queuedSilenceSwallowsTicksButGivesWayToAuthoredLines() {
        Voice voice = Blocks.voice(WORDS, 1);
        voice.say(List.of("", "", ""));
        assertThat(voice.tick(Mode.OBSERVE).isSilent()).isTrue();
        voice.say(List.of("now."));
        assertThat(voice.tick().text()).isEqualTo("now.");
    }

    @Test
    void theStackAndTheMemorySurviveASwapButTheGrammarDoesNot() {
        String grammar = "(:mode-observe (1 \"same.\")) (:mode-reflect (1 (:memory-fragment)))";
        Voice voice = Blocks.voice(grammar, 1);
        voice.tick(Mode.OBSERVE);
        voice.remember("crack", Map.of(Slot.TARGET, "gate"));
        voice.eject();
        assertThat(voice.tick(Mode.REFLECT).isSilent()).isTrue();
        voice.setGrammar(Blocks.of(grammar));
        assertThat(voice.tick(Mode.OBSERVE).outcome()).isEqualTo(Utterance.Outcome.REPEATED);
        assertThat(voice.tick(Mode.REFLECT).text()).isEqualTo("gate");
    }

    @Test
    void anEventStartsAtItsStrongestAffectAndHalvesEvery16Events() {
        Voice voice = Blocks.voice("(:type :spike :affect (:anomalous :tense)) (:idle (:temporal-blur 64))", 1);
        voice.remember("spike", Map.of());
        IntStream.range(0, 16).forEach(later -> voice.remember("unregistered", Map.of()));
        assertThat(voice.memory().get(16).chance() / voice.memory().get(0).chance())
                .isCloseTo(2, within(1e-9));
        voice.setBeat(Beat.IDLE);
        assertThat(voice.memory().get(16).chance() / voice.memory().get(0).chance())
                .isCloseTo(Math.sqrt(2), within(1e-9));
        IntStream.range(0, 112).forEach(later -> voice.remember("unregistered", Map.of()));
        assertThat(voice.memory())
                .hasSize(128)
                .noneMatch(each -> each.event().type().equals("spike"));
    }

    @Test
    void memoryIsRecalledByWeightAndAnEventWithNoSlotGivesAKeyword() {
        Voice voice = Blocks.voice("""
                (:memory-keyword "keyword") (:mode-reflect (1 (:memory-fragment)))
                (:type :big :affect (:significant))""", 1);
        voice.remember("big", Map.of(Slot.FROM, "here", Slot.TO, "there"));
        voice.remember("small", Map.of());
        Map<String, Long> counts = Stream.generate(
                        () -> voice.tick(Mode.REFLECT).fragment())
                .limit(40_000)
                .collect(Collectors.groupingBy(text -> text, Collectors.counting()));
        double big = 3 * Math.pow(0.5, 1.0 / 16);
        assertThat(counts.getOrDefault("keyword", 0L) / 40_000.0).isCloseTo(1 / (big + 1), within(0.01));
        assertThat(counts.getOrDefault("here", 0L) / 40_000.0).isCloseTo(big / 2 / (big + 1), within(0.01));
    }

    @Test
    void biasesAreClampedFlooredAndNormalised() {
        Map<Mode, Double> mix =
                Blocks.of("(:high-tense (:annotate -0.15 :drift 0.9))").mix(Beat.HIGH_TENSE, Cipher.DEFAULT);
        assertThat(mix.get(Mode.ANNOTATE)).isZero();
        assertThat(mix.get(Mode.DRIFT)).isCloseTo(0.2 / 1.1, within(1e-12));
    }

    @Test
    void tersenessHalvesAWeightForEvery128OfDeltaTimesItems() {
        Block block = Blocks.of("(:x (1 \"a\") (1 \"a\" \"b\" \"c\")) (:idle (:terseness 64))");
        assertThat(block.manner(Beat.IDLE, Cipher.DEFAULT)
                        .shares(block.productions().getOrDefault("x", List.of())))
                .containsExactly(new double[] {2 / 3.0, 1 / 3.0}, within(1e-12));
    }

    @Test
    void aDerivationSpellsItsFragment() {
        Voice voice = Blocks.voice(WORDS, 3);
        for (int tick = 0; tick < 50; tick++) {
            Utterance said = voice.tick(Mode.OBSERVE);
            Derivation.Step root = (Derivation.Step) voice.derivation(said).orElseThrow();
            assertThat(root.text().strip()).isEqualTo(said.fragment());
            assertThat(((Derivation.Step) root.parts().get(0)).share()).isCloseTo(1 / 8.0, within(1e-12));
        }
    }

    @Test
    void anExpansionThatNeverEndsIsSilent() {
        assertThat(Blocks.voice("(:mode-observe (1 (:mode-observe) (:mode-observe)))", 1)
                        .tick(Mode.OBSERVE)
                        .outcome())
                .isEqualTo(Utterance.Outcome.ABANDONED);
    }
}
