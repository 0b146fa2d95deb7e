package deckline.games.takezo.match;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Validation;
import deckline.content.json.Records;
import deckline.content.project.AssetText;
import deckline.engine.deck.Launch;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.ScenarioKind;
import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Square;
import deckline.games.takezo.solver.Answer;
import deckline.games.takezo.solver.ScenarioSolver;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.groups.Tuple;
import org.junit.jupiter.api.Test;

/** Units that a scenario's triggers bring on, on the deck and in the solver. */
class ArrivalsTest {
    private static final String PUZZLE = """
            { "format": 1, "name": "Two", "class": "pattern-recognition", "size": 5, "maxTurns": 4, "payout": 100,
              "objective": { "type": "pattern" }, "triggers": [TRIGGERS],
              "operator": { "units": [{ "type": "legal", "at": "C2" }, { "type": "legal", "at": "C3" },
                                      { "type": "legal", "at": "A5" }] } }
            """;

    private static Scenario scenario(String triggers) {
        return AssetText.read(new ScenarioKind(), PUZZLE.replace("TRIGGERS", triggers.replace('\'', '"')));
    }

    private static String onTurn(int turn, String side, String at) {
        return "{'on': 'turn-start', 'when': [{'value': 'turn', 'min': " + turn
                + "}], 'hint': '{rivals} against {units}',"
                + "'do': [{'action': 'bring-on', 'fields': {'side': '" + side + "', 'unit': 'ip', 'at': '" + at
                + "', 'health': 50}}]}";
    }

    private static Answer forced(Scenario scenario) {
        return new ScenarioSolver(new Matches(TakezoDeck.BUILDER)).forced(Setup.of(TakezoDeck.TUNING, scenario));
    }

    @Test
    void aUnitArrivesOnceOnTheNearestEmptyCellAndTheDeckAndTheRulesAgree() {
        Scenario scenario = scenario(onTurn(2, "opponent", "A5"));
        TakezoDeck deck = TakezoDeck.playing(scenario, Launch.DEFAULT);
        Match match = TakezoDeck.match(scenario, 1);
        assertThat(deck.position().pieces(Side.OPPONENT)).isEmpty();

        deck.press("pad-0 eval");
        match.play(match.legalMoves().get(match.legalMoves().size() - 1));

        assertThat(deck.screen()).contains("1 against 3");
        assertThat(deck.position().pieces(Side.OPPONENT))
                .isEqualTo(match.position().pieces(Side.OPPONENT))
                .extracting(Piece::at, Piece::health)
                .containsExactly(Tuple.tuple(Square.parse("A4"), 50));
        assertThat(deck.press("swap pad-0 eval").position().pieces(Side.OPPONENT))
                .hasSize(1);
    }

    @Test
    void onAnyCellAnArrivalPlaysAsAUnitThatStoodThereFromTheStart() {
        Scenario empty = Records.with(scenario(""), "/maxTurns", 8);
        for (int cell = 0; cell < 25; cell++) {
            String at = "ABCDE".charAt(cell / 5) + "" + (cell % 5 + 1);
            if (List.of("C2", "C3", "A5").contains(at)) {
                continue;
            }
            Scenario brought = Records.with(
                    empty,
                    "/triggers",
                    scenario(onTurn(1, "opponent", at).replace("50", "100")).triggers());
            Scenario placed = AssetText.read(
                    new ScenarioKind(),
                    PUZZLE.replace("\"maxTurns\": 4", "\"maxTurns\": 8")
                            .replace(
                                    "\"triggers\": [TRIGGERS]",
                                    "\"opponent\": {\"units\": [{\"type\": \"ip\", \"at\": \"" + at + "\"}]}"));

            assertThat(choicesInAGameOf(brought)).as(at).isEqualTo(choicesInAGameOf(placed));
        }
    }

    /** The legal moves at each turn, while the operator passes and the opponent thinks. */
    private static List<List<Move>> choicesInAGameOf(Scenario scenario) {
        Match match = TakezoDeck.match(scenario, 1);
        List<List<Move>> choices = new ArrayList<>();
        while (match.position().result() == Result.PLAYING) {
            List<Move> legal = match.legalMoves();
            choices.add(legal);
            boolean mine = match.position().toMove() == Side.OPERATOR;
            match.play(mine ? legal.get(legal.size() - 1) : match.choose(Bot.balanced(2)));
        }
        return choices;
    }

    @Test
    void aPreviewOfTheMoveFiresNothingForGood() {
        TakezoDeck deck = TakezoDeck.playing(scenario(onTurn(2, "opponent", "E5")), Launch.DEFAULT);

        assertThat(deck.press("cdr pad-2 apply back").screen()).doesNotContain("against 3");
        assertThat(deck.position().pieces(Side.OPPONENT)).isEmpty();
        assertThat(deck.press("pad-0 eval").position().pieces(Side.OPPONENT)).hasSize(1);
    }

    @Test
    void theSolverCountsOnHelpAndReckonsWithEnemies() {
        assertThat(forced(scenario("")).win().orElseThrow().turns()).isEqualTo(3);
        assertThat(forced(scenario(onTurn(2, "operator", "D4")))
                        .win()
                        .orElseThrow()
                        .turns())
                .isEqualTo(2);
        Scenario opposed = Records.with(
                scenario(onTurn(1, "opponent", "C4").replace("ip", "legal").replace("50", "100")), "/maxTurns", 3);
        assertThat(forced(opposed).verdict()).isEqualTo(Answer.Verdict.IMPOSSIBLE);
    }

    @Test
    void anArrivalMustFollowFromTheRulesAndLieOnTheBoard() {
        Scenario wrong = scenario(
                onTurn(2, "opponent", "G7").replace("turn-start", "plan").replace("'turn'", "'plan-depth'"));

        assertThat(Validation.of(TakezoDeck.PROJECT.with("wrong", wrong), AssetRef.of(Scenario.class, "wrong")))
                .filteredOn(Problem::isError)
                .extracting(Problem::pointer)
                .containsExactlyInAnyOrder("/triggers/0/on", "/triggers/0/when/0/value", "/triggers/0/do/0/fields/at");
    }
}
