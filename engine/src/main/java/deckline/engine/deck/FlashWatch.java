package deckline.engine.deck;

import java.util.ArrayDeque;
import java.util.Deque;

/** Notices an animation that flashes too often. A flash is a large rise in brightness and its fall. */
final class FlashWatch {
    private static final double LARGE_SHARE_OF_SCREEN = 0.25;
    private static final int WINDOW_MS = 1000;

    private final int flashesAllowed;
    private final Deque<Long> rises = new ArrayDeque<>();
    private double lastBrightness;
    private boolean exceeded;

    FlashWatch(int flashesAllowed) {
        this.flashesAllowed = flashesAllowed;
    }

    void see(double brightness, long millis) {
        if (brightness - lastBrightness >= LARGE_SHARE_OF_SCREEN) {
            rises.add(millis);
            rises.removeIf(rise -> rise <= millis - WINDOW_MS);
            exceeded |= rises.size() > flashesAllowed;
        }
        lastBrightness = brightness;
    }

    boolean exceeded() {
        return exceeded;
    }
}
