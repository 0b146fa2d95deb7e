package deckline.games.takezo.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.asset.Validation;
import deckline.content.cart.Game;
import deckline.content.cart.Tuning;
import deckline.content.json.Json;
import deckline.content.json.Records;
import deckline.content.project.Starter;
import deckline.exporters.cart.CartBuilder;
import deckline.games.takezo.match.Matches;
import deckline.games.takezo.match.Setup;
import deckline.games.takezo.scenario.Objective;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Square;
import deckline.games.takezo.scenario.Takezo;
import deckline.games.takezo.scenario.Unit;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class BoardEditsTest {
    private static final Tuning TUNING = Tuning.standard(Game.stock(Takezo.ID));

    private final Scenario blank = AssetKind.of(Scenario.class).blank("Test");
    private final Item finance = new Item(Layer.OPERATOR_UNITS, 0);
    private final Item security = new Item(Layer.OPERATOR_UNITS, 1);

    @Test
    void pairsAndTheTargetFollowTheirUnits() {
        Scenario hunt = Records.with(
                BoardEdits.paired(blank, finance, security), "/objective", new Objective.Capture(Square.parse("A5")));

        Scenario moved = BoardEdits.moved(
                hunt, Map.of(security, Square.parse("E1"), new Item(Layer.OPPONENT_UNITS, 1), Square.parse("B7")));

        assertThat(BoardEdits.partner(moved, finance)).contains(Square.parse("E1"));
        assertThat(moved.objective()).isEqualTo(new Objective.Capture(Square.parse("B7")));
        assertThat(BoardEdits.without(moved, List.of(security)).operator().units())
                .containsExactly(blank.operator().units().get(0));
    }

    @Test
    void everyStarterScenarioKeepsAllItsPiecesAtEverySize() {
        for (Scenario scenario : Starter.project().all(Scenario.class).values()) {
            for (int size : Scenario.SIZES) {
                BoardEdits.Resized result = BoardEdits.resized(scenario, size);
                Scenario resized = result.scenario();
                assertThat(pieces(resized)).isEqualTo(pieces(scenario));
                assertThat(resized.blocked()).hasSize(scenario.blocked().size() - result.cutOff());
                assertThat(Validation.of(Project.empty().with("x", resized), AssetRef.of(Scenario.class, "x")))
                        .noneMatch(Problem::isError);
            }
            assertThat(BoardEdits.resized(BoardEdits.resized(scenario, 11).scenario(), scenario.size()))
                    .isEqualTo(new BoardEdits.Resized(scenario, 0, 0));
        }
    }

    private static List<Item> pieces(Scenario scenario) {
        return Item.all(scenario).stream()
                .filter(item -> item.layer() != Layer.BLOCKED)
                .toList();
    }

    @Test
    void aBlockedCellGoesWithTheEdgeAndTheDesignerIsTold() {
        Scenario walled = Records.with(blank, "/blocked", List.of(Square.parse("D1"), Square.parse("D2")));

        BoardEdits.Resized resized = BoardEdits.resized(walled, 5);

        assertThat(resized.scenario().blocked()).containsExactly(Square.parse("C1"));
        assertThat(resized.news()).endsWith("Blocked cells that went with the edge: 1");
    }

    @Test
    void aClippingSurvivesJsonAndLandsBesideWhatIsInItsWay() {
        Scenario paired = BoardEdits.paired(blank, finance, security);
        Clipping read = Clipping.read(Json.write(Clipping.of(paired, List.of(finance, security))), Side.OPPONENT);

        Scenario pasted = read.addTo(paired, cell -> cell, TUNING);

        assertThat(Layer.OPERATOR_UNITS.cells(pasted)).hasToString("[G3, G5, F3, F5]");
        assertThat(BoardEdits.partner(pasted, new Item(Layer.OPERATOR_UNITS, 3)))
                .contains(Square.parse("F3"));
    }

    @Test
    void aUnitCopiedFromAFileGoesToTheSideInHand() {
        assertThat(Clipping.read("{ \"type\": \"legal\", \"at\": \"B4\", \"health\": 80 }", Side.OPPONENT)
                        .opponent())
                .containsExactly(new Unit("legal", Square.parse("B4"), 80, null));
    }

    @Test
    void aTwelfthUnitIsRefused() {
        Clipping many = new Clipping(
                Collections.nCopies(10, finance.unit(blank)), List.of(), List.of(), List.of(), List.of(), List.of());

        assertThatThrownBy(() -> many.addTo(blank, cell -> cell, TUNING)).hasMessageContaining("11 operator units");
    }

    @Test
    void theReadingFollowsTheCartsTuning() {
        Matches matches = new Matches(new CartBuilder());
        Scenario apart = Records.with(
                Records.with(blank, "/operator/units/1/type", "executive"), "/operator/units/0/at", Square.parse("C3"));
        Function<Tuning, Reading> read =
                cart -> Reading.of(matches, new Reading.Question(Setup.of(cart, apart), List.of(finance), true));

        Reading reading = read.apply(TUNING);

        assertThat(reading.cut()).containsExactly(Square.parse("C3"));
        assertThat(reading.supplied())
                .contains(Square.parse("E5"), Square.parse("G3"))
                .doesNotContain(Square.parse("D5"));
        assertThat(reading.moves()).contains(new Reading.Option(Side.OPERATOR, Square.parse("A3"), true));
        assertThat(reading.figures().get(Square.parse("C3")).threat()).isEqualTo(34);
        assertThat(read.apply(TUNING.with(Map.of(Takezo.FULL_HEALTH, 60)))
                        .figures()
                        .get(Square.parse("C3"))
                        .threat())
                .isEqualTo(20);
    }
}
