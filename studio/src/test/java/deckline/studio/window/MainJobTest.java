package deckline.studio.window;

import static deckline.studio.window.StudioDriver.LESSON;
import static deckline.studio.window.StudioDriver.await;
import static deckline.studio.window.StudioDriver.fx;
import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.AssetRef;
import deckline.editors.flash.FlashDialog;
import deckline.games.icebreaker.chain.Chain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;

class MainJobTest {
    @Test
    void exportGivesNoTickToACartWithAWarning(@TempDir Path scratch) throws IOException {
        try (StudioDriver driver = StudioDriver.onProject(scratch)) {
            driver.set(AssetRef.of(Chain.class, "first-lesson"), "/systems/0/name", "");

            driver.act("Export…");

            driver.type("#export-folder", scratch.resolve("out").toString());
            driver.push("Export");

            driver.awaitText("with 1 warning:");
            assertThat(driver.shows("#export-results .good")).isFalse();
            driver.push("Close");
        }
    }

    @Test
    void aZoneIsEditedSeenOnTheDeckUndoneSavedReopenedExportedAndFlashed(@TempDir Path scratch) throws IOException {
        FxRobot robot = new FxRobot();
        int[] edited;
        try (StudioDriver driver = new StudioDriver(scratch)) {
            robot.clickOn(driver.<Node>find("#welcome-starter"));
            Region ring = driver.find("#chain-ring");
            driver.awaitDeck();
            int[] original = deckPixels(driver);

            robot.clickOn(fx(() -> ring.localToScreen(ring.getWidth() / 2, 40)));
            robot.clickOn("#class-hunter");
            await(() -> !Arrays.equals(pixels(driver.stage()), original));
            assertThat(driver.lesson().systems().get(0).zones().get(0).ice()).isEqualTo("hunter");
            edited = deckPixels(driver);

            robot.push(KeyCode.SHORTCUT, KeyCode.Z);
            await(() -> Arrays.equals(pixels(driver.stage()), original));
            assertThat(driver.window().files().isDirty()).isFalse();

            driver.act("Redo");
            robot.push(KeyCode.SHORTCUT, KeyCode.S);
            driver.awaitText("Saved 1 file");
            assertThat(driver.file(LESSON)).content().contains("\"hunter\"");
        }

        try (StudioDriver driver = new StudioDriver(scratch)) {
            driver.push(scratch.resolve("projects/starter").toString());
            driver.awaitDeck();
            assertThat(deckPixels(driver)).isEqualTo(edited);
            byte[] previewed =
                    fx(driver.window().deck().built()::getValue).orElseThrow().bytes();

            driver.act("Export…");
            driver.run(driver.<CheckBox>find("#export-takezo")::fire);
            driver.type("#export-folder", scratch.resolve("out").toString());
            driver.push("Export");
            driver.awaitText("Wrote ");
            driver.push("Close");
            assertThat(scratch.resolve("out/ice-breaker.kn86")).hasBinaryContent(previewed);

            Path card = Files.createDirectory(scratch.resolve("card"));
            driver.push("Flash");
            FlashDialog flash = (FlashDialog) driver.find("#flash-dialog").getUserData();
            driver.run(() -> flash.chooseFolder(card));
            Button start = driver.find("#flash-start");
            await(() -> !start.isDisabled());
            driver.run(start::fire);
            await(() -> Files.exists(card.resolve("ice-breaker.kn86")));
            assertThat(card.resolve("ice-breaker.kn86")).hasBinaryContent(previewed);
        }
    }

    private static int[] deckPixels(StudioDriver driver) {
        return fx(() -> pixels(driver.stage()));
    }

    private static int[] pixels(Stage stage) {
        Image image = stage.getScene().lookup("#deck-screen").snapshot(null, null);
        int width = (int) image.getWidth();
        int[] pixels = new int[width * (int) image.getHeight()];
        image.getPixelReader()
                .getPixels(0, 0, width, (int) image.getHeight(), PixelFormat.getIntArgbInstance(), pixels, 0, width);
        return pixels;
    }
}
