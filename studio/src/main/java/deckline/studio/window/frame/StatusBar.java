package deckline.studio.window.frame;

import deckline.editors.kit.job.Job;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import java.util.List;
import javafx.animation.PauseTransition;
import javafx.beans.value.ObservableValue;
import javafx.collections.ListChangeListener;
import javafx.collections.ObservableList;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The foot of the window: the last message, work in progress, other people's gauges, and where the keys go. */
public final class StatusBar extends HBox {
    /** Work that ends sooner than this would only flicker. */
    private static final Duration PATIENCE = Duration.millis(400);

    private final Label message = Controls.label("", "muted");
    private final PauseTransition fade = new PauseTransition(Duration.seconds(8));
    private final PauseTransition delay = new PauseTransition(PATIENCE);
    private final HBox work = Controls.row();
    private final HBox items = new HBox(14);
    private final ObservableList<Job> jobs;
    private @Nullable Job shown;

    public StatusBar(ObservableList<Job> jobs, ObservableValue<Boolean> deckHasKeys) {
        this.jobs = jobs;
        getStyleClass().add("status-bar");
        message.setId("status-message");
        fade.setOnFinished(event -> message.setText(""));
        delay.setOnFinished(event -> showJob(jobs.isEmpty() ? null : jobs.get(0)));
        jobs.addListener((ListChangeListener<Job>) change -> followJobs());

        Label keys = Controls.explain(Controls.label("", "chip"), "F6 goes between editing and playing.");
        keys.setId("status-keys");
        deckHasKeys.subscribe(deck -> {
            keys.setText(deck ? "Keys: deck" : "Keys: editor");
            keys.pseudoClassStateChanged(PseudoClass.getPseudoClass("live"), deck);
        });
        items.setAlignment(Pos.CENTER_LEFT);
        List.of(work, items, keys).forEach(part -> part.setMinWidth(USE_PREF_SIZE));
        getChildren().addAll(message, Controls.spacer(), work, items, keys);
    }

    public void say(String text) {
        message.setText(text);
        fade.playFromStart();
    }

    public void add(List<Node> gauges) {
        items.getChildren().addAll(gauges);
    }

    private void followJobs() {
        if (shown == null || !jobs.contains(shown)) {
            showJob(null);
            delay.playFromStart();
        }
    }

    private void showJob(@Nullable Job job) {
        shown = job;
        work.getChildren().clear();
        if (job != null) {
            // Words, not a moving bar: an animation would take processor time from the work itself.
            Label label = Controls.label("", "muted");
            label.setGraphic(Controls.icon(Feather.LOADER, "accent"));
            ObservableValue<String> text = job.progress()
                    .map(share -> job.label()
                            + (share.doubleValue() < 0 ? "…" : " " + Math.round(share.doubleValue() * 100) + "%"));
            label.textProperty().bind(text.when(label.sceneProperty().isNotNull()));
            work.getChildren()
                    .addAll(
                            label,
                            Action.of("Cancel", job::cancel).icon(Feather.X).iconButton());
        }
    }
}
