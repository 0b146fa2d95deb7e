package deckline.editors.budget;

import deckline.editors.kit.look.Controls;
import deckline.exporters.budget.Gauge;
import javafx.scene.control.ProgressBar;

/** A gauge, drawn. */
final class Bars {
    private Bars() {}

    static ProgressBar of(Gauge gauge, double width) {
        ProgressBar bar = Controls.styled(new ProgressBar(Math.min(1, gauge.share())), "small");
        bar.setPrefWidth(width);
        bar.setMinWidth(width);
        bar.setStyle(
                "-color-progress-bar-fill: " + (gauge.tight() ? "-color-danger-emphasis" : "-color-accent-emphasis"));
        bar.setAccessibleText(gauge.name() + ": " + gauge.reading());
        return bar;
    }
}
