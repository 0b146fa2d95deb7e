package deckline.studio.window;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.replay.Replay;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.studio.cli.Tester;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.ListView;
import javafx.scene.control.TextArea;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlaytestsTest {
    @TempDir
    Path scratch;

    @Test
    void droppedRunsAreShownWatchedKeptAndTakenBack() throws IOException {
        try (StudioDriver driver = StudioDriver.onProject(scratch)) {
            Path file = new Tester("a", driver.project(), "small", Launch.DEFAULT.withMission(1))
                    .press("eval cdr")
                    .note("Which way?")
                    .press("cons")
                    .save(scratch.resolve("a.playtest.json"), "Ann");
            Path damaged = Files.writeString(scratch.resolve("b.playtest.json"), "{");
            ProjectWindow window = driver.window();
            driver.find("#budget-strip");

            driver.run(() -> window.importFiles(List.of(file, damaged)));

            driver.awaitText("“Which way?”");
            driver.awaitText("Ann · " + driver.lesson().systems().get(0).name() + ", zone 1");
            driver.awaitText("The careful bot wins");
            TextArea troubles = driver.find("#playtest-troubles");
            assertThat(StudioDriver.fx(() -> troubles.getText())).startsWith(damaged + ":1:");

            ListView<?> entries = driver.find("#playtest-entries");
            driver.run(() -> entries.getSelectionModel().selectFirst());
            driver.push("Watch");
            StudioDriver.await(() ->
                    Input.print(window.deck().session().timeline().inputs()).equals("eval cdr cons"));

            driver.set(StudioDriver.LESSON, "/payout", 1);
            driver.awaitText("older build; it would still end the same");

            driver.push("Keep as replay");
            StudioDriver.await(() -> window.project()
                    .getValue()
                    .find(Replay.class, "first-lesson-by-ann")
                    .isPresent());

            driver.act("Take back the last import or removal of runs");
            driver.act("Show the playtests");
            driver.awaitText("No playtests yet");
            assertThat(window.folder().resolve("playtests")).isEmptyDirectory();
        }
    }
}
