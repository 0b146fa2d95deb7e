package deckline.editors.picture;

import deckline.content.picture.Sheet;
import deckline.editors.kit.bench.Workbench;
import deckline.engine.display.Font;
import deckline.engine.display.Phosphor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/** Draws a sheet as the deck would: in its font and its phosphor, with square cells. */
public record SheetImage(Font font, Phosphor phosphor) {
    public static final int CELL = 8;

    private static final int BLACK = 0xFF000000;

    public static SheetImage of(Workbench bench) {
        return new SheetImage(
                Font.orStandard(bench.project().getValue().profile().display().font()),
                bench.deck().session().phosphorProperty().get());
    }

    /** At the deck's size or larger, a whole number of pixels stands for each of the deck's. */
    public static double fitting(Sheet sheet, double width, double height) {
        double cell = Math.min(width / sheet.width(), height / sheet.height());
        return cell >= CELL ? CELL * Math.floor(cell / CELL) : Math.max(1, Math.floor(cell));
    }

    /** @param cell the size of a cell, in the pixels of the drawing */
    public void draw(GraphicsContext g, Sheet sheet, double left, double top, double cell) {
        int width = sheet.width() * CELL;
        int height = sheet.height() * CELL;
        int[] pixels = new int[width * height];
        int lit = BLACK | phosphor.rgb();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                pixels[y * width + x] = sheet.isLit(font, x, y) ? lit : BLACK;
            }
        }
        WritableImage image = new WritableImage(width, height);
        image.getPixelWriter().setPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), pixels, 0, width);
        g.setImageSmoothing(cell < CELL);
        g.drawImage(image, left, top, sheet.width() * cell, sheet.height() * cell);
    }

    /** As large as fits, in the middle. */
    public void drawIn(GraphicsContext g, Sheet sheet, double width, double height) {
        double cell = fitting(sheet, width, height);
        draw(
                g,
                sheet,
                Math.floor((width - sheet.width() * cell) / 2),
                Math.floor((height - sheet.height() * cell) / 2),
                cell);
    }
}
