package deckline.studio.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.cart.Cart;
import deckline.content.game.GameFile;
import deckline.content.grammar.Grammar;
import deckline.content.project.AssetText;
import deckline.content.project.ProjectStore;
import deckline.exporters.imports.Imports;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.ComboBox;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportTest {
    private static final Project STARTER = StudioDriver.STARTER;

    @TempDir
    Path folder;

    private Project imported(Project into, List<Path> files) {
        return into.with(Imports.read(into, files, null, note -> {}).assets());
    }

    private List<Path> starterFiles() {
        Path other = folder.resolve("other");
        ProjectStore.create(other, STARTER);
        return STARTER.without(ProjectSettings.REF)
                .refs()
                .map(ref -> other.resolve(ref.path()))
                .toList();
    }

    @Test
    void everyAssetOfAnotherProjectImportsAsItself() throws IOException {
        Project empty = Project.empty().with(ProjectSettings.REF, STARTER.settings());
        assertThat(imported(empty, starterFiles()).assets()).isEqualTo(STARTER.assets());
    }

    @Test
    void aCartFollowsItsMissionsToTheirNewIds() throws IOException {
        Cart cart = imported(
                        STARTER,
                        starterFiles().stream()
                                .filter(file -> !file.startsWith(folder.resolve("other/games")))
                                .toList())
                .get(Cart.class, "ice-breaker-2");
        assertThat(cart.missions()).startsWith("first-lesson-2");
        assertThat(cart.grammar()).isEqualTo("ice-breaker-2");
    }

    @Test
    void aRenamedAssetIsKnownByWhatItHoldsAndAMistakeHasItsLine() throws IOException {
        Asset lesson = STARTER.get(StudioDriver.LESSON);
        String text = AssetText.write(lesson);
        String bare = text.replaceFirst("\"\\$schema.*", "");
        List<Path> files = List.of(
                Files.writeString(folder.resolve("a.json"), text),
                Files.writeString(folder.resolve("b.json"), bare),
                Files.writeString(folder.resolve("c.CHAIN (1).json"), bare.replaceFirst("\"format.*", "")));
        Project project = imported(Project.empty(), files);
        assertThat(List.of("a", "b", "c"))
                .map(id -> project.get(StudioDriver.LESSON.withId(id)))
                .containsOnly(lesson);
        Path wrong = Files.writeString(folder.resolve("d.json"), text.replaceFirst("\"name\"", "\"nmae\""));
        assertThatThrownBy(() -> imported(project, List.of(wrong))).hasMessageStartingWith(wrong + ":4: ");
        Path settings = Files.writeString(folder.resolve("project.json"), AssetText.write(STARTER.settings()));
        assertThatThrownBy(() -> imported(project, List.of(settings))).hasMessageContaining("a project's settings");
    }

    @Test
    void aWrongGuessOfAnEncodingIsPutRightInTheNotes() throws IOException {
        Path file = Files.write(folder.resolve("dos.txt"), "relay\ncafé".getBytes("IBM850"));
        try (StudioDriver driver = StudioDriver.onProject(folder)) {
            driver.run(() -> driver.window().importFiles(List.of(file)));
            driver.awaitText("Imported, with notes");
            ComboBox<String> encoding = driver.find("#import-encoding");
            driver.run(() -> encoding.setValue("IBM850"));
            driver.push("Read it again");
            StudioDriver.await(() -> driver.project()
                    .get(Grammar.class, "dos")
                    .pools()
                    .get("dos/dos")
                    .contains("café"));
            assertThat(driver.project().find(Grammar.class, "dos-2")).isEmpty();
        }
    }

    @Test
    void aGamesFileKeepsItsPlaceAndNeverReplacesOne() {
        AssetRef ref = GameFile.ref("mine", "rules/moves.lsp");
        GameFile source = new GameFile("(defn step () 1)");
        ProjectStore.create(folder, Project.empty().with(ref, source));
        List<Path> files = List.of(folder.resolve(ref.path()));
        Project project = imported(Project.empty(), files);
        assertThat(project.get(ref)).isEqualTo(source);
        assertThatThrownBy(() -> imported(project, files)).hasMessageContaining("there is already");
    }
}
