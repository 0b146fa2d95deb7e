package deckline.editors.level;

import static deckline.editors.kit.EditorHarness.await;
import static deckline.editors.kit.EditorHarness.fx;
import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.game.GameFile;
import deckline.content.game.Level;
import deckline.content.project.Starter;
import deckline.editors.kit.EditorHarness;
import deckline.editors.kit.look.Drawing;
import java.util.List;
import java.util.Map;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import org.junit.jupiter.api.Test;

class LevelEditorTest {
    private static final AssetRef LEVEL = AssetRef.of(Level.class, "first-atom");
    private static final Project PROJECT =
            Starter.project().with(LEVEL, new Level("Test", "tail-call", Map.of(), List.of("@...X", ".....", ".....")));

    /** The middle of a cell of the 5 by 3 grid, which is drawn at its largest. */
    private static Point2D cell(Drawing grid, int x, int y) {
        return fx(() -> grid.localToScene(grid.getWidth() / 2 + (x - 2) * 64, grid.getHeight() / 2 + (y - 1) * 64));
    }

    @Test
    void aDragIsOneStepAndTheAnswerFollowsIt() {
        try (EditorHarness harness = EditorHarness.open(PROJECT, LEVEL)) {
            harness.run(() -> harness.showPanel("Answers"));
            Label answer = harness.find("#level-answer");
            await(() -> answer.getText().equals("Winnable in 4 moves"));
            Drawing grid = harness.find("#level-grid");
            harness.drag(grid, cell(grid, 2, 0), cell(grid, 2, 2));
            assertThat(harness.asset(Level.class).grid()).containsExactly("@.#.X", "..#..", "..#..");
            assertThat(harness.undoSteps()).isOne();
            await(() -> answer.getText().equals("It cannot be won"));

            harness.run(harness.<ToggleButton>find("#tile-probe")::fire);
            harness.drag(grid, cell(grid, 2, 1), cell(grid, 3, 1));
            assertThat(harness.asset(Level.class).grid()).containsExactly("..#.X", "..#@.", "..#..");
            await(() -> answer.getText().equals("Winnable in 2 moves"));
        }
    }

    @Test
    void whatTheGameDeclaresAppearsAtOnce() {
        try (EditorHarness harness = EditorHarness.open(PROJECT, LEVEL)) {
            AssetRef definition = GameFile.ref("tail-call", GameFile.DEFINITION);
            String text = ((GameFile) PROJECT.get(definition))
                    .text()
                    .replace("\"par\": { \"standard\"", "\"fuel\": {}, \"par\": { \"standard\"");
            harness.run(() -> harness.edit("Declare", null, project -> project.with(definition, new GameFile(text))));
            harness.type("#field-fuel", "12");
            harness.type("#field-width", "7");
            assertThat(harness.asset(Level.class).fields()).isEqualTo(Map.of("fuel", 12));
            assertThat(harness.asset(Level.class).grid()).startsWith("@...X..");
        }
    }
}
