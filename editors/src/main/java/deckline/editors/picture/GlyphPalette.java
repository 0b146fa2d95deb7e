package deckline.editors.picture;

import deckline.content.picture.Picture;
import deckline.content.picture.Sheet;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Drawing;
import deckline.engine.display.CodePage;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;

/** Every glyph of the deck's font, to draw with. The blocks, lines and signs come before the letters. */
final class GlyphPalette {
    private static final int ACROSS = 11;
    private static final double CELL = 2 * SheetImage.CELL;
    private static final double PITCH = CELL + 3;
    private static final List<Integer> CODES = IntStream.range(1, 256)
            .filter(code -> code != Sheet.BLANK && CodePage.code(CodePage.character(code)) == code)
            .boxed()
            .sorted(Comparator.comparing((Integer code) -> code < 0x80 || code >= 0xB0)
                    .thenComparing(code -> Character.isLetterOrDigit(CodePage.character(code))))
            .toList();

    private GlyphPalette() {}

    static Node of(EditorContext<Picture> context, Easel easel) {
        ToggleButton halves = Controls.styled(new ToggleButton("Half blocks"), "small");
        CheckBox inverse = Controls.explain(new CheckBox("Inverse"), "Draws the glyph dark on light.");
        Drawing glyphs =
                new Drawing("The glyphs to draw with", context.bench().theme(), (g, width, height, palette) -> {
                    SheetImage image = SheetImage.of(context.bench());
                    Sheet one = new Sheet(1, 1);
                    for (int i = 0; i < CODES.size(); i++) {
                        one.set(0, 0, CODES.get(i));
                        image.draw(g, one, left(i), top(i), CELL);
                    }
                    int chosen = CODES.indexOf(easel.cell.get() % Sheet.INVERSE);
                    if (chosen >= 0) {
                        g.setStroke(palette.text());
                        g.setLineWidth(2);
                        g.strokeRect(left(chosen), top(chosen), CELL, CELL);
                    }
                });
        glyphs.setId("picture-glyphs");
        glyphs.setMinHeight(top(CODES.size() - 1) + PITCH + 1);
        IntConsumer choose = index -> easel.cell.set(CODES.get(Math.max(0, Math.min(CODES.size() - 1, index)))
                + (inverse.isSelected() ? Sheet.INVERSE : 0));
        glyphs.setOnMousePressed(event -> choose.accept(
                ((int) (event.getY() / PITCH)) * ACROSS + Math.min(ACROSS - 1, (int) (event.getX() / PITCH))));
        glyphs.setOnKeyPressed(event -> {
            Integer step = Map.of(KeyCode.LEFT, -1, KeyCode.RIGHT, 1, KeyCode.UP, -ACROSS, KeyCode.DOWN, ACROSS)
                    .get(event.getCode());
            if (step != null) {
                choose.accept(CODES.indexOf(easel.cell.get() % Sheet.INVERSE) + step);
                event.consume();
            }
        });
        halves.setOnAction(event -> {
            easel.cell.set(Brush.HALF_BLOCK);
            halves.setSelected(true);
        });
        inverse.setOnAction(event -> {
            if (easel.cell.get() != Brush.HALF_BLOCK) {
                choose.accept(CODES.indexOf(easel.cell.get() % Sheet.INVERSE));
            }
        });
        easel.cell.subscribe(cell -> {
            halves.setSelected(cell.intValue() == Brush.HALF_BLOCK);
            inverse.setSelected(cell.intValue() >= Sheet.INVERSE);
            glyphs.redraw();
        });
        return new VBox(6, Controls.row(halves, inverse), glyphs);
    }

    private static double left(int index) {
        return 1 + (index % ACROSS) * PITCH;
    }

    private static double top(int index) {
        int row = index / ACROSS;
        return 1 + row * PITCH;
    }
}
