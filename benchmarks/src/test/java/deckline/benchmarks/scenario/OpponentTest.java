package deckline.benchmarks.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.benchmarks.scenario.Conduct.Deed;
import deckline.games.takezo.match.Bot;
import deckline.games.takezo.match.Match;
import deckline.games.takezo.match.Move;
import deckline.games.takezo.match.Result;
import deckline.games.takezo.scenario.Objective;
import deckline.games.takezo.scenario.Personality;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Short runs of the benchmarks of Takezo's opponent. Every game is seeded. */
class OpponentTest {
    @Test
    void fromThreatTwoItMissesNoWinInOneAndAllowsNoLossInOne() {
        EndingTrials trials = new EndingTrials(StockTakezo.match(), StockTakezo.tuning());

        IntStream.range(0, 100).forEach(trials::play);

        assertThat(trials.mistakes()).isEmpty();
        assertThat(trials.wins()).isGreaterThan(8);
        assertThat(trials.escapes()).isGreaterThan(8);
    }

    @Test
    void theChancesThatTheToolsStateComeTrueAboutThatOften() {
        ForecastTrials trials = new ForecastTrials();
        IntStream.range(0, 80).forEach(trials::play);
        for (ForecastTrials.Tool tool : ForecastTrials.Tool.values()) {
            for (int third = 0; third < 3; third++) {
                int part = third;
                ForecastTrials.Tally tally =
                        trials.tally(claim -> claim.tool() == tool && claim.percent() / 34 == part);
                assertThat(tally.count()).isGreaterThan(60);
                assertThat(tally.error()).as("%s: %s", tool, tally).isLessThan(16);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"2, 2", "3, 12", "4, 20"})
    void aLevelBeatsTheOneBelow(int level, int boards) {
        assertThat(Duel.withLevelBelow(level).percent(boards)).isGreaterThan(55);
    }

    @Test
    void eachPersonalityShowsInWhatItDoes() {
        Conduct aggressive = conduct(Personality.AGGRESSIVE);
        Conduct defensive = conduct(Personality.DEFENSIVE);
        Conduct asymmetric = conduct(Personality.ASYMMETRIC);

        assertThat(aggressive.perGame(Deed.STRIKES)).isGreaterThan(2 * defensive.perGame(Deed.STRIKES));
        assertThat(defensive.perGame(Deed.FORTS)).isGreaterThan(aggressive.perGame(Deed.FORTS) + 2);
        assertThat(asymmetric.perGame(Deed.OPENING_STRIKES)).isLessThan(aggressive.perGame(Deed.OPENING_STRIKES));
        assertThat(asymmetric.perGame(Deed.STRIKES)).isGreaterThan(defensive.perGame(Deed.STRIKES));
        assertThat(List.of(aggressive, defensive, asymmetric))
                .allMatch(conduct -> conduct.perGame(Deed.UNITS_USED) > 6);
    }

    private static Conduct conduct(Personality personality) {
        return new Conduct(StockTakezo.tuning(), new Bot(personality, 3), 4);
    }

    @Test
    void anAggressiveMasterAttacksAnOperatorWhoOnlyPasses() {
        Scenario board = MirroredBoards.of(11, 14, new Objective.Shares(14), 0);

        assertThat(repliesToPasses(board, new Bot(Personality.AGGRESSIVE, 4), 0, 14))
                .extracting(Move::kind)
                .contains(Move.Kind.STRIKE);
    }

    @Test
    void evenTheLegendOpensDifferentlyFromGameToGame() {
        Scenario board = MirroredBoards.of(9, 20, new Objective.Shares(null), 0);
        Bot legend = new Bot(Personality.ADAPTIVE, 5);

        assertThat(IntStream.range(0, 10)
                        .mapToObj(seed -> repliesToPasses(board, legend, seed, 4))
                        .distinct())
                .hasSizeGreaterThan(3);
    }

    private static List<Move> repliesToPasses(Scenario board, Bot opponent, int seed, int count) {
        Match match = StockTakezo.match().setUp(StockTakezo.tuning(), board, seed);
        List<Move> replies = new ArrayList<>();
        while (replies.size() < count && match.position().result() == Result.PLAYING) {
            if (match.position().toMove() == Side.OPERATOR) {
                match.play(match.move(0));
            }
            replies.add(match.choose(opponent));
            match.play(replies.get(replies.size() - 1));
        }
        return replies;
    }
}
