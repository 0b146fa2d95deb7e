package deckline.content.machine;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.asset.Validation;
import deckline.content.cart.Cart;
import deckline.content.json.Json;
import deckline.content.json.Records;
import deckline.content.project.Starter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MachineKindTest {
    private static final String TWO_STATES = "'states': [{'id': 'a'}, {'id': 'b'}], ";
    private static final String BOTH_WAYS = "{'to': 'a', 'on': 'menu'}, {'to': 'b', 'on': 'cut'}";

    @ParameterizedTest
    @ValueSource(strings = {"ice-breaker", "takezo"})
    void theStarterMachinesHaveNoProblems(String id) {
        assertThat(Validation.of(Starter.project(), AssetRef.of(Machine.class, id)))
                .isEmpty();
    }

    @Test
    void aStateThatCannotBeReachedOrLeftIsAWarning() {
        assertThat(problems(TWO_STATES + "'transitions': []"))
                .containsExactly(
                        "warning /states/0 the state \"a\" has no way out; add a transition from it",
                        "warning /states/1 the state \"b\" cannot be reached from the start; add a transition to it");
    }

    @Test
    void transitionsTieOnlyWhereTheirConditionsOverlap() {
        String ways = TWO_STATES + "'transitions': [" + BOTH_WAYS
                + ", {'to': 'a', 'on': 'move', 'when': [{'value': 'trace', 'max': 30}]}, {'to': 'b', 'on': 'move', 'when': [{'value': 'trace', 'min': %d}]}]";

        assertThat(problems(ways.formatted(31))).isEmpty();
        assertThat(problems(ways.formatted(30)))
                .singleElement()
                .asString()
                .startsWith("error /transitions/3")
                .contains("ties with");
    }

    @Test
    void namingTheStateBeatsAnyStateWithoutATie() {
        assertThat(problems(TWO_STATES + "'transitions': [" + BOTH_WAYS + ", {'from': ['b'], 'to': 'a', 'on': 'cut'}]"))
                .isEmpty();
    }

    @Test
    void anEventOfAnotherGameIsNeverRaised() {
        assertThat(problems(
                        "'states': [{'id': 'a'}], 'cues': [{'id': 'c', 'on': 'victory'}, {'id': 'd', 'on': 'Swep'}]"))
                .containsExactly(
                        "warning /cues/0/on ICE Breaker never raises the event \"victory\"",
                        "warning /cues/1/on ICE Breaker never raises the event \"swep\"; did you mean \"sweep\"?");
    }

    @Test
    void anEventCannotLeaveATimedState() {
        assertThat(
                        problems(
                                TWO_STATES
                                        + "'transitions': [{'from': ['a'], 'to': 'b', 'after': 1}, {'to': 'a', 'on': 'menu'}, {'from': ['a'], 'to': 'b', 'on': 'cut'}]"))
                .singleElement()
                .asString()
                .contains("/transitions/2/from/0", "counts it as \"b\"");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "{'noise': 3}|{'noise': 4}|/states/0/b/steps/0/noise",
                "{'envelope': {}}|{'envelope': {'shape': 10}}|/states/0/b/steps/0/envelope",
                "{'note': 'A0'}|{}|/states/0/a/steps/0/note",
                "{'note': 'C1', 'arpeggio': [0, -5]}|{}|/states/0/a/steps/0/note",
                "{'note': '0 Hz'}|{}|/states/0/a/steps/0/note",
                "{'envelope': {'seconds': 9}}|{}|/states/0/a/steps/0/envelope/seconds",
            })
    void whatTheChipCannotPlayIsAnErrorAtItsField(String a, String b, String pointer) {
        assertThat(problems(voices(a, b))).singleElement().asString().startsWith("error " + pointer + " ");
    }

    @Test
    void voicesMayTakeTurnsWithTheEnvelope() {
        assertThat(problems(voices(
                        "{'seconds': 2, 'envelope': {'seconds': 0.5}}",
                        "{'seconds': 0.5}, {'envelope': {'shape': 10}}")))
                .isEmpty();
    }

    @Test
    void aTrackTooLargeForTheArenaIsAnError() {
        assertThat(problems(voices(
                        "{'note': 'C1', 'glideTo': 'C6', 'seconds': 300}",
                        "{'note': 'C6', 'glideTo': 'C1', 'seconds': 300}")))
                .singleElement()
                .asString()
                .contains("too large for the arena");
        assertThat(problems(voices("{'seconds': 600}, {'seconds': 600}, {'seconds': 600}", "{}")))
                .singleElement()
                .asString()
                .contains("ticks to come round");
    }

    private static String voices(String a, String b) {
        return "'states': [{'id': 's', 'a': {'steps': [" + a + "]}, 'b': {'steps': [" + b + "]}}]";
    }

    private static List<String> problems(String fields) {
        Machine machine = Json.read(("{'name': 'M', " + fields + "}").replace('\'', '"'), Machine.class);
        Cart cart = Records.with(Cart.of("C", "ice-breaker", List.of()), "/machine", "m");
        return Validation.of(Project.empty().with("m", machine).with("c", cart), AssetRef.of(Machine.class, "m"))
                .stream()
                .map(problem ->
                        (problem.isError() ? "error " : "warning ") + problem.pointer() + " " + problem.message())
                .toList();
    }
}
