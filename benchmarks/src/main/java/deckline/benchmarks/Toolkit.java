package deckline.benchmarks;

import javafx.application.Platform;

/** JavaFX for the benchmarks that open a window. It can start only once in a process, so none of them may exit it. */
public final class Toolkit {
    private Toolkit() {}

    /** Says so on standard error if there is none. */
    public static boolean hasDisplay() {
        boolean found = !System.getProperty("os.name").equals("Linux") || System.getenv("DISPLAY") != null;
        if (!found) {
            System.err.println("The window's benchmarks need a display; run them under xvfb-run.");
        }
        return found;
    }

    public static void start() {
        try {
            Platform.startup(() -> {});
        } catch (IllegalStateException alreadyRunning) {
            // An earlier benchmark started the toolkit.
        }
        Platform.setImplicitExit(false);
    }
}
