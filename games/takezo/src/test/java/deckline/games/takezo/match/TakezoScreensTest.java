package deckline.games.takezo.match;

import static deckline.games.takezo.match.TakezoCartTest.ADVANCE;
import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.json.Records;
import deckline.engine.cipher.Beat;
import deckline.engine.deck.Launch;
import deckline.engine.deck.MissionResult;
import deckline.engine.probe.Console;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Square;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A key redraws only what it changed, and the views say only what is so. */
class TakezoScreensTest {
    /** Closing the menu draws the whole screen afresh. */
    private static final String REDRAW = "sys back";

    private static final String FORTIFY = " cdr atom eval ";

    @ParameterizedTest
    @ValueSource(strings = {"night-raid", "five-rings"})
    void anyPointingLeavesTheScreenAsAFreshDrawingWould(String id) {
        List<String> keys = List.of(
                "cdr cdr cdr nil cons atom pad-0 pad-1 pad-2 pad-2 pad-3 pad-4 pad-5 pad-6 pad-8 pad-9".split(" "));
        Random random = new Random(16);
        TakezoDeck takezo = TakezoDeck.playing(id, 0);
        for (int round = 0; round < 12; round++) {
            random.ints(9, 0, keys.size()).forEach(at -> takezo.press(keys.get(at)));
            byte[] drawn = pixels(takezo);
            assertThat(pixels(takezo.press(REDRAW))).isEqualTo(drawn);
        }
    }

    @Test
    void soDoesScrollingTheMissionBoard() {
        TakezoDeck takezo = TakezoDeck.start(Launch.DEFAULT).press("pad-2 pad-2 pad-2 cdr cdr cdr cdr");
        byte[] drawn = pixels(takezo);
        assertThat(pixels(takezo.press(REDRAW))).isEqualTo(drawn);
    }

    @Test
    void theHistoryLooksTheSameWhicheverWayAMoveIsReached() {
        TakezoDeck takezo = TakezoDeck.playing("proxy-fight", 0).press(ADVANCE + FORTIFY + "cdr" + FORTIFY + "link");
        byte[] last = pixels(takezo);
        assertThat(pixels(takezo.press("pad-1 eval"))).isNotEqualTo(last);
        assertThat(pixels(takezo.press("car cdr cdr pad-9 eval"))).isEqualTo(last);
    }

    @Test
    void selectingAndSteeringDoLittleWorkOnTheLargestBoard() {
        TakezoDeck takezo = TakezoDeck.playing("sekigahara", 0).press("cdr cdr pad-2 cdr");
        for (String key : "pad-2 pad-4 cdr cdr pad-6 cdr pad-8".split(" ")) {
            assertThat(takezo.press(key).deck().lastCost().evals()).as(key).isLessThan(20_000);
        }
    }

    @Test
    void theConsoleReadsAndSetsAPackedVariable() {
        TakezoDeck takezo = TakezoDeck.playing("proxy-fight", 0).press("cdr");
        Console console = new Console(takezo.built().symbols());

        assertThat(console.evaluate(takezo.deck(), "(list *selected* (set *selected* 2) *selected*)")
                        .text())
                .contains("(1 nil 2)");
    }

    @Test
    void aSelectedUnitShowsItsOptionsAndTheirReasons() {
        assertThat(TakezoDeck.playing("proxy-fight", 0).press("cdr").screen())
                .containsPattern("[DE][34] +closes on the objective");
    }

    @Test
    void landTellsContestedGroundFromGroundThatNobodyClaims() {
        Scenario scenario = Records.with(
                Records.with(TakezoDeck.scenario("proxy-fight"), "/opponent/units/0/at", Square.parse("B3")),
                "/controlPoints",
                List.of(Square.parse("D3"), Square.parse("D7")));
        assertThat(TakezoDeck.playing(scenario, Launch.DEFAULT)
                        .press("info info")
                        .screen())
                .containsPattern("D3 +contested")
                .containsPattern("D7 +unclaimed");
    }

    @Test
    void rivalDoesNotCallOneUnitBothStrongestAndWeakest() {
        String rival = "info info info info";
        Launch specialist = Launch.DEFAULT.withReputation(15);
        Scenario twins = Records.with(TakezoDeck.scenario("proxy-fight"), "/opponent/units/0/type", "legal");
        assertThat(TakezoDeck.playing(twins, specialist).press(rival).screen())
                .contains("equally hard to take")
                .doesNotContain("Strongest");
        assertThat(TakezoDeck.playing("proxy-fight", 15).press(rival).screen())
                .containsPattern("Strongest +LEGAL A5")
                .containsPattern("Weakest +ACQUISITION A3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"proxy-fight", "headhunter", "supply-line"})
    void thePlansFirstMoveIsDrawnAsAnArrowAndIsWhatAPassIsAnsweredWith(String id) {
        TakezoDeck takezo = TakezoDeck.playing(id, 35).press("info info info info info");
        String planned = takezo.deck().frame().text().get(39).substring(81).strip();
        assertThat(takezo.screen()).contains("▼");
        assertThat(planned).startsWith("□ ");
        assertThat(takezo.press("pad-0 eval").screen()).contains(planned);
    }

    @Test
    void blockedCellsShowOnTheBoardAndInTheMissionBoardsMiniature() {
        Scenario walled = Records.with(TakezoDeck.scenario("three-stones"), "/blocked", List.of(Square.parse("B2")));
        TakezoDeck takezo = TakezoDeck.playing(walled, Launch.DEFAULT);
        assertThat(takezo.screen()).contains("╬╬╬╬");
        assertThat(takezo.press("back eval").screen()).contains("╬╬╬╬", "about 10 minutes");
    }

    @Test
    void theMenuExplainsTheKeysAndCanAbandonTheGame() {
        TakezoDeck takezo = TakezoDeck.playing("proxy-fight", 0);
        assertThat(takezo.press("sys cdr eval").screen()).contains("Steer the cursor");
        assertThat(takezo.press("back sys pad-2 eval eval")
                        .deck()
                        .result()
                        .orElseThrow()
                        .outcome())
                .isEqualTo(MissionResult.Outcome.ABANDONED);
    }

    @Test
    void theVoiceIdlesWhileTheOperatorThinks() {
        assertThat(TakezoDeck.playing("proxy-fight", 0)
                        .press(ADVANCE)
                        .deck()
                        .voice()
                        .voice()
                        .beat())
                .isEqualTo(Beat.IDLE);
    }

    private static byte[] pixels(TakezoDeck takezo) {
        return takezo.deck().frame().bits();
    }
}
