package deckline.games.takezo.match;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.json.Records;
import deckline.engine.deck.Launch;
import deckline.engine.deck.MissionResult;
import deckline.engine.form.Form;
import deckline.engine.lisp.value.Values;
import deckline.exporters.budget.Budget;
import deckline.exporters.budget.Survey;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Square;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TakezoCartTest {
    /** Finance from F3 to D3 in Proxy Fight. */
    static final String ADVANCE = "cdr pad-2 pad-2 eval";

    /** Wins Three Stones. */
    static final String LINED_UP = "cdr cdr cdr pad-2 eval cdr cdr cdr pad-3 eval cdr pad-7 pad-8 eval";

    static final String RESIGNED = "pad-0 eval ".repeat(8);

    @ParameterizedTest
    @ValueSource(strings = {"three-stones", "proxy-fight", "headhunter"})
    void theDeckPlaysTheSameGameAsTheRulesAlone(String id) {
        Scenario scenario = TakezoDeck.scenario(id);
        Playout game = Playout.of(TakezoDeck.match(scenario, 1), Bot.balanced(3), Bot.opponentOf(scenario));

        TakezoDeck takezo = TakezoDeck.playing(id, 0);
        takezo.deck().play(game.keys());

        assertThat(takezo.position().result()).isEqualTo(game.end().result());
        assertThat(takezo.position().pieces(Side.OPPONENT)).isEqualTo(game.end().pieces(Side.OPPONENT));
        assertThat(takezo.deck().result().orElseThrow().credits()).isEqualTo(game.payout());
    }

    @ParameterizedTest
    @CsvSource({"proxy-fight, control", "headhunter, onto an enemy", "night-raid, its fort", "three-stones, triangle"})
    void theOpeningAdviceSuitsTheObjective(String id, String advice) {
        assertThat(TakezoDeck.playing(id, 0).screen()).contains(advice);
    }

    @Test
    void aPuzzleShowsNoSharesEvenWithAControlPoint() {
        Scenario puzzle = Records.with(TakezoDeck.scenario("three-stones"), "/controlPoints/-", Square.parse("B2"));
        assertThat(TakezoDeck.playing(puzzle, Launch.DEFAULT).screen()).doesNotContain("□ Opponent");
    }

    @Test
    void everyScreenAndTheLongestThinkFitTheDeckInTime() {
        Budget budget = Survey.of(
                TakezoDeck.BUILDER, TakezoDeck.PROJECT, TakezoDeck.BUILDER.build(TakezoDeck.PROJECT, "takezo"), false);

        assertThat(budget.problems()).isEmpty();
        assertThat(budget.handlers()).hasSize(4);
    }

    @Test
    void theMissionBoardKeepsAContractLockedUntilItsReputation() {
        String fourth = "cdr cdr cdr eval";
        assertThat(TakezoDeck.start(Launch.DEFAULT).press(fourth).screen()).contains("REPUTATION 5");
        assertThat(TakezoDeck.start(Launch.DEFAULT.withReputation(5))
                        .press(fourth)
                        .screen())
                .contains("Proxy Fight ▶ PLANNING");
    }

    @Test
    void theStrikesThatFellAUnitCountItsWoundsAndItsDefence() {
        assertThat(TakezoDeck.playing("night-raid", 0).press("pad-6").screen()).contains("Falls to 10 strikes");
        assertThat(TakezoDeck.playing("night-raid", 0).press("pad-1 pad-4").screen())
                .contains("Falls to 2 strikes");
    }

    @Test
    void aUnitOutOfSupplySaysWhyItIsSlow() {
        TakezoDeck takezo = TakezoDeck.playing("five-rings", 0);
        assertThat(takezo.screen()).contains("Mobility 1, no supply");
        assertThat(takezo.press("cdr cdr").screen()).doesNotContain("no supply");
    }

    @Test
    void theDebriefSaysWhyAGameEndedShortOfItsObjective() {
        assertThat(TakezoDeck.playing("three-stones", 0).press(RESIGNED).screen())
                .contains("Out of turns.");
        assertThat(TakezoDeck.playing("three-stones", 0).press(LINED_UP).screen())
                .contains("Reputation")
                .doesNotContain("Out of turns");
    }

    @Test
    void eachToolOpensAtItsReputationAndNotBefore() {
        assertThat(screenAfter(0, "info")).contains("THREAT ASSESSMENT");
        assertUnlocksAt(5, "info info info", "THE OPPONENT MAY PLAY");
        assertUnlocksAt(15, "info info info info", "DEFENSIVE");
        assertUnlocksAt(15, "cdr", "LAMBDA asks");
        assertUnlocksAt(25, "cdr pad-2 apply", "INFO weighs");
        assertUnlocksAt(25, "cdr pad-2 apply info", "Likeliest answer");
        assertUnlocksAt(35, "info info info info info", "THE OPPONENT'S PLAN");
    }

    private static void assertUnlocksAt(int reputation, String keys, String text) {
        assertThat(screenAfter(reputation - 1, keys)).doesNotContain(text);
        assertThat(screenAfter(reputation, keys)).contains(text);
    }

    private static String screenAfter(int reputation, String keys) {
        return TakezoDeck.playing("proxy-fight", reputation).press(keys).screen();
    }

    @Test
    void aPatternHintIsSpokenAndNotDrawn() {
        assertThat(screenAfter(14, "lambda")).contains("needs reputation 15");

        TakezoDeck takezo = TakezoDeck.playing("proxy-fight", 15).press("lambda");

        assertThat(String.join("\n", takezo.deck().voice().settled().rows()))
                .contains("finance to g4.", "shape, complete.");
        assertThat(takezo.screen()).doesNotContain("finance to ");
    }

    @Test
    void aPreviewChangesNothingAndItsBookmarkCanBeCompared() {
        TakezoDeck takezo = TakezoDeck.playing("proxy-fight", 0);
        byte[] before = takezo.position().state();

        takezo.press("cdr pad-2 pad-2 apply quote back eq");

        assertThat(takezo.screen()).containsPattern("FINANCE +D3 100 +F3 100");
        assertThat(takezo.position().state()).isEqualTo(before);
    }

    @Test
    void infoShowsTheGroupOnADoubleTapAndTheShapesOnALongPress() {
        TakezoDeck takezo = TakezoDeck.playing("proxy-fight", 0);
        assertThat(takezo.press("info:double").screen())
                .containsPattern("Stones +2")
                .containsPattern("Liberties +6");
        assertThat(takezo.press("info:long").screen()).contains("SHAPE LIBRARY");
        assertThat(takezo.press("back").screen()).doesNotContain("SHAPE LIBRARY");
    }

    @Test
    void theHistoryStepsBackWithoutUndoingTheGame() {
        TakezoDeck takezo = TakezoDeck.playing("proxy-fight", 0).press(ADVANCE + " link car car eval");
        assertThat(takezo.position().piece(1).orElseThrow().at()).isEqualTo(Square.parse("F3"));

        takezo.press("back");

        assertThat(takezo.position().piece(1).orElseThrow().at()).isEqualTo(Square.parse("D3"));
        assertThat(takezo.position().turn()).isEqualTo(2);
    }

    @Test
    void aFinishedGameCanBePlayedAgainFromAnyMoveButPaysNothing() {
        TakezoDeck takezo = TakezoDeck.playing("three-stones", 0).press(RESIGNED + "link pad-2 eval eval");
        assertThat(takezo.position().turn()).isEqualTo(3);

        takezo.press("cdr pad-7 pad-8 eval cdr cdr cdr pad-2 pad-2 eval cdr cdr cdr pad-6 eval");

        assertThat(takezo.position().result()).isEqualTo(Result.WON);
        assertThat(takezo.screen()).contains("PRACTICE PAYS NOTHING");
        assertThat(takezo.deck().result().orElseThrow().outcome()).isEqualTo(MissionResult.Outcome.FAILED);
    }

    @Test
    void abandoningAsksFirst() {
        TakezoDeck takezo = TakezoDeck.playing("proxy-fight", 0);
        assertThat(takezo.press("back back").deck().result()).isEmpty();
        assertThat(takezo.press("back eval").deck().result().orElseThrow().outcome())
                .isEqualTo(MissionResult.Outcome.ABANDONED);
    }

    @Test
    void theNemacsFormsReadTheGame() {
        TakezoDeck takezo = TakezoDeck.playing("proxy-fight", 0);
        assertThat(takezo.evaluate("(list (board-size) (adversary-level) (campaign-phase) (last-move))"))
                .isEqualTo("(7 2 :planning nil)");
        assertThat(takezo.evaluate("(list (stone \"F3\") (stone 'a3) (stone \"D4\"))"))
                .isEqualTo("(:self :adversary nil)");
        assertThat(takezo.evaluate("(group-of \"F3\")")).isEqualTo("(\"F3\" \"F4\")");
        assertThat(takezo.evaluate("(length (liberties-of (group-of \"F3\")))")).isEqualTo("6");
        assertThat(takezo.evaluate("(car (board))")).isEqualTo("(\"F3\" :self \"FINANCE\" 100)");
        assertThat(takezo.press(ADVANCE).evaluate("(move-history)")).startsWith("(\"FINANCE to D3\" ");
    }

    @Test
    void aRecordedReplyIsReusedWhileItIsLegal() {
        assertThat(Values.items(replyWith(0).global("*replied*"))).hasSize(1);
        assertThat(replyWith(0).screen()).contains("□ Pass");
        assertThat(Values.items(replyWith(0).global("*reuse*"))).isEmpty();
        assertThat(Values.items(replyWith(12345).global("*reuse*"))).hasSize(1);
    }

    private static TakezoDeck replyWith(int move) {
        TakezoDeck takezo = TakezoDeck.playing("proxy-fight", 0);
        takezo.deck().lisp().setGlobal(takezo.built().symbols().global("*reuse*"), Form.list(Form.num(move)));
        return takezo.press(ADVANCE);
    }
}
