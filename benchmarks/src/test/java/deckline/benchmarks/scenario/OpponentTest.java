package deckline.benchmarks.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Short runs of the benchmarks of Takezo's opponent. Every game is seeded. */
class OpponentTest {
    @Test
    void fromThreatTwoItMissesNoWinInOneAndAllowsNoLossInOne() {
        EndingTrials trials = new EndingTrials(StockTakezo.match(), StockTakezo.tuning());

        IntStream.range(0, 150).forEach(trials::play);

        assertThat(trials.mistakes()).isEmpty();
        assertThat(trials.wins()).isGreaterThan(15);
        assertThat(trials.escapes()).isGreaterThan(15);
    }

    @ParameterizedTest
    @CsvSource({"2, 4", "3, 16", "4, 16"})
    void aLevelBeatsTheOneBelow(int level, int boards) {
        assertThat(Duel.withLevelBelow(level).percent(boards)).isGreaterThan(55);
    }
}
