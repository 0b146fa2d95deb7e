package deckline.studio.window.safety;

import java.util.function.Consumer;
import javafx.application.Platform;

/** Writing that is not a job: it must not be cancelled, nor cut short by the end of the program. */
final class DiskWork {
    private DiskWork() {}

    /** Either answer comes on the FX thread. */
    static void start(Runnable writing, Runnable then, Consumer<RuntimeException> failed) {
        Thread thread = new Thread(
                () -> {
                    try {
                        writing.run();
                        Platform.runLater(then);
                    } catch (RuntimeException failure) {
                        Platform.runLater(() -> failed.accept(failure));
                    }
                },
                "save");
        thread.setDaemon(false);
        thread.start();
    }
}
