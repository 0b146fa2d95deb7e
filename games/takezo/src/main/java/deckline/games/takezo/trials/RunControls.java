package deckline.games.takezo.trials;

import deckline.editors.kit.job.Inquiry;
import deckline.editors.kit.job.RunButton;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Views;
import deckline.games.takezo.balance.Trial;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.layout.Region;

/** The parts that the balance panels share: a button that starts a job or cancels it, its settings, and their look. */
final class RunControls {
    private RunControls() {}

    static Node of(String id, Trials trials, Inquiry<Trial, ?> inquiry) {
        BooleanProperty needed = new SimpleBooleanProperty(inquiry.current().isEmpty());
        inquiry.onChange(() -> needed.set(inquiry.current().isEmpty()));
        return RunButton.of(id, "Run", inquiry.job(), needed, () -> trials.start(inquiry));
    }

    /** Dims and disables figures that an edit has overtaken. */
    static void markStale(Node figures, boolean stale) {
        figures.setDisable(stale);
        figures.setOpacity(stale ? 0.25 : 1);
    }

    static <P extends Region> P styled(P panel) {
        return Controls.styled(Views.withStylesheet(panel, RunControls.class, "balance.css"), "balance", "analysis");
    }

    static Node labelled(String label, Node control, String help) {
        control.setAccessibleText(label);
        return Controls.row(Controls.label(label, "muted"), Controls.explain(control, help));
    }
}
