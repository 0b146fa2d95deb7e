package deckline.studio.window;

import static deckline.editors.kit.EditorHarness.rows;
import static deckline.studio.window.StudioDriver.LESSON;
import static deckline.studio.window.StudioDriver.await;
import static deckline.studio.window.StudioDriver.fx;
import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.editors.kit.look.Theme;
import deckline.engine.deck.Input;
import deckline.engine.profile.DeviceProfile;
import deckline.games.icebreaker.chain.Chain;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QuickToHandTest {
    private static final AssetRef NIGHT = LESSON.withId("night-shift");

    @TempDir
    private Path scratch;

    @Test
    void thePaletteRunsCommandsAndSearchAndUsesJumpToFields() throws IOException {
        try (StudioDriver driver = StudioDriver.onProject(scratch)) {
            driver.act("Command palette…");
            driver.type("#picker-query", "add sys");
            driver.press(KeyCode.ENTER);
            assertThat(driver.lesson().systems()).hasSize(4);

            driver.set(NIGHT, "/systems/1/name", "CAFÉ");
            driver.act("Search the project…");
            driver.type("#picker-query", "cafe");
            driver.awaitText("CAFÉ");
            driver.press(KeyCode.ENTER);
            assertThat(((TextField) driver.stage().getScene().getFocusOwner()).getText())
                    .isEqualTo("CAFÉ");

            driver.act("Find the asset's uses");
            driver.press(KeyCode.ENTER);
            assertThat(driver.window().active().getValue()).contains(AssetRef.of(Cart.class, "small"));
        }
    }

    @Test
    void assetsAreCreatedRenamedDuplicatedAndDeletedEachAsOneUndoStep() throws IOException {
        try (StudioDriver driver = StudioDriver.onProject(scratch)) {
            Project start = driver.project();
            driver.act("New Chain…");
            driver.type("#asset-name", "Harbour Relay");
            driver.push("Create");
            driver.act("Rename the asset…");
            driver.type("#asset-id", "First-Lesson");
            driver.awaitText("ids must differ by more than letter case");
            driver.type("#asset-id", "dock");
            driver.push("Rename");
            assertThat(driver.project().get(Cart.class, "small").missions()).endsWith("dock");

            driver.act("Duplicate the asset");
            assertThat(driver.project().get(Chain.class, "dock-copy").name()).isEqualTo("Harbour Relay copy");
            driver.act("Delete the asset");
            assertThat(driver.project().find(Chain.class, "dock-copy")).isEmpty();

            for (int step = 0; step < 4; step++) {
                driver.act("Undo");
            }
            assertThat(driver.project()).isEqualTo(start);
        }
    }

    @Test
    void aProblemJumpsToItsFieldAndAWarningCanBeDismissed() throws IOException {
        try (StudioDriver driver = StudioDriver.onProject(scratch)) {
            ProjectWindow window = driver.window();
            driver.set(NIGHT, "/systems/2/name", "");
            driver.run(() -> window.showPanel("Problems"));
            ListView<Problem> list = driver.find("#problems");
            await(() -> list.getItems().stream()
                    .anyMatch(problem -> problem.pointer().equals("/systems/2/name")));
            Problem warning = fx(() -> list.getItems()
                    .filtered(problem -> problem.pointer().equals("/systems/2/name"))
                    .get(0));
            driver.run(() -> list.getSelectionModel().select(warning));

            driver.run(list::requestFocus);
            driver.press(KeyCode.ENTER);
            assertThat(window.active().getValue()).contains(NIGHT);
            assertThat(driver.stage().getScene().getFocusOwner().getId()).isEqualTo("field-system-name");

            driver.run(() -> {
                list.getSelectionModel().select(warning);
                list.requestFocus();
            });
            driver.press(KeyCode.DELETE);
            await(() -> !list.getItems().contains(warning));
            driver.act("Bring back dismissed warnings");
            await(() -> list.getItems().contains(warning));
        }
    }

    @Test
    void tabsThemeLayoutAndDeckKeysAreRemembered() throws IOException {
        try (StudioDriver driver = StudioDriver.onProject(scratch)) {
            driver.act("Go to an asset…");
            driver.type("#picker-query", "night");
            driver.press(KeyCode.ENTER);
            driver.act("Switch between dark and light");
            driver.act("Show or hide the tree");
            driver.act("Remap the keys…");
            ToggleButton cons = driver.find("#remap-CONS");
            driver.run(() -> {
                cons.fire();
                cons.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.K, false, false, false, false));
            });
            driver.push("Close");
        }
        try (StudioDriver driver = StudioDriver.onProject(scratch)) {
            assertThat(rows(driver.<TabPane>find("#editor-tabs")::getTabs))
                    .extracting(Tab::getText)
                    .containsExactly("First Lesson", "Night Shift");
            assertThat(driver.window().active().getValue()).contains(NIGHT);
            assertThat(driver.studio().theme().get()).isEqualTo(Theme.LIGHT);
            assertThat(driver.find("#project-tree").isVisible()).isFalse();

            driver.act("Play from the selected system");
            driver.awaitDeck();
            driver.awaitText("Keys: deck");
            driver.press(KeyCode.K);
            assertThat(driver.window().deck().session().timeline().inputs()).isEqualTo(Input.parse("eval cons"));
            driver.press(KeyCode.ESCAPE);
            driver.awaitText("Keys: editor");
        }
    }

    @Test
    void theDeckUndocksAndShowsAloneAndHelpOpensTheEditorsPage() throws IOException {
        try (StudioDriver driver = StudioDriver.onProject(scratch)) {
            Region deck = driver.find(".deck-pane");
            driver.act("Undock or dock the deck");
            assertThat(deck.getScene()).isNotSameAs(driver.stage().getScene());
            driver.act("Show the deck alone, or come back");
            await(() -> deck.getWidth() > 1200
                    && deck.getScene().equals(driver.stage().getScene()));

            driver.act("Help on this editor");
            assertThat(((Stage) driver.find(".manual").getScene().getWindow()).getTitle())
                    .isEqualTo("Manual: The chain editor");

            follow(driver, "fields");
            assertThat(heightOf(driver, "#fields")).isBetween(0.0, 100.0);
            follow(driver, "Answers");
            assertThat(heightOf(driver, "#the-answers-panel")).isBetween(0.0, 100.0);

            driver.push("Contents");
            follow(driver, "Campaigns");
            assertThat(((Stage) driver.find(".manual").getScene().getWindow()).getTitle())
                    .isEqualTo("Manual: Campaigns");
        }
    }

    private static void follow(StudioDriver driver, String words) {
        Node page = driver.find(".manual");
        driver.run(() -> page.lookupAll(".hyperlink").stream()
                .map(Hyperlink.class::cast)
                .filter(link -> ((TextFlow) link.getGraphic()).getChildren().get(0) instanceof Text text
                        && text.getText().equals(words))
                .findFirst()
                .orElseThrow()
                .fire());
    }

    /** How far below the top of the manual's window a heading stands. */
    private static double heightOf(StudioDriver driver, String heading) {
        Node page = driver.find(".manual");
        return fx(() -> {
            page.getScene().getRoot().layout();
            return page.lookup(heading).localToScene(0, 0).getY();
        });
    }

    @Test
    void aCartFilePlaysWithNoProjectAndADamagedOneOnlyOnRequest() throws IOException {
        byte[] cart =
                deckline.engine.container.Container.write(7, "", "(set greeting 1)", DeviceProfile.DEFAULT.cartridge());
        cart[new String(cart, StandardCharsets.ISO_8859_1).indexOf("greeting")]++;
        Path file = Files.write(scratch.resolve("Damaged.KN86"), cart);
        try (StudioDriver driver = new StudioDriver(scratch)) {
            driver.run(() -> driver.studio().open(file));
            driver.awaitText("checksum");
            driver.push("Play it anyway");
            assertThat(driver.<Label>find(".deck-title").getText()).isEqualTo("Damaged.KN86");
        }
    }
}
