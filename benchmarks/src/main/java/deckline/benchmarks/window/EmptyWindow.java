package deckline.benchmarks.window;

import deckline.editors.kit.look.Theme;
import deckline.studio.window.frame.Frames;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;

/** The start-up benchmark's peer: a themed JavaFX window with one label. It prints the same word as the studio does. */
public final class EmptyWindow {
    private EmptyWindow() {}

    public static void main(String[] arguments) {
        Platform.startup(() -> {
            Theme.DARK.apply();
            Stage stage = new Stage();
            stage.setScene(new Scene(new StackPane(new Label("Empty")), 1280, 800));
            stage.show();
            Frames.afterNext(() -> System.err.println("usable"));
        });
    }
}
