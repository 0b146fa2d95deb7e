package deckline.content.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class JsonTest {
    enum Ice {
        JUNK,
        BLACK_ICE
    }

    sealed interface Goal {
        record Survive() implements Goal {}

        record HoldShares(int count) implements Goal {}
    }

    record Zone(
            Ice ice,

            @Default("2") @Range(min = 1, max = 9) @Help("Provocations.")
            int threshold,

            @Nullable Integer watch) {}

    record Level(
            String name,
            @Key("class") @Default("junk") Ice type,
            List<Zone> zones,
            Map<String, Double> weights,
            @Nullable Goal goal) {}

    private static final Level LEVEL = new Level(
            "Café \"Ré\"",
            Ice.JUNK,
            List.of(new Zone(Ice.BLACK_ICE, 2, null), new Zone(Ice.JUNK, 3, 0)),
            Map.of("a/b", 0.5),
            new Goal.HoldShares(3));

    private static final String TEXT = """
            {
              "name": "Café \\"Ré\\"",
              "zones": [
                { "ice": "black-ice" },
                { "ice": "junk", "threshold": 3, "watch": 0 }
              ],
              "weights": { "a/b": 0.5 },
              "goal": { "type": "hold-shares", "count": 3 }
            }
            """;

    @Test
    void writesKeysInOrderAndLeavesDefaultsOut() {
        assertThat(Json.write(LEVEL)).isEqualTo(TEXT);
    }

    static List<String> handEdited() {
        return List.of(
                TEXT,
                "\uFEFF" + TEXT,
                TEXT.replace("\n", "\r\n"),
                "// top\n" + TEXT.replace("[", "[ /* ring */"),
                TEXT.replace("0 }", "0, },"),
                TEXT.replace("é", "e\u0301"),
                TEXT.replace("black-ice", "BLACK_ICE"),
                TEXT.replace("\"zones\"", "\"Zones\""),
                TEXT.replace(": 3", ": 3.0"),
                TEXT.replace("-ice\"", "-ice\", \"watch\": null"));
    }

    @ParameterizedTest
    @MethodSource("handEdited")
    void readsHandEditedTextAsTheCleanText(String text) {
        assertThat(Json.read(text, Level.class)).isEqualTo(LEVEL);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"nmae": "x"}                                     | unknown field "nmae"; did you mean "name"?
            {"name": "x", "name": "y"}                        | duplicate key "name"
            {"name": "x", "NAME": "y"}                        | duplicate key "NAME"
            {}                                                | the field "name" is missing
            {"name": null}                                    | "name" must be text in double quotes, not null
            {"name": "x", "class": "jnuk"}                    | unknown keyword "jnuk"; did you mean "junk"?
            {"name": "x", "zones": [3]}                       | each item of "zones" must be an object
            {"name": "x", "zones": [{"ice": "junk", "watch": 1.5}]}  | "watch" must be a whole number, not 1.5
            {"name": "x", "zones": [{"ice": "junk", "watch": 1e12}]} | "watch" is far too large
            {"name": "x", "zones": [{"ice": "junk", "watch": "1"}]}  | "watch" must be a whole number without quotes
            {"name": "x", "goal": {"count": 1}}               | "type" is missing; choose from survive, hold-shares
            {"name": "x" "zones": []}                         | a comma is missing
            {"name": "x", "zones": [}                         | the [ on line 1 is never closed
            {"name": "x"                                      | the { on line 1 is never closed
            {"name": junk}                                    | the word 'junk' needs double quotes
            {“name”: "x"}                                     | curly quote
            {'name': "x"}                                     | double quotes
            {"name": "x"} {}                                  | more text after the end
            ` `                                               | it is empty
            """)
    void namesTheCauseOfAMistake(String text, String cause) {
        assertThatThrownBy(() -> Json.read(text, Level.class))
                .isInstanceOf(JsonMistake.class)
                .hasMessageContaining(cause);
    }

    @Test
    void refusesNestingPastSixtyFour() {
        assertThat(JsonText.parse("[".repeat(64) + "]".repeat(64)).isArray()).isTrue();
        assertThatThrownBy(() -> JsonText.parse("[".repeat(65) + "]".repeat(65)))
                .hasMessageContaining("the limit is 64");
    }

    @Test
    void findsTheLineOfAPointerOrOfItsParent() {
        assertThat(Stream.of("/name", "/zones/1/watch", "/zones/0/threshold", "/weights/a~1b", "")
                        .map(JsonText.lines(TEXT)))
                .containsExactly(2, 5, 4, 7, 1);
    }

    @Test
    void editsByPointerAndSharesTheRest() {
        Level edited = Records.with(LEVEL, "/zones/1/threshold", 7);
        assertThat(edited.zones().get(1)).isEqualTo(new Zone(Ice.JUNK, 7, 0));
        assertThat(edited.zones().get(0)).isSameAs(LEVEL.zones().get(0));
        assertThat(Records.with(LEVEL, "/zones/0", null).zones())
                .containsExactly(LEVEL.zones().get(1));
        assertThat(Records.get(LEVEL, "/goal/count")).isEqualTo(3);
        assertThat(Records.get(LEVEL, "/zones/5/ice")).isNull();
    }

    @Test
    void aSchemaCarriesHelpRangesDefaultsAndKeywords() {
        JsonNode zone = Json.schema(Level.class).at("/definitions/JsonTest.Zone");
        assertThat(Json.write(zone.at("/properties/threshold")).replaceAll("\\s+", " "))
                .isEqualTo(
                        "{ \"type\": \"integer\", \"description\": \"Provocations.\", \"default\": 2, \"minimum\": 1, \"maximum\": 9 } ");
        assertThat(zone.at("/properties/ice/enum").valueStream().map(JsonNode::asText))
                .containsExactly("junk", "black-ice");
        assertThat(zone.at("/required").valueStream().map(JsonNode::asText)).containsExactly("ice");
    }
}
