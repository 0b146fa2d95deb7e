package deckline.preview.sound;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ReadingsTest {
    @Test
    void allFourteenRegistersAreDecoded() {
        int[] registers = {0x1C, 1, 0xBC, 3, 0, 0, 5, 0b011_100, 12, 16, 0, 0x35, 0x0C, 9};

        assertThat(Readings.decode(registers, 2_000_000))
                .containsExactly(
                        "R0-1,8  11C 0C  A 440.1 Hz, vol 12",
                        "R2-3,9  3BC 10  B 130.8 Hz, envelope",
                        "R4-5,10 000 00  C 125.0 kHz, vol 0",
                        "R6      05      noise 25.0 kHz",
                        "R7      1C      tone AB- noise --C",
                        "R11-12  0C35    ramp 0.4000 s",
                        "R13     09      fall, then silent");
    }

    @Test
    void aScopeStartsAtTheLastRiseThatLeavesItFull() {
        assertThat(Readings.trigger(new float[] {0, 1, 1, 0, 0, 1, 1, 0, 0, 1}, 4))
                .isEqualTo(4);
    }
}
