package deckline.editors.balance;

import deckline.editors.kit.Controls;
import deckline.editors.kit.Inquiry;
import deckline.editors.kit.Job;
import deckline.editors.kit.Views;
import deckline.exporters.balance.Trial;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.Region;

/** The parts that the balance panels share: a button that starts a job or cancels it, its settings, and their look. */
final class RunControls {
    private RunControls() {}

    /** @param needed whether there is anything left to work out */
    static Node of(String id, String verb, Job job, ObservableValue<Boolean> needed, Runnable start) {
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

    static Node of(String id, Trials trials, Inquiry<Trial, ?> inquiry) {
        BooleanProperty needed = new SimpleBooleanProperty(inquiry.current().isEmpty());
        inquiry.onChange(() -> needed.set(inquiry.current().isEmpty()));
        return of(id, "Run", inquiry.job(), needed, () -> trials.start(inquiry));
    }

    /** Dims and disables figures that an edit has overtaken. */
    static void markStale(Node figures, boolean stale) {
        figures.setDisable(stale);
        figures.setOpacity(stale ? 0.25 : 1);
    }

    static <P extends Region> P styled(P panel) {
        return Controls.styled(Views.withStylesheet(panel, RunControls.class, "balance.css"), "balance");
    }

    static Node labelled(String label, Node control, String help) {
        control.setAccessibleText(label);
        return Controls.row(Controls.label(label, "muted"), Controls.explain(control, help));
    }
}
