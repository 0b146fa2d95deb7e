package deckline.engine.cipher;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.engine.profile.Cipher;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BaselineTest {
    private static final Cipher STANDARD = Cipher.DEFAULT;
    private static final Cipher WITH_BASELINE = new Cipher(
            STANDARD.quietMs(),
            STANDARD.halfLifeEvents(),
            STANDARD.affects(),
            STANDARD.headingChance(),
            STANDARD.styleScale(),
            STANDARD.beats(),
            "(cipher-grammar (:mode-drift (1 \"static.\")) (:mode-observe (3 \"hum.\")))");

    @Test
    void aModeThatTheCartLeavesOutSpeaksFromTheBaseline() {
        assertThat(new Voice(WITH_BASELINE, 1).tick(Mode.DRIFT).text()).isEqualTo("static.");
        assertThat(new Voice(STANDARD, 1).tick(Mode.DRIFT).isSilent()).isTrue();
    }

    @Test
    void theAnalysisMergesItWithTheCartsGrammar() {
        Block own = Baseline.read("(:mode-observe (1 \"ice.\"))", why -> {});
        Analysis analysis = new Analysis(own, WITH_BASELINE, Beat.IDLE);
        assertThat(analysis.withBaseline()).isTrue();
        assertThat(analysis.mode(Mode.OBSERVE).line("ice.").chance()).isEqualTo(0.25);
    }

    @Test
    void aBaselineThatCannotBeReadSaysWhy() {
        List<String> faults = new ArrayList<>();
        Baseline.read("(:mode-drift (1", faults::add);
        assertThat(faults).singleElement().asString().contains("not Lisp");
    }
}
