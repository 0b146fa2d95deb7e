package deckline.games.takezo.trials;

import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.util.Duration;

/** Starts some work once the edits have paused, for as long as it is live. */
final class Settling {
    /** Long enough that a drag or a burst of typing starts one run. */
    private static final Duration PAUSE = Duration.millis(400);

    private final BooleanProperty live = new SimpleBooleanProperty();
    private final PauseTransition pause = new PauseTransition(PAUSE);

    Settling(Runnable work) {
        pause.setOnFinished(event -> work.run());
        live.addListener((value, before, now) -> restart());
    }

    BooleanProperty live() {
        return live;
    }

    void restart() {
        if (live.get()) {
            pause.playFromStart();
        } else {
            pause.stop();
        }
    }

    void close() {
        live.unbind();
        live.set(false);
    }
}
