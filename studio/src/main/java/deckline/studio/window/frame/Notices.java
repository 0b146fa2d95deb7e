package deckline.studio.window.frame;

import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Bars across the top of the window, for what needs an answer but must not interrupt. */
public final class Notices extends VBox {
    private record Shown(String message, Node bar) {}

    private final Map<String, Shown> shown = new HashMap<>();

    /** Replaces any notice on the same topic. */
    public void show(String topic, String message, Action... answers) {
        Shown before = shown.get(topic);
        if (before != null && before.message().equals(message)) {
            return;
        }
        clear(topic);
        Label text = Controls.paragraph(message);
        text.setGraphic(Controls.icon(Feather.ALERT_CIRCLE, "accent"));
        text.setGraphicTextGap(8);
        HBox bar = Controls.styled(Controls.row(text, Controls.spacer()), "notice");
        bar.setId("notice-" + topic);
        for (Action answer : answers) {
            bar.getChildren().add(answer.button());
        }
        shown.put(topic, new Shown(message, bar));
        getChildren().add(bar);
    }

    /** An answer that takes the bar away. The same message does not come back until its topic has been cleared. */
    public Action dismissal(String topic) {
        return Action.of(
                "Dismiss",
                () -> Optional.ofNullable(shown.get(topic))
                        .ifPresent(notice -> getChildren().remove(notice.bar())));
    }

    public void clearAll() {
        shown.clear();
        getChildren().clear();
    }

    public void clear(String topic) {
        Shown gone = shown.remove(topic);
        if (gone != null) {
            getChildren().remove(gone.bar());
        }
    }
}
