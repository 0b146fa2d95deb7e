package deckline.engine.cipher;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LotteryTest {
    /** Several choices share one slice of the table, one has no chance, and the total falls short of 1. */
    private final Lottery lottery = new Lottery(new double[] {0.25, 0.0001, 0, 0.0001, 0.7497});

    @ParameterizedTest
    @CsvSource({"0, 0", "0.2499999, 0", "0.25, 1", "0.25015, 3", "0.2503, 4", "0.99999999, 4"})
    void aDrawPicksTheFirstChoiceWhoseRunningTotalPassesIt(double draw, int choice) {
        assertThat(lottery.pick((long) (draw * 0x1p53) << 11)).isEqualTo(choice);
    }
}
