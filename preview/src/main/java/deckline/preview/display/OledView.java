package deckline.preview.display;

import deckline.engine.cipher.OledFrame;
import deckline.engine.display.Font;
import javafx.scene.AccessibleRole;

/** The yellow 256x64 CIPHER-LINE display. It takes the largest whole scale that its width allows. */
public final class OledView extends BitmapView {
    public OledView() {
        super(OledFrame.WIDTH, OledFrame.HEIGHT);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    }

    /** Shows a frame whose rows are deck text. */
    public void show(OledFrame frame, Font font) {
        show(frame.bits(font), line -> Bitmap.dimmed(OledFrame.RGB, frame.brightness(line / OledFrame.ROW_HEIGHT)));
        setAccessibleText(frame.spoken());
    }
}
