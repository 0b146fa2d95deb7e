package deckline.editors.picture;

import static deckline.editors.kit.EditorHarness.fx;
import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.picture.Picture;
import deckline.content.picture.Sheet;
import deckline.editors.kit.EditorHarness;
import deckline.editors.kit.look.Drawing;
import deckline.engine.display.CodePage;
import java.util.List;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.Test;

class PictureEditorTest {
    private static final AssetRef REF = AssetRef.of(Picture.class, "art");

    private static Brush.Spot at(int x, int line) {
        return new Brush.Spot(x, line);
    }

    /** The middle of a half block of the 6 by 3 picture, which is drawn at its largest. */
    private static Point2D on(Drawing sheet, int x, int line) {
        return fx(() ->
                sheet.localToScene(sheet.getWidth() / 2 + (x - 2.5) * 64, sheet.getHeight() / 2 + (line - 2.5) * 32));
    }

    @Test
    void aStrokeIsOneStepAndASelectionMovesOverWhatItPasses() {
        try (EditorHarness harness = EditorHarness.open(
                Project.empty().with(REF, new Picture("Art", 6, List.of("", "", "   ab"), List.of())), REF)) {
            Drawing sheet = harness.find("#picture-sheet");
            harness.drag(sheet, on(sheet, 0, 0), on(sheet, 1, 0), on(sheet, 1, 1));
            assertThat(harness.asset(Picture.class).rows()).containsExactly("▀█", "", "   ab");
            assertThat(harness.undoSteps()).isOne();

            harness.act("Select tool");
            harness.drag(sheet, on(sheet, 0, 0), on(sheet, 1, 1));
            harness.drag(sheet, on(sheet, 0, 0), on(sheet, 3, 4));
            harness.drag(sheet, on(sheet, 3, 4), on(sheet, 3, 2));
            harness.act("Mirror top to bottom");
            harness.act("Mirror left to right");
            assertThat(harness.asset(Picture.class).rows()).containsExactly("", "   █▄", "   ab");
        }
    }

    @Test
    void aLineGlyphMakesAFrameAndAFillStaysInsideIt() {
        Sheet sheet = new Sheet(6, 3);
        new Brush(CodePage.code('═'), false).box(sheet, at(3, 5), at(0, 0), false);
        new Brush(CodePage.code('░'), false).fill(sheet, at(1, 2));
        new Brush(Brush.HALF_BLOCK, false).line(sheet, at(5, 1), at(5, 4));
        assertThat(sheet.picture("").rows()).containsExactly("╔══╗ ▄", "║░░║ █", "╚══╝ ▀");
    }

    @Test
    void textIsSetInTheCartsOwnLargeCapitalsOrInverse() {
        Sheet sheet = new Sheet(8, 4);
        new Brush(Brush.HALF_BLOCK, false).text(sheet, at(0, 0), "L", 1);
        new Brush(Brush.HALF_BLOCK, true).text(sheet, at(5, 0), "ok", 0);
        assertThat(sheet.picture(""))
                .isEqualTo(new Picture("", 8, List.of("█    ok", "█", "█", "▀▀▀"), List.of("     ##")));
    }
}
