package deckline.studio.window;

import static deckline.studio.window.StudioDriver.await;
import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.ProjectSettings;
import deckline.engine.deck.Input;
import java.io.IOException;
import java.nio.file.Path;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RoomTest {
    @TempDir
    Path scratch;

    @Test
    void oneKeyGivesTheDeckExactPixelsInASmallWindowAndTheEditorItsRoomBack() throws IOException {
        try (StudioDriver driver = StudioDriver.onProject(scratch)) {
            Region editor = driver.find("#editor-body");
            Label scale = driver.find("#deck-scale");
            await(() -> scale.getText().equals("37% of full size"));

            driver.press(KeyCode.F6);
            await(() -> scale.getText().equals("Exact pixels, 1:1"));
            driver.awaitText("Keys: deck");

            driver.press(KeyCode.F6);
            driver.awaitText("Keys: editor");
            await(() -> scale.getText().equals("37% of full size"));

            driver.run(() -> driver.stage().setWidth(1920));
            await(() -> editor.getWidth() > 1920 / 2.0);
        }
    }

    @Test
    void eachKindOfEditorKeepsItsOwnLayout() throws IOException {
        try (StudioDriver driver = StudioDriver.onProject(scratch)) {
            Region deck = (Region) driver.find(".deck-dock").getParent();
            driver.act("Show or hide the deck");
            driver.run(() -> driver.window().open(ProjectSettings.REF, ""));
            assertThat(deck.isVisible()).as("a wide editor starts with no deck").isFalse();
            driver.act("Show or hide the deck");
        }
        try (StudioDriver driver = StudioDriver.onProject(scratch)) {
            Region deck = (Region) driver.find(".deck-dock").getParent();
            assertThat(deck.isVisible()).isTrue();
            driver.run(() -> driver.window().open(StudioDriver.LESSON, ""));
            assertThat(deck.isVisible()).isFalse();
        }
    }

    @Test
    void shortcutsAndTheDeckWorkOnARussianKeyboard() throws IOException {
        try (StudioDriver driver = StudioDriver.onProject(scratch)) {
            driver.act("Play from the selected system");
            driver.awaitDeck();
            Region deck = driver.find(".deck-pane");

            driver.run(() -> deck.fireEvent(cyrillic("ц", false)));
            assertThat(driver.window().deck().session().timeline().inputs()).isEqualTo(Input.parse("eval cons"));

            driver.run(() -> deck.fireEvent(cyrillic("к", true)));
            assertThat(driver.window().deck().session().timeline().inputs())
                    .as("after Ctrl+R")
                    .isEmpty();
        }
    }

    private static KeyEvent cyrillic(String letter, boolean shortcut) {
        boolean mac = System.getProperty("os.name").startsWith("Mac");
        return new KeyEvent(
                KeyEvent.KEY_PRESSED, "", letter, KeyCode.UNDEFINED, false, shortcut && !mac, false, shortcut && mac);
    }
}
