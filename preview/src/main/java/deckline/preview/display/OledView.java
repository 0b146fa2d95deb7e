package deckline.preview.display;

import deckline.engine.cipher.OledFrame;
import deckline.engine.display.CodePage;
import deckline.engine.display.Font;
import java.util.stream.Collectors;
import javafx.scene.AccessibleRole;

/** The yellow 256x64 CIPHER-LINE display. It takes the largest whole scale that its width allows. */
public final class OledView extends BitmapView {
    public static final int WIDTH = OledFrame.COLUMNS * Font.SIZE;

    private static final int ROW_HEIGHT = 16;
    private static final int HEIGHT = OledFrame.ROWS * ROW_HEIGHT;
    private static final int YELLOW = 0xFFD83A;

    public OledView() {
        super(WIDTH, HEIGHT);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    }

    /** Shows a frame whose rows are deck text. */
    public void show(OledFrame frame, Font font) {
        byte[] bits = new byte[OledFrame.COLUMNS * HEIGHT];
        for (int row = 0; row < OledFrame.ROWS; row++) {
            String text = frame.rows().get(row);
            int top = row * ROW_HEIGHT + (ROW_HEIGHT - Font.SIZE) / 2;
            for (int column = 0; column < Math.min(text.length(), OledFrame.COLUMNS); column++) {
                for (int y = 0; y < Font.SIZE; y++) {
                    bits[(top + y) * OledFrame.COLUMNS + column] = (byte) font.row(text.charAt(column) & 0xFF, y);
                }
            }
        }
        show(bits, line -> Bitmap.dimmed(YELLOW, frame.brightness(line / ROW_HEIGHT)));
        setAccessibleText(
                frame.rows().stream().map(CodePage::decode).collect(Collectors.joining("\n", "CIPHER-LINE: ", "")));
    }
}
