package deckline.studio.window;

import static deckline.studio.window.StudioDriver.LESSON;
import static deckline.studio.window.StudioDriver.fx;
import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.AssetRef;
import deckline.content.grammar.Grammar;
import deckline.content.json.Records;
import java.io.IOException;
import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TypedIsSavedTest {
    private static final AssetRef VOICE = AssetRef.of(Grammar.class, "ice-breaker");

    private StudioDriver driver;
    private ProjectWindow window;

    @BeforeEach
    void open(@TempDir Path scratch) {
        driver = StudioDriver.onProject(scratch);
        window = driver.window();
    }

    @AfterEach
    void close() throws IOException {
        driver.close();
    }

    @Test
    void aRefusedNumberIsNotSavedInPartAndSavingAndLeavingSaySo() {
        driver.run(() -> window.open(LESSON, "/payout"));
        TextField payout = driver.find("#field-payout");
        String before = payout.getText();
        driver.run(() -> {
            payout.clear();
            "70000".chars().forEach(digit -> payout.appendText(Character.toString(digit)));
        });
        driver.act("Save");

        driver.awaitText("Payout was not changed");
        assertThat(fx(driver::status)).startsWith("Payout was not changed: 70000 is above the most, ");
        assertThat(driver.project().get(LESSON)).isEqualTo(StudioDriver.STARTER.get(LESSON));
        assertThat(window.files().undoLabel()).isEmpty();

        driver.act("Close the project");
        driver.push("Cancel");
        driver.run(() ->
                payout.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.Z, false, true, false, true)));
        assertThat(payout.getText()).isEqualTo(before);
    }

    @Test
    void unfinishedTextIsSavedAndIsAskedAboutOnLeaving() {
        driver.run(() -> {
            window.edit("Add", null, project -> project.with(VOICE, StudioDriver.STARTER.get(VOICE)));
            window.open(VOICE, "/pools/affect-word");
        });
        driver.type("#entry-name", "ice/mood");
        driver.save();
        assertThat(driver.file(VOICE)).content().contains("ice/mood");
        assertThat(fx(() -> driver.stage().getScene().getFocusOwner().getId())).isEqualTo("entry-name");

        driver.type("#add-words", "lantern");
        driver.run(() -> driver.stage()
                .getOnCloseRequest()
                .handle(new WindowEvent(driver.stage(), WindowEvent.WINDOW_CLOSE_REQUEST)));
        driver.awaitText("There are unsaved edits");
        driver.push("Cancel");
        driver.type("#add-words", "awning");
        driver.act("Close the tab");

        assertThat(Records.get(driver.project().get(VOICE), "/pools/ice~1mood").toString())
                .endsWith("lantern, awning]");
    }

    @Test
    void copyAndPasteInTheTreeCopyTheAssetAndLeaveTheOpenOneAlone() {
        driver.run(() -> window.open(LESSON, ""));
        Node tree = driver.find("#project-tree");
        driver.run(tree::requestFocus);
        driver.act("Copy");
        driver.act("Paste");

        AssetRef copy = LESSON.withId("first-lesson-copy");
        assertThat(driver.project().get(LESSON)).isEqualTo(StudioDriver.STARTER.get(LESSON));
        assertThat(driver.project().get(copy))
                .isEqualTo(Records.with(driver.project().get(LESSON), "/name", "First Lesson copy"));

        driver.run(tree::requestFocus);
        driver.act("Cut");
        assertThat(driver.project().find(copy)).isEmpty();
        driver.run(tree::requestFocus);
        driver.act("Paste");
        assertThat(driver.project().get(copy).name()).isEqualTo("First Lesson copy");
    }
}
