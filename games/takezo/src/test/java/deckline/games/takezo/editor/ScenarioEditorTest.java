package deckline.games.takezo.editor;

import static deckline.editors.kit.EditorHarness.await;
import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Game;
import deckline.content.json.Json;
import deckline.content.json.Records;
import deckline.editors.kit.EditorHarness;
import deckline.editors.kit.look.Drawing;
import deckline.engine.deck.Input;
import deckline.games.takezo.match.OwnRulesTest;
import deckline.games.takezo.scenario.Objective;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Square;
import deckline.games.takezo.scenario.Takezo;
import deckline.games.takezo.scenario.Unit;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ScenarioEditorTest {
    private static final AssetRef REF = AssetRef.of(Scenario.class, "test");
    private static final Scenario BLANK = AssetKind.of(Scenario.class).blank("Test");

    private final EditorHarness harness = EditorHarness.open(
            Project.empty().with("takezo", Game.stock(Takezo.ID).standardCart()).with(REF, BLANK), REF);

    @BeforeEach
    void focusTheBoard() {
        harness.run(() -> harness.find("#scenario-board").requestFocus());
    }

    @AfterEach
    void close() {
        harness.close();
    }

    @Test
    void oneStepFitsAScenarioToItsNewClass() {
        Button fit = harness.find("#fit-to-class");
        assertThat(fit.isVisible()).isFalse();
        harness.choose("#field-class", "Strategic Planning");
        await(fit::isVisible);

        harness.run(fit::fire);

        assertThat(List.of(
                        scenario().size(),
                        scenario().opponent().threat(),
                        scenario().maxTurns(),
                        scenario().payout()))
                .containsExactly(9, 3, 25, 600);
        assertThat(scenario().controlPoints()).hasToString("[E5]");
        assertThat(harness.undoSteps()).isEqualTo(2);
        assertThat(fit.isVisible()).isFalse();
    }

    @Test
    void theKeyboardPaintsMovesTurnsAndErases() {
        harness.press(
                KeyCode.X,
                KeyCode.DIGIT4,
                KeyCode.UP,
                KeyCode.SPACE,
                KeyCode.F,
                KeyCode.SPACE,
                KeyCode.C,
                KeyCode.LEFT,
                KeyCode.ENTER);
        assertThat(scenario().opponent().units()).endsWith(Unit.of("executive", Square.parse("C4")));
        assertThat(scenario().opponent().fortified()).hasToString("[C4]");
        assertThat(scenario().controlPoints()).hasToString("[D4, C3]");

        harness.press(KeyCode.ESCAPE, KeyCode.SPACE);
        harness.act("Move left");
        harness.press(KeyCode.R);
        assertThat(scenario().controlPoints()).hasToString("[D4, B5]");

        harness.press(KeyCode.DELETE);
        assertThat(scenario().controlPoints()).hasToString("[D4]");
    }

    @Test
    void aStrokeOfBlockedCellsSparesUnitsAndKeepsThemOut() {
        harness.press(KeyCode.B);
        drag("G2", "G3", "G4");
        assertThat(scenario().blocked()).hasToString("[G2, G4]");
        assertThat(harness.undoSteps()).isEqualTo(1);

        harness.press(KeyCode.ESCAPE);
        drag("G3", "G4");
        assertThat(Layer.OPERATOR_UNITS.cells(scenario())).hasToString("[G3, G5]");
        assertThat(BoardEdits.resized(scenario(), 9).scenario().blocked()).hasToString("[H3, H5]");
        assertThat(BoardEdits.resized(scenario(), 5).scenario().blocked()).isEmpty();
    }

    @Test
    void aUnitsFiguresAndTheOpponentsStyleChangeForThisScenarioAlone() {
        drag("G3", "G3");
        harness.type("#field-mobility", "4");
        harness.choose("#field-personality", "Asymmetric");
        harness.choose("#field-style", "Severance");
        harness.type("#field-attack", "90");

        assertThat(scenario().tuning()).isEqualTo(Map.of("finance-mobility", 4, "severance-attack", 90));
    }

    @Test
    void aUnitThatTheProjectAddsCanBePaintedAtOnce() {
        harness.run(() -> harness.edit("Add a unit", null, project -> OwnRulesTest.withScout(project)));

        harness.run(() -> harness.<ToggleButton>find("#paint-outrider").fire());
        harness.press(KeyCode.SPACE);

        assertThat(scenario().operator().units()).endsWith(Unit.of("scout", Square.parse("D4")));
        assertThat(harness.<Label>find("#scenario-caption").getText()).contains("operator's Outrider");
    }

    @Test
    void aDragIsOneUndoStepAndStopsShortOfAnotherUnit() {
        drag("G3", "F3", "E4", "G5");

        assertThat(Layer.OPERATOR_UNITS.cells(scenario())).hasToString("[E4, G5]");
        assertThat(harness.undoSteps()).isEqualTo(1);
    }

    @Test
    void severalUnitsAreEditedAndPastedTogether() {
        drag("F1", "G7");
        harness.type("#field-health", "40");
        harness.run(() -> {
            String json = Json.write(harness.editor().editor().copy().get(0));
            harness.editor().editor().paste(json);
        });
        harness.choose("#field-side", "Opponent");

        await(() -> scenario().opponent().units().size() == 4);
        assertThat(scenario().operator().units()).extracting(Unit::health).containsExactly(40, 40);
        assertThat(scenario().opponent().units()).extracting(Unit::health).containsExactly(null, null, 40, 40);
    }

    @Test
    void shrinkingTheBoardSaysWhatItMoved() {
        harness.choose("#field-board", "5 × 5");

        await(() -> scenario().size() == 5);
        assertThat(Layer.OPERATOR_UNITS.cells(scenario())).hasToString("[E2, E4]");
        assertThat(harness.said()).anyMatch(message -> message.startsWith("Moved 4"));
    }

    @Test
    void anObjectiveThatIsAlreadyMetIsAProblemUntilAUnitMoves() {
        Scenario line = Records.with(BLANK, "/operator/units/-", Unit.of("ip", Square.parse("G4")));
        harness.run(() -> harness.edit(
                "Line up",
                null,
                now -> now.with(REF, Records.with(line, "/objective", new Objective.Pattern(Objective.Shape.LINE)))));
        Callable<Boolean> met = () -> harness.problems().getValue().stream()
                .anyMatch(problem -> problem.message().contains("already met"));
        harness.keepChecking();
        await(met);

        drag("G4", "F4");

        await(() -> !met.call());
        await(() -> harness.<Label>find("#scenario-caption").getText().startsWith("F4 · operator's IP · threat"));
    }

    @Test
    void theDecksPositionBecomesANewScenario() {
        harness.choose("#scenario-reputation", "Rep 15");
        harness.act("Play the scenario");
        await(() -> harness.deck().session().timeline().launch().reputation() == 15);
        harness.run(() -> Input.parse("cdr pad-2 eval").forEach(harness.deck().session()::send));
        await(() -> harness.deck().session().status().position() == 3);

        harness.act("New scenario from the deck's position");

        await(() ->
                harness.project().getValue().find(Scenario.class, "test-turn-2").isPresent());
        Scenario made = harness.project().getValue().get(Scenario.class, "test-turn-2");
        assertThat(Layer.OPERATOR_UNITS.cells(made)).hasToString("[F3, G5]");
        assertThat(made.opponent().units()).isNotEqualTo(BLANK.opponent().units());
    }

    private Scenario scenario() {
        return harness.asset(Scenario.class);
    }

    private void drag(String... cells) {
        Drawing board = harness.find("#scenario-board");
        BoardShape shape = BoardShape.fitting(board.getWidth(), board.getHeight(), 7, BoardView.MARGIN);
        harness.drag(
                board,
                Stream.of(cells)
                        .map(cell -> board.localToScene(shape.centre(Square.parse(cell))))
                        .toArray(Point2D[]::new));
    }
}
