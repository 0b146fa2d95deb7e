package deckline.games.takezo.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.asset.Validation;
import deckline.content.cart.Game;
import deckline.content.game.TuningField;
import deckline.content.json.Records;
import deckline.content.project.AssetText;
import deckline.content.project.Starter;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ScenarioTest {
    private static final String PROXY_FIGHT = """
            { "format": 1, "name": "Proxy Fight", "class": "tactical-analysis", "size": 7, "maxTurns": 20, "payout": 600,
              "objective": { "type": "shares", "count": 11 }, "controlPoints": ["D4"], "fortified": [],
              "operator": { "units": [ { "type": "finance", "at": "B3" }, { "type": "legal", "at": "B4", "health": 80 } ] },
              "opponent": { "personality": "defensive", "threat": 2, "units": [ { "type": "acquisition", "at": "F4" } ] } }
            """;

    private final Scenario sample = read(PROXY_FIGHT);

    @Test
    void aHandWrittenFileLoadsWithNoProblemsInAnyLetterCase() {
        assertThat(sample.units(Side.OPERATOR).get(1)).isEqualTo(new Unit("legal", new Square(1, 3), 80, null));
        assertThat(problems(sample)).isEmpty();
        assertThat(read(PROXY_FIGHT.replace("B3", "b3").replace("finance", "FINANCE")))
                .isEqualTo(sample);
        assertThat(read(AssetText.write(sample))).isEqualTo(sample);
    }

    @Test
    void aCellThatIsNoCellSaysHowToWriteOne() {
        assertThatThrownBy(() -> read(PROXY_FIGHT.replace("B3", "3B"))).hasMessageContaining("such as C3");
    }

    @Test
    void aNewScenarioHasNoProblems() {
        assertThat(problems(new ScenarioKind().blank("New"))).isEmpty();
    }

    static Stream<Arguments> mistakes() {
        List<Square> row = IntStream.range(0, 4).mapToObj(i -> new Square(0, i)).toList();
        return Stream.of(
                Arguments.of("/opponent/units/0/at", Square.parse("B3"), "overlaps the operator's Finance at B3"),
                Arguments.of("/operator/units/0/at", Square.parse("H1"), "off the board, which runs from A1 to G7"),
                Arguments.of("/controlPoints/0", Square.parse("A8"), "control point at A8 is off the board"),
                Arguments.of("/blocked", List.of(Square.parse("B3")), "overlaps the blocked cell at B3"),
                Arguments.of("/blocked", List.of(Square.parse("A8")), "blocked cell at A8 is off the board"),
                Arguments.of("/tuning", Map.of("legal-mobilty", 2), "legal-mobility"),
                Arguments.of("/tuning", Map.of("legal-mobility", 9), "1 to 5"),
                Arguments.of("/tuning", Map.of("full-health", 70), "full is 70"),
                Arguments.of("/fortified", row, "4 operator forts; the most is 3"),
                Arguments.of("/operator/units/1/health", 101, "full is 100"),
                Arguments.of("/operator/units/0/pairedWith", Square.parse("F4"), "where it has no friend"),
                Arguments.of("/operator/units", List.of(), "the operator has no units"),
                Arguments.of("/opponent/units", List.of(), "needs an opponent"),
                Arguments.of("/controlPoints", List.of(), "shares come from control points"),
                Arguments.of("/objective/count", 21, "cannot be gained in 20 turns"),
                Arguments.of("/objective", new Objective.Capture(Square.parse("B3")), "no opposing unit starts at B3"),
                Arguments.of("/objective", new Objective.Pattern(Objective.Shape.SQUARE), "takes 4 units"),
                Arguments.of("/name", "n".repeat(41), "the deck shows 40"),
                Arguments.of("/size", 8, "use 5, 7, 9 or 11"));
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void aMistakeIsOneErrorThatNamesItsCause(String pointer, Object value, String cause) {
        assertThat(problems(Records.with(sample, pointer, value)))
                .filteredOn(Problem::isError)
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains(cause);
    }

    @Test
    void valuesOutsideTheContractClassAreOnlyWarnings() {
        List<Problem> problems = problems(Records.with(sample, "/class", ContractClass.ADVERSARIAL_WARGAME));

        assertThat(problems).noneMatch(Problem::isError);
        assertThat(problems)
                .extracting(Problem::pointer)
                .containsExactlyInAnyOrder("/size", "/opponent/threat", "/maxTurns", "/payout");
    }

    @Test
    void movingTheBoardTakesTheTargetAndThePairsAlong() {
        Scenario hunt = Records.with(
                Records.with(sample, "/objective", new Objective.Capture(Square.parse("F4"))),
                "/operator/units/0/pairedWith",
                Square.parse("B4"));

        Scenario flipped = hunt.moved(square -> new Square(6 - square.row(), square.column()));

        assertThat(flipped.objective()).isEqualTo(new Objective.Capture(Square.parse("B4")));
        assertThat(problems(flipped)).isEmpty();
    }

    @Test
    void everyTuningNumberHasItsOwnKeyAndFitsAByte() {
        List<TuningField> fields = Game.stock(Takezo.ID).tuning();

        assertThat(fields).extracting(TuningField::key).doesNotHaveDuplicates();
        assertThat(fields).allSatisfy(field -> {
            assertThat(field.standard()).isBetween(field.min(), field.max());
            assertThat(field.max()).isLessThan(256);
        });
    }

    @Test
    void theStarterCampaignCoversEveryClassPersonalityAndObjectiveWithNoProblems() {
        Collection<Scenario> campaign = Starter.project().all(Scenario.class).values();

        assertThat(campaign)
                .hasSize(13)
                .allSatisfy(scenario -> assertThat(problems(scenario)).isEmpty());
        assertThat(campaign).extracting(Scenario::contractClass).contains(ContractClass.values());
        assertThat(campaign)
                .extracting(scenario -> scenario.opponent().personality())
                .contains(Personality.values());
        assertThat(campaign.stream()
                        .map(scenario -> scenario.objective().getClass())
                        .distinct())
                .hasSameSizeAs(Objective.class.getPermittedSubclasses());
    }

    private static Scenario read(String text) {
        return AssetText.read(new ScenarioKind(), text);
    }

    private static List<Problem> problems(Scenario scenario) {
        return Validation.of(Project.empty().with("test", scenario));
    }
}
