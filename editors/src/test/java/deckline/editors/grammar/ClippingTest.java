package deckline.editors.grammar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deckline.content.grammar.Alternative;
import deckline.content.grammar.Grammar;
import deckline.content.grammar.GrammarKind;
import deckline.content.json.Json;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ClippingTest {
    @Test
    void symbolsPastedTogetherKeepReferringToEachOther() {
        Grammar grammar = new GrammarKind().blank("Test");
        List<Clipping> copied = Stream.of("/productions/mode-observe", "/pools/subject")
                .map(pointer -> Clipping.of(grammar, Entry.at(pointer)))
                .toList();
        Grammar pasted = Clipping.paste(grammar, Json.readList(Json.write(copied), Clipping.class))
                .grammar();
        assertThat(pasted.productions())
                .containsAllEntriesOf(grammar.productions())
                .containsEntry("mode-observe-2", List.of(new Alternative(1, "{subject-2}. {heading?}")));
    }

    @Test
    void somethingElsesJsonIsRefused() {
        assertThatThrownBy(() -> Json.readList("{\"name\": \"GATE\"}", Clipping.class))
                .hasMessageContaining("not a pool");
    }
}
