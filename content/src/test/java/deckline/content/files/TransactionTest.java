package deckline.content.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TransactionTest {
    @TempDir
    Path root;

    private Transaction transaction() {
        return new Transaction(root, root.resolve("stage"), path -> !path.contains(".."));
    }

    @Test
    void aFailurePartWayPutsEveryFileBack() throws IOException {
        Files.writeString(root.resolve("changed"), "old");
        Files.writeString(root.resolve("deleted"), "old");
        Files.writeString(root.resolve("not-a-folder"), "");
        Map<String, Optional<String>> changes = new LinkedHashMap<>();
        changes.put("changed", Optional.of("new"));
        changes.put("deleted", Optional.empty());
        changes.put("created", Optional.of("new"));
        changes.put("not-a-folder/file", Optional.of("new"));

        assertThatThrownBy(() -> transaction().commit(changes)).isInstanceOf(IOException.class);

        assertThat(root.resolve("changed")).hasContent("old");
        assertThat(root.resolve("deleted")).hasContent("old");
        assertThat(root.resolve("created")).doesNotExist();
        assertThat(root.resolve("stage")).doesNotExist();
    }

    @Test
    void aCommitCutShortIsCompletedButSparesFilesEditedSince() throws IOException {
        Path stage = Files.createDirectory(root.resolve("stage"));
        Files.writeString(stage.resolve("plan.json"), """
                [{"path": "done", "delete": false}, {"path": "waiting", "delete": false},
                 {"path": "deleted", "delete": true}, {"path": "edited", "delete": false}]""");
        for (String name : List.of("stage/0.old", "stage/1.old", "stage/2.old", "stage/3.old", "waiting", "deleted")) {
            Files.writeString(root.resolve(name), "old");
        }
        for (String name : List.of("done", "stage/1.new", "stage/3.new")) {
            Files.writeString(root.resolve(name), "new");
        }
        Files.writeString(root.resolve("edited"), "by hand");

        transaction().finishInterrupted();

        assertThat(root.resolve("done")).hasContent("new");
        assertThat(root.resolve("waiting")).hasContent("new");
        assertThat(root.resolve("deleted")).doesNotExist();
        assertThat(root.resolve("edited")).hasContent("by hand");
    }
}
