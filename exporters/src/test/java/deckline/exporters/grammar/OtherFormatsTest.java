package deckline.exporters.grammar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deckline.content.grammar.Alternative;
import deckline.content.grammar.Spoken;
import deckline.engine.cipher.Beat;
import deckline.engine.cipher.Mode;
import deckline.engine.profile.Cipher;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OtherFormatsTest {
    @Test
    void traceryRulesBecomePoolsAndWeightedProductions() {
        Reading reading = Tracery.read("t.json", "zoo", """
                {"origin": ["#bigAnimal# \\\\#1.", "#bigAnimal# \\\\#1.", "{none}"],
                 "bigAnimal": ["yak", "elk"], "subject": "it"}""");
        assertThat(reading.notes()).isEmpty();
        assertThat(reading.grammar().pools())
                .isEqualTo(Map.of("zoo/big-animal", List.of("yak", "elk"), "subject", List.of("it")));
        assertThat(reading.grammar().productions())
                .containsEntry(
                        "zoo/origin",
                        List.of(new Alternative(2, "{zoo/big-animal} #1."), new Alternative(1, "{{none}}")))
                .containsEntry("mode-drift", List.of(new Alternative(1, "{zoo/origin}")));
    }

    @Test
    void traceryModifiersAndActionsAreListed() {
        Reading reading = Tracery.read("t.json", "zoo", """
                {"origin": "#[hero:#name#]story#",
                 "story": ["#hero.capitalize# ran", 7],
                 "name": ["kit"]}""");
        assertThat(String.join("\n", reading.notes()))
                .contains(
                        "t.json:1: left out: the action \"[hero:#name#]\"",
                        "t.json:2: left out: the modifier \".capitalize\"",
                        "not text",
                        "afresh");
        assertThat(Spoken.analysis(reading.grammar(), Cipher.DEFAULT, Beat.IDLE)
                        .orElseThrow()
                        .mode(Mode.DRIFT)
                        .longest())
                .isEqualTo("kit ran");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ice\nblack ice\ncafé",
                "ice, black ice, café",
                "\uFEFFice\r\n\r\n black\u00A0ice \r\ncafe\u0301\r\n",
                "\"ice\";\"black ice\";café",
                "ice\tblack ice\tcafé"
            })
    void aColumnOrARowGivesTheSameWords(String text) {
        assertThat(WordLists.readText("w.txt", "Subject", text).grammar().pools())
                .isEqualTo(Map.of("subject", List.of("ice", "black ice", "café")));
        assertThat(WordLists.readCsv("w.csv", "Subject", text).grammar().pools())
                .isEqualTo(Map.of("subject", List.of("ice", "black ice", "café")));
    }

    @Test
    void eachColumnOfASheetIsAPoolAndItsTitleIsListed() {
        Reading reading = WordLists.readCsv("w.csv", "w", "My words;\n;\nSubject;Moods\nice;\"cold; wet\"\ntrace;\n");
        assertThat(reading.grammar().pools())
                .isEqualTo(Map.of("subject", List.of("ice", "trace"), "w/moods", List.of("cold; wet")));
        assertThat(reading.notes()).first().asString().startsWith("w.csv:1: left out, as a title");
    }

    @Test
    void aWeightColumnMakesAProduction() {
        assertThat(WordLists.readCsv("w.csv", "w", "Weight;Word\n0,5;rare\n;usual")
                        .grammar()
                        .productions())
                .containsEntry("w/w", List.of(new Alternative(0.5, "rare"), new Alternative(1, "usual")));
        assertThatThrownBy(() -> WordLists.readCsv("w.csv", "w", "word,weight\nrare,lots"))
                .hasMessageStartingWith("w.csv:2: the weight \"lots\"");
    }
}
