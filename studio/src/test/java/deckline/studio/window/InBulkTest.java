package deckline.studio.window;

import static deckline.studio.window.StudioDriver.LESSON;
import static deckline.studio.window.StudioDriver.await;
import static deckline.studio.window.StudioDriver.fx;
import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.project.ProjectStore;
import deckline.games.icebreaker.chain.Chain;
import deckline.studio.window.project.ProjectTree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InBulkTest {
    private static final AssetRef NIGHT = LESSON.withId("night-shift");
    private static final AssetRef CART = AssetRef.of(Cart.class, "small");

    @TempDir
    Path scratch;

    @Test
    void severalAssetsAreDuplicatedCopiedAndDeletedInOneStepEach() throws IOException {
        try (StudioDriver driver = StudioDriver.onProject(scratch)) {
            Project before = driver.project();
            ProjectTree tree = driver.find("#project-tree");
            driver.run(() -> {
                tree.select(List.of(CART, LESSON));
                tree.requestFocus();
            });

            driver.act("Duplicate");
            assertThat(driver.project().get(Cart.class, "small-copy").missions())
                    .containsExactly("first-lesson-copy", "night-shift");
            assertThat(fx(tree::selected))
                    .containsExactly(CART.withId("small-copy"), LESSON.withId("first-lesson-copy"));
            driver.run(driver.window().files()::undo);
            assertThat(driver.project()).isEqualTo(before);

            driver.run(() -> tree.select(List.of(NIGHT)));
            driver.act("Select all");
            driver.act("Cut");
            assertThat(driver.project().all(Chain.class)).isEmpty();
            assertThat(driver.project().get(Cart.class, "small").missions()).isEmpty();
            driver.run(driver.window().files()::undo);
            assertThat(driver.project()).isEqualTo(before);

            driver.run(tree::requestFocus);
            driver.act("Paste");
            driver.act("Put the mission on a cart…");
            driver.push("Put on the cart");
            await(() -> driver.studio()
                            .project()
                            .orElseThrow()
                            .project()
                            .getValue()
                            .get(Cart.class, "small")
                            .missions()
                            .size()
                    == 4);
        }
    }

    @Test
    void theTableChangesAFieldInEverySelectedRowSortsAndShowsVerdicts() throws IOException {
        try (StudioDriver driver = StudioDriver.onProject(scratch)) {
            Project before = driver.project();
            driver.find("#budget-strip");
            driver.act("Table of all missions");
            TableView<Object> table = driver.find("#missions-table");
            TableColumn<Object, ?> payout = fx(() -> table.getColumns().stream()
                    .filter(column -> column.getText().equals("Payout"))
                    .findFirst()
                    .orElseThrow());
            driver.awaitText("Winnable");

            driver.run(() -> {
                payout.setSortType(TableColumn.SortType.DESCENDING);
                table.getSortOrder().add(payout);
            });
            assertThat(fx(() -> (Integer) payout.getCellData(0)))
                    .isEqualTo(((Chain) before.get(NIGHT)).payout())
                    .isGreaterThan(driver.lesson().payout());

            driver.run(() -> {
                table.getSelectionModel().select(0, payout);
                table.getSelectionModel().select(1, payout);
                table.edit(1, payout);
            });
            driver.type("#missions-table #field-payout", "70,000");
            driver.press(KeyCode.ENTER);
            assertThat(driver.project()).isEqualTo(before);
            assertThat(fx(driver::status)).contains("Payout was not changed");
            driver.type("#missions-table #field-payout", "1,250");
            driver.save();

            assertThat(ProjectStore.load(driver.window().folder())
                            .all(Chain.class)
                            .values())
                    .extracting(Chain::payout)
                    .containsExactly(1250, 1250);
            driver.run(driver.window().files()::undo);
            assertThat(driver.project()).isEqualTo(before);
        }
    }

    @Test
    void aReplacementIsPreviewedAndWhatChangedTellsOfIt() throws IOException {
        try (StudioDriver driver = StudioDriver.onProject(scratch)) {
            Project before = driver.project();
            driver.act("Search the project…");
            driver.type("#picker-query", "porch");
            driver.awaitText("Chain First Lesson › System PORCH › Name");
            driver.press(KeyCode.ESCAPE);

            driver.act("Replace in the project…");
            driver.type("#replace-with", "stoop");
            driver.type("#replace-find", "porch");
            driver.awaitText("will change");
            assertThat(driver.project()).isEqualTo(before);
            driver.push("Replace");
            assertThat(driver.lesson().systems().get(0).name()).isEqualTo("STOOP");

            driver.set(NIGHT, "/threat", 2);
            driver.save();
            driver.act("What changed…");
            driver.awaitText("System PORCH › Name: “PORCH” → “STOOP”");
            driver.awaitText("As before. Solver: Winnable");
            driver.push("Close");

            driver.run(driver.window().files()::undo);
            driver.run(driver.window().files()::undo);
            assertThat(driver.project()).isEqualTo(before);
        }
    }
}
