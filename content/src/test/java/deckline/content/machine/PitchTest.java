package deckline.content.machine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PitchTest {
    private static final int CLOCK = 2_000_000;

    @ParameterizedTest
    @CsvSource({
        "G2, 0x4FC",
        "C3, 0x3BC",
        "D3, 0x353",
        "E3, 0x2F6",
        "C4, 0x1DE",
        "E4, 0x17B",
        "G4, 0x13F",
        "440 Hz, 0x11C"
    })
    void notesGiveTheirPeriodsAtTheDecksClock(String pitch, String period) {
        assertThat(Pitch.parse(pitch).period(CLOCK)).isEqualTo(Long.decode(period));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "c3|C3",
                "Db3|C#3",
                "bb2|A#2",
                "C-4|C4",
                "F♯3|F#3",
                "131hz|131 Hz",
                "130,8 Hz|130.8 Hz",
                "1.2 kHz|1200 Hz",
                "p956|period 956",
                "0x3BC|period 956",
                "$3bc|period 956"
            })
    void everydaySpellingsReadAsTheCleanOne(String typed, String clean) {
        assertThat(Pitch.parse(typed)).isEqualTo(Pitch.parse(clean)).hasToString(clean);
    }

    @Test
    void aBareNumberIsRefusedBecauseItCouldBeHertzOrAPeriod() {
        assertThatThrownBy(() -> Pitch.parse("440")).hasMessageContaining("hertz (131 Hz) or a period");
    }

    @Test
    void theErrorIsInCentsFromWhatWasWritten() {
        assertThat(Pitch.parse("A7").centsOff(CLOCK)).isCloseTo(-23.6, within(0.1));
        assertThat(Pitch.parse("period 284").centsOff(CLOCK)).isCloseTo(0.55, within(0.05));
    }

    @Test
    void transposingKeepsTheForm() {
        assertThat(Stream.of("B3", "220 Hz", "period 400")
                        .map(text -> Pitch.parse(text).transposed(12, CLOCK).toString()))
                .containsExactly("B4", "440 Hz", "period 200");
    }
}
