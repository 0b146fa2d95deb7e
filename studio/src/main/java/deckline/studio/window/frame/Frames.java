package deckline.studio.window.frame;

import javafx.animation.AnimationTimer;
import javafx.application.Platform;

/** Waits for the window to be drawn. */
public final class Frames {
    private Frames() {}

    /** Runs something once the next frame has been laid out and handed to the renderer. */
    public static void afterNext(Runnable work) {
        new AnimationTimer() {
            @Override
            public void handle(long now) {
                stop();
                Platform.runLater(work);
            }
        }.start();
    }
}
