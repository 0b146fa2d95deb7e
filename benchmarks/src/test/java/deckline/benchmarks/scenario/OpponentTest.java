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

    @Test
    void theChancesThatTheToolsStateComeTrueAboutThatOften() {
        ForecastTrials trials = new ForecastTrials();
        IntStream.range(0, 20).forEach(trials::play);
        for (ForecastTrials.Tool tool : ForecastTrials.Tool.values()) {
            for (int third = 0; third < 3; third++) {
                int part = third;
                ForecastTrials.Tally tally =
                        trials.tally(claim -> claim.tool() == tool && claim.percent() / 34 == part);
                assertThat(tally.count()).isGreaterThan(15);
                assertThat(tally.error()).as("%s: %s", tool, tally).isLessThan(16);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"2, 4", "3, 16", "4, 16"})
    void aLevelBeatsTheOneBelow(int level, int boards) {
        assertThat(Duel.withLevelBelow(level).percent(boards)).isGreaterThan(55);
    }
}
