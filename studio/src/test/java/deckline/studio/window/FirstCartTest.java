package deckline.studio.window;

import static deckline.studio.window.StudioDriver.LESSON;
import static deckline.studio.window.StudioDriver.STARTER;
import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.asset.Validation;
import deckline.content.cart.Cart;
import deckline.games.icebreaker.chain.Chain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TreeView;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FirstCartTest {
    private static final AssetRef SMALL = AssetRef.of(Cart.class, "small");

    @TempDir
    private Path scratch;

    @Test
    void whatIsMadeForANewCartGoesOnItButNeverDisplacesAnything() throws IOException {
        try (StudioDriver driver = StudioDriver.onProject(scratch)) {
            Cart shipped = STARTER.get(Cart.class, "ice-breaker");
            driver.set(SMALL, "/declarations", shipped.declarations());
            driver.run(driver.<Button>find("#new-cart")::fire);
            driver.type("#asset-name", "Tea House");
            driver.run(driver.<CheckBox>find("#asset-start-with")::fire);
            driver.push("Create");
            make(driver, "New mission…", "Back Door");
            make(driver, "New Grammar…", "Voice");
            driver.set(SMALL, "/grammar", "voice");
            make(driver, "New Grammar…", "Spare");

            Cart made = driver.project().get(Cart.class, "tea-house");
            assertThat(made.missions()).containsExactly("back-door");
            assertThat(made.grammar()).isEqualTo("voice");
            assertThat(made.declarations().emacsGrammar())
                    .isEqualTo(shipped.declarations().emacsGrammar());
            assertThat(made.declarations().capabilities())
                    .extracting("module", "bit")
                    .containsExactly("tea-house", 2);
            assertThat(driver.project().get(Cart.class, "small").grammar()).isEqualTo("voice");
        }
    }

    @Test
    void aRenameCarriesTheIdAndTheTreeAlongAndADeletionLeavesTheCartPlayable() throws IOException {
        try (StudioDriver driver = StudioDriver.onProject(scratch)) {
            driver.act("Rename the asset…");
            driver.type("#asset-name", "Señal");
            driver.awaitText("has no ñ");
            driver.type("#asset-name", "Signal");
            driver.push("Rename");
            assertThat(driver.project().get(Cart.class, "small").missions()).containsExactly("signal", "night-shift");

            driver.set(LESSON.withId("signal"), "/name", "Aerial");
            TreeView<Object> tree = driver.find("#project-tree");
            assertThat(StudioDriver.fx(() -> tree.getRoot()
                            .getChildren()
                            .get(1)
                            .getChildren()
                            .get(0)
                            .getValue()))
                    .isEqualTo(LESSON.withId("signal"));

            Project before = driver.project();
            driver.act("Delete the asset");
            driver.awaitText("Deleted Aerial, and took it off Small.");
            assertThat(driver.project().all(Chain.class)).containsOnlyKeys("night-shift");
            assertThat(Validation.blocking(driver.project(), SMALL)).isEmpty();
            driver.act("Undo");
            assertThat(driver.project()).isEqualTo(before);
        }
    }

    @Test
    void aNewProjectNeedsOnlyAFreeName() throws IOException {
        Files.createDirectories(scratch.resolve("projects/my-project"));
        try (StudioDriver driver = new StudioDriver(scratch)) {
            driver.push("New project…");
            driver.awaitText("is already there");
            driver.type("#project-name", "Night Market");
            driver.push("Create");

            assertThat(driver.window().folder()).isEqualTo(scratch.resolve("projects/Night Market"));
        }
    }

    @Test
    void theFirstCartOfAnEmptyProjectDeclaresItsGameAndPlays() throws IOException {
        try (StudioDriver driver = new StudioDriver(scratch)) {
            driver.push("New project…");
            driver.run(driver.<CheckBox>find("#project-examples")::fire);
            driver.push("Create");
            assertThat(driver.project().assets()).containsOnlyKeys(ProjectSettings.REF);

            make(driver, "New Cart…", "Tea House");
            driver.awaitDeck();

            Cart made = driver.project().get(Cart.class, "tea-house");
            assertThat(made.declarations().emacsGrammar())
                    .isEqualTo(
                            STARTER.get(Cart.class, made.game()).declarations().emacsGrammar());
            assertThat(Validation.of(driver.project())).isEmpty();
            assertThat(made)
                    .extracting(Cart::header, Cart::missions, Cart::grammar, Cart::machine)
                    .containsExactly("TEA_HOUSE", List.of("first-mission"), "tea-house-voice", "tea-house-music");
            assertThat(made.declarations().emacsVocabulary()).isEmpty();
        }
    }

    private static void make(StudioDriver driver, String action, String name) {
        driver.act(action);
        driver.type("#asset-name", name);
        driver.push("Create");
    }
}
