package deckline.studio.window;

import static deckline.editors.kit.EditorHarness.rows;
import static deckline.studio.window.StudioDriver.LESSON;
import static deckline.studio.window.StudioDriver.await;
import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.files.AtomicFiles;
import deckline.content.workspace.OpenProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NeverLoseWorkTest {
    @TempDir
    private Path scratch;

    @Test
    void editsLeftByTheLastSessionAreOfferedBack() throws IOException {
        try (StudioDriver driver = StudioDriver.onProject(scratch)) {
            driver.type("#field-name", "Unsaved");
        }
        try (StudioDriver driver = StudioDriver.onProject(scratch)) {
            driver.awaitText("with unsaved edits to chains/first-lesson.chain.json");
            driver.push("Recover them");
            assertThat(driver.<TextField>find("#field-name").getText()).isEqualTo("Unsaved");
            assertThat(driver.shows("#notice-recovery")).isFalse();
        }
    }

    @Test
    void closingAsksAndCancelKeepsTheProjectOpen() throws IOException {
        try (StudioDriver driver = StudioDriver.onProject(scratch)) {
            Path file = driver.file(LESSON);
            driver.set(LESSON, "/payout", 777);
            driver.act("Close the project");
            driver.push("Cancel");
            assertThat(driver.window().files().isDirty()).isTrue();

            driver.act("Close the project");
            driver.push("Save");
            driver.find("#welcome-starter");
            assertThat(file).content().contains("777");
        }
    }

    @Test
    void aFailedSaveKeepsTheEditAndOffersAnotherPlace() throws IOException {
        try (StudioDriver driver = StudioDriver.onProject(scratch)) {
            driver.set(LESSON, "/payout", 777);
            ProjectWindow window = driver.window();
            Files.move(window.folder(), scratch.resolve("unplugged"));
            driver.act("Save");
            driver.awaitText("Not saved.");
            driver.awaitText("Save elsewhere…");

            Path rescue = scratch.resolve("rescue");
            driver.run(() -> window.saving().saveIn(rescue));
            await(() -> driver.studio()
                    .project()
                    .filter(open -> open.folder().endsWith("rescue"))
                    .isPresent());
            assertThat(rescue.resolve(LESSON.path())).content().contains("777");
        }
    }

    @Test
    void anOutsideChangeReloadsOrElseShowsTheDifferenceAndHistoryRestoresWhatWasGivenUp() throws IOException {
        try (StudioDriver driver = StudioDriver.onProject(scratch)) {
            TextField payout = driver.find("#field-payout");
            rewrite(driver, text -> text.replaceFirst("\"payout\": \\d+", "\"payout\": 111"));
            await(() -> payout.getText().equals("111"));

            driver.set(LESSON, "/payout", 222);
            rewrite(driver, text -> text.replace("111", "3333"));
            driver.push("Compare…");
            assertThat(rows(driver.<ListView<String>>find("#difference")::getItems))
                    .contains("-  \"payout\": 222,", "+  \"payout\": 3333,");
            driver.push("Take the file's");
            await(() -> payout.getText().equals("3333"));

            driver.act("Local history…");
            driver.push("Restore");
            await(() -> payout.getText().equals("222"));
        }
    }

    @Test
    void aBrokenFileShowsItsCauseInPlaceOfItsEditorUntilItIsMended() throws IOException {
        try (StudioDriver driver = StudioDriver.onProject(scratch)) {
            String markers = "<<<<<<< HEAD\n";
            rewrite(driver, text -> markers + text);
            assertThat(driver.<Label>find("#file-trouble").getText())
                    .contains("first-lesson.chain.json:1", "merge conflict");

            rewrite(driver, text -> text.replace(markers, ""));
            driver.find("#chain-ring");
            assertThat(driver.shows("#file-trouble")).isFalse();
        }
    }

    @Test
    void anExceptionInAnEditorIsLoggedAndTheWorkIsKept() throws IOException {
        try (StudioDriver driver = StudioDriver.onProject(scratch)) {
            driver.<TextField>find("#field-payout").textProperty().addListener((text, before, now) -> {
                throw new IllegalStateException("a fault in a view");
            });
            driver.set(LESSON, "/payout", 777);
            driver.awaitText("Your work is kept");
            assertThat(driver.log()).contains("a fault in a view", "NeverLoseWorkTest");

            driver.save();
            assertThat(driver.file(LESSON)).content().contains("777");
            Files.delete(scratch.resolve("settings/studio.log"));
        }
    }

    @Test
    void aSecondStudioAndANewerFormatAreBothAnnounced() throws IOException {
        try (StudioDriver driver = StudioDriver.onProject(scratch);
                OpenProject second = OpenProject.open(driver.window().folder())) {
            Files.writeString(second.folder().resolve("project.json"), "{\"format\": 99}");
            driver.run(driver.window().files()::refresh);
            driver.awaitText("Another studio has this project open");
            driver.awaitText("open for reading only");
        }
    }

    private static void rewrite(StudioDriver driver, UnaryOperator<String> change) throws IOException {
        Path file = driver.file(LESSON);
        AtomicFiles.write(file, change.apply(Files.readString(file)));
        driver.window().files().refresh();
    }
}
