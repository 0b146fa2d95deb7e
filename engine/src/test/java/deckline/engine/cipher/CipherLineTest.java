package deckline.engine.cipher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deckline.engine.profile.Cipher;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class CipherLineTest {
    private final CipherLine line = new CipherLine(Cipher.DEFAULT, 1);

    private void say(String text) {
        line.say(List.of(text));
        line.emit();
    }

    private OledFrame at(long ms) {
        line.advanceTo(ms);
        return line.frame();
    }

    @Test
    void aFragmentPushesTheLastOneDownAndFadesIn() {
        say("one.");
        line.advanceTo(1000);
        say("two.");
        assertThat(at(1060)).isEqualTo(new OledFrame(List.of("", "two.", "one.", ""), 0.5));
        line.emit(Mode.SILENT);
        assertThat(at(1120)).isEqualTo(new OledFrame(List.of("", "two.", "one.", ""), 1));
    }

    @Test
    void anAnomalousFragmentHoldsTwoSecondsLonger() {
        line.grammar(Blocks.form("(:type :odd :affect (:anomalous))"));
        line.say(List.of("gap.", "not this one."));
        line.pushEvent(":odd", Map.of());
        line.emit();
        assertThat(line.settled().rows()).containsExactly("", "not this one.", "gap.", "");
        assertThat(at(2119).rows().get(1)).isEqualTo("gap.");
        assertThat(at(2120).rows().get(1)).isEqualTo("not this one.");
    }

    @Test
    void longStatusTextRestsScrollsAndRests() {
        line.status(4, "abc" + "-".repeat(32), 0);
        assertThat(LongStream.of(999, 1000, 1500, 2000, 2999, 3000)
                        .mapToObj(ms -> at(ms).rows().get(3).substring(0, 3)))
                .containsExactly("abc", "bc-", "c--", "---", "---", "abc");
    }

    @Test
    void statusOfALowerPriorityWaitsUntilTheRowIsCleared() {
        line.status(1, "ALERT", 2);
        line.status(1, "calm", 1);
        assertThat(line.frame().rows().get(0)).isEqualTo("ALERT");
        line.status(1, "", 2);
        line.status(1, "calm", 1);
        assertThat(line.frame().rows().get(0)).isEqualTo("calm");
    }

    @Test
    void aCartCannotWriteTheVoicesRows() {
        assertThatThrownBy(() -> line.status(2, "mine", 0)).hasMessageContaining("rows 1 and 4 only");
    }

    @Test
    void eightSecondsOfQuietIsATick() {
        line.advanceTo(5000);
        line.emit();
        assertThat(line.advanceTo(12_999)).isEmpty();
        assertThat(line.advanceTo(21_000)).hasSize(2);
    }

    @Test
    void laterBlocksAddToEarlierOnes() {
        line.grammar(Blocks.form("(:subject \"a\")"));
        line.grammar(Blocks.form("(:subject \"b\")"));
        assertThat(line.voice().grammar().pools()).containsEntry("subject", List.of("a", "b"));
    }

    @Test
    void aMalformedBlockIsRefusedWithItsCause() {
        assertThatThrownBy(() -> line.grammar(Blocks.form("(:mode-drift (\"no weight\"))")))
                .isInstanceOf(CipherException.class)
                .hasMessageContaining("in :mode-drift, a number is needed");
    }
}
