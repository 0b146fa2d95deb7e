package deckline.editors.words;

import static deckline.editors.kit.EditorHarness.rows;
import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.project.Starter;
import deckline.editors.kit.EditorHarness;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WordsPageTest {
    private static final Project STARTER = Starter.project();
    private static final AssetRef REF = AssetRef.of(Cart.class, "tail-call");

    private final EditorHarness harness = EditorHarness.open(STARTER, REF);

    @AfterEach
    void close() {
        harness.close();
    }

    private void selectOnly(String search, String key) {
        harness.run(() -> harness.open(REF, "/words"));
        TableView<String> table = harness.find("#words-table");
        EditorHarness.await(() -> !table.getItems().isEmpty());
        harness.type("#words-search", search);
        assertThat(rows(table::getItems)).containsExactly(key);
        harness.run(() -> table.getSelectionModel().selectFirst());
    }

    private void awaitOnDeck(String text) {
        EditorHarness.await(() -> String.join(
                        "\n", harness.deck().session().frameProperty().get().text())
                .contains(text));
    }

    @Test
    void anImportIsOneStepAndOneWithAnErrorChangesNothing(@TempDir Path folder) throws IOException {
        harness.run(() -> harness.open(REF, "/words"));
        WordsPage page = (WordsPage) harness.find("#words-table").getParent();
        TextArea report = harness.find("#words-report");
        Path bad = Files.writeString(folder.resolve("bad.csv"), "key,text\nwin.title,DONE\nwin.keys,{on}\n");
        Path good =
                Files.writeString(folder.resolve("good.csv"), "key,text\nwin.title,DONE\nlevel/detour/name,Round\n");

        harness.run(() -> page.sheets.bringIn(bad));
        EditorHarness.await(() -> report.getText().startsWith("bad.csv:3: the text win.keys has no placeholder {on}"));
        harness.run(() -> page.sheets.bringIn(good));
        EditorHarness.await(() -> harness.said().contains("2 texts changed"));

        assertThat(report.getText()).isEmpty();
        assertThat(harness.asset(Cart.class).words()).isEqualTo(Map.of("win.title", "DONE"));
        harness.undo();
        assertThat(harness.project().getValue()).isEqualTo(STARTER);
    }

    @Test
    void aRowIsFoundShownInPlayRewordedAndUndone() {
        selectOnly("PAR of", "win.summary");
        awaitOnDeck("moves, for a par of");

        harness.type("#field-wording", "Par {par}. You took {steps}.");

        awaitOnDeck(". You took {steps}.");
        assertThat(harness.<Label>find(".note.error").getText()).contains("has no placeholder {steps}");
        assertThat(harness.asset(Cart.class).words()).isEqualTo(Map.of("win.summary", "Par {par}. You took {steps}."));
        assertThat(harness.undoSteps()).isOne();
        harness.undo();
        awaitOnDeck("moves, for a par of");
    }

    @Test
    void aMissionsTextIsEditedInItsOwnFileAndOneThatNoPlayReachesIsShownByItself() {
        selectOnly("level/detour/name", "level/detour/name");
        harness.type("#field-wording", "The Long Way");
        assertThat(harness.project()
                        .getValue()
                        .get(STARTER.get(Cart.class, REF.id()).mission("detour"))
                        .name())
                .isEqualTo("The Long Way");

        selectOnly("atom.third", "atom.third");
        harness.type("#field-wording", "Z");
        awaitOnDeck("│Z│");
    }

    @Test
    void aWordingWhoseKeyTheGameLacksHasARowWhereItIsRemoved() {
        harness.run(() -> harness.edit(
                "Reword",
                null,
                now -> now.with(REF, now.get(Cart.class, REF.id()).withWord("old.key", "Gone", ""))));
        selectOnly("old.key", "old.key");
        TableView<String> table = harness.find("#words-table");
        assertThat(harness.<TextField>find("#field-wording").getText()).isEqualTo("Gone");

        harness.run(((WordsPage) table.getParent())::restore);

        EditorHarness.await(() -> table.getItems().isEmpty());
        assertThat(harness.project().getValue()).isEqualTo(STARTER);
    }
}
