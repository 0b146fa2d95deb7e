package deckline.preview.display;

import deckline.engine.display.Frame;
import deckline.engine.display.Phosphor;
import javafx.scene.AccessibleRole;

/** The deck's main display. */
public final class ScreenView extends BitmapView {
    public ScreenView() {
        super(Frame.WIDTH, Frame.HEIGHT);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setAccessibleText("The deck's screen");
    }

    public void show(Frame frame, Phosphor phosphor) {
        show(frame.bits(), line -> phosphor.rgb());
    }
}
