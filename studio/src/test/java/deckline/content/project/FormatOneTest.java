package deckline.content.project;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.asset.Validation;
import deckline.content.json.Json;
import deckline.content.json.JsonText;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * The project in {@code format-1} is frozen: never edit it, and never save it from the studio. If this test fails, the
 * reader has to learn to read the old files.
 */
class FormatOneTest {
    private final ProjectStore store;

    FormatOneTest() throws URISyntaxException {
        store = ProjectStore.open(
                Path.of(FormatOneTest.class.getResource("format-1").toURI()));
    }

    @Test
    void opensWithNoErrors() {
        Project project = AssetFile.project(store.readAll());
        assertThat(Validation.of(project)).noneMatch(Problem::isError);
        assertThat(store.strays()).isEmpty();
        assertThat(project.assets().keySet().stream()
                        .map(ref -> ref.kind().key())
                        .distinct())
                .containsExactly("cart", "chain", "grammar", "project", "psg", "replay", "scenario");
    }

    @Test
    void keepsEveryValueThatItsFilesHold() {
        store.readAll().forEach((ref, file) -> {
            JsonNode frozen = ((ObjectNode) JsonText.parse(file.text())).without(List.of("$schema", "format"));
            assertThat(JsonText.parse(Json.write(file.asset()))).as(ref.path()).isEqualTo(frozen);
        });
    }
}
