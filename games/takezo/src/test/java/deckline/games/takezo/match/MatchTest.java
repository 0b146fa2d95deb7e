package deckline.games.takezo.match;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.json.Records;
import deckline.engine.deck.Launch;
import deckline.exporters.check.Checker;
import deckline.games.takezo.scenario.Objective;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Square;
import deckline.games.takezo.scenario.Takezo;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MatchTest {
    private final Scenario proxyFight = TakezoDeck.scenario("proxy-fight");

    @Test
    void everyStarterScenarioComesBackFromItsOpeningPosition() {
        Match match = TakezoDeck.match(proxyFight, 1);
        for (Scenario scenario : TakezoDeck.CART.missions(TakezoDeck.PROJECT, Scenario.class)) {
            Position start = match.setUp(TakezoDeck.TUNING, scenario, 1).position();
            assertThat(start.toScenario(scenario, scenario.name(), 100))
                    .isEqualTo(Records.with(scenario, "/triggers", List.of()));
        }
    }

    @Test
    void aPositionBecomesAScenarioWithItsPairsFortsAndTarget() {
        Scenario hunt = Records.with(proxyFight, "/objective", new Objective.Capture(Square.parse("A3")));
        Match match = TakezoDeck.match(hunt, 1);
        play(match, 1, Move.Kind.PAIR);
        Move retreat = play(match, 12, Move.Kind.STEP);
        play(match, 3, Move.Kind.FORTIFY);

        Scenario later = match.position().toScenario(hunt, "Later", 100);

        assertThat(later.operator().units().get(0).pairedWith()).isEqualTo(Square.parse("F4"));
        assertThat(later.fortified()).containsExactly(Square.parse("G5"));
        assertThat(later.objective()).isEqualTo(new Objective.Capture(retreat.to()));
    }

    private static Move play(Match match, int unit, Move.Kind kind) {
        Move move = match.legalMoves().stream()
                .filter(legal -> legal.unit() == unit && legal.kind() == kind)
                .findFirst()
                .orElseThrow();
        match.play(move);
        return move;
    }

    @Test
    void eachMindlessStrategyDoesWhatItsNameSays() {
        assertThat(kindsOf(Routine.PASSING)).containsOnly(Move.Kind.PASS);
        assertThat(kindsOf(Routine.WALKING)).contains(Move.Kind.STEP).isSubsetOf(Move.Kind.STEP, Move.Kind.PASS);
        assertThat(kindsOf(Routine.CHARGING))
                .contains(Move.Kind.STEP, Move.Kind.STRIKE)
                .doesNotContain(Move.Kind.FORTIFY);
        assertThat(kindsOf(Routine.DIGGING_IN)).contains(Move.Kind.FORTIFY).doesNotContain(Move.Kind.STEP);
        assertThat(kindsOf(Routine.FLAILING)).contains(Move.Kind.STEP).doesNotContain(Move.Kind.PASS);
    }

    private List<Move.Kind> kindsOf(Routine routine) {
        return Playout.of(TakezoDeck.match(proxyFight, 1), routine, Routine.PASSING).plies().stream()
                .filter(ply -> ply.before().toMove() == Side.OPERATOR)
                .map(ply -> ply.move().kind())
                .toList();
    }

    @Test
    void overlaysFollowTheCartsTuning() {
        Match match = TakezoDeck.match(proxyFight, 1);
        Piece finance = match.position().piece(1).orElseThrow();
        assertThat(match.overlays().threat(finance, Square.parse("D3"))).isEqualTo(34);
        assertThat(match.overlays().influence(Square.parse("D4"))).isEqualTo(1);

        match.setUp(TakezoDeck.TUNING.with(Map.of(Takezo.FULL_HEALTH, 200)), proxyFight, 1);

        assertThat(match.overlays().threat(finance, Square.parse("D3"))).isEqualTo(67);
    }

    @Test
    void aScenariosTuningHoldsForThatScenarioAlone() {
        Scenario brittle = Records.with(proxyFight, "/tuning", Map.of("finance-capture-cost", 1));
        Match match = TakezoDeck.match(brittle, 1);
        Piece finance = match.position().piece(1).orElseThrow();
        assertThat(match.overlays().threat(finance, Square.parse("D3"))).isEqualTo(100);

        match.setUp(TakezoDeck.TUNING, proxyFight, 1);

        assertThat(match.overlays().threat(finance, Square.parse("D3"))).isEqualTo(34);
    }

    @Test
    void blockedCellsAndAScenariosTuningOutlastAHotSwap() {
        Scenario walled = Records.with(
                Records.with(proxyFight, "/tuning", Map.of("finance-mobility", 4)),
                "/blocked",
                List.of(Square.parse("F2")));
        TakezoDeck takezo = TakezoDeck.playing(walled, Launch.DEFAULT).press("swap cdr pad-4 eval");
        assertThat(takezo.screen()).contains("Blocked");
        assertThat(takezo.position().turn()).isEqualTo(1);

        takezo.press("pad-4 eval");

        assertThat(takezo.position().piece(1).orElseThrow().at()).isEqualTo(Square.parse("F1"));
    }

    @Test
    void noTuningPaysMoreThanWasPosted() {
        Scenario puzzle = Records.with(
                Records.with(proxyFight, "/objective", new Objective.Pattern(Objective.Shape.LINE)),
                "/tuning",
                Map.of("win-pay", 100));
        Match match = TakezoDeck.match(puzzle, 1);
        match.play(match.choose(Bot.balanced(2)));

        assertThat(match.position().result()).isEqualTo(Result.WON);
        assertThat(match.payout()).isEqualTo(puzzle.payout());
    }

    @Test
    void piecesInErrorAreLeftOutAndTheRestStillPlays() {
        Scenario broken = Records.with(
                Records.with(proxyFight, "/operator/units/1/at", Square.parse("Z9")),
                "/opponent/units/0/at",
                Square.parse("F3"));

        Position start = TakezoDeck.match(broken, 1).position();

        assertThat(start.pieces(Side.OPERATOR)).extracting(Piece::type).containsExactly("finance", "security");
        assertThat(start.pieces(Side.OPPONENT)).extracting(Piece::type).containsExactly("legal");
    }

    @Test
    void anObjectiveThatIsAlreadyMetIsAnError() {
        Scenario line = Records.with(
                Records.with(proxyFight, "/objective", new Objective.Pattern(Objective.Shape.LINE)),
                "/operator/units/2/at",
                Square.parse("F5"));

        assertThat(problems(proxyFight)).isEmpty();
        assertThat(problems(line)).extracting(Problem::pointer).containsExactly("/objective");
        assertThat(problems(Records.with(proxyFight, "/objective", new Objective.Shares(1))))
                .singleElement()
                .matches(Problem::isError);
    }

    @Test
    void aPairWithNoSynergyIsAWarning() {
        assertThat(problems(Records.with(proxyFight, "/operator/units/0/pairedWith", Square.parse("G5"))))
                .extracting(Problem::message)
                .containsExactly("Finance and Security have no synergy, so pairing them does nothing");
    }

    private static List<Problem> problems(Scenario scenario) {
        return new RuleCheck()
                .run(new Checker(TakezoDeck.BUILDER).begin(Project.empty().with("test", scenario), false))
                .problems();
    }
}
