package deckline.editors.budget;

import deckline.editors.kit.look.Controls;
import deckline.exporters.budget.Gauge;
import javafx.scene.control.ProgressBar;

/** A gauge, drawn. */
final class Bars {
    private Bars() {}

    static ProgressBar of(Gauge gauge, double width) {
        return of(gauge.share(), gauge.tight(), gauge.name() + ": " + gauge.reading(), width);
    }

    static ProgressBar of(double share, boolean tight, String words, double width) {
        ProgressBar bar = Controls.styled(new ProgressBar(Math.min(1, share)), "small");
        bar.setPrefWidth(width);
        bar.setMinWidth(width);
        bar.setStyle("-color-progress-bar-fill: " + (tight ? "-color-danger-emphasis" : "-color-accent-emphasis"));
        bar.setAccessibleText(words);
        return bar;
    }
}
