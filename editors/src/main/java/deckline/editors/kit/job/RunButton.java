package deckline.editors.kit.job;

import deckline.editors.kit.look.Controls;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ProgressBar;

/** A button that starts a job or cancels it, beside a bar that shows its progress. */
public final class RunButton {
    private RunButton() {}

    /** @param needed whether there is anything left to work out */
    public static Node of(String id, String verb, Job job, ObservableValue<Boolean> needed, Runnable start) {
        Button button = Controls.styled(new Button(), "small");
        button.setId(id);
        button.setMinWidth(70);
        button.textProperty().bind(job.running().map(running -> running ? "Cancel" : verb));
        button.disableProperty().bind(job.running().flatMap(running -> needed.map(need -> !need && !running)));
        button.setOnAction(event -> {
            if (job.running().get()) {
                job.cancel();
            } else {
                start.run();
            }
        });
        ProgressBar bar = Controls.styled(new ProgressBar(), "small");
        bar.setPrefWidth(70);
        bar.setAccessibleText(job.label());
        // An indeterminate bar would animate, and take a core from the games.
        bar.progressProperty().bind(job.progress().map(share -> Math.max(0, share.doubleValue())));
        bar.visibleProperty().bind(job.running());
        return Controls.row(button, bar);
    }
}
