package deckline.editors.cart;

import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Views;
import deckline.exporters.difficulty.Mindless;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The rows that every game's Answers panel has. */
public final class AnswerRows {
    private AnswerRows() {}

    /** The warning that a mindless strategy wins, with a button to watch it. Empty if there is no cause for one. */
    public static Optional<Node> mindless(Mindless<?> mindless, int threat, Action watch) {
        if (!Mindless.matters(threat) || !mindless.beats()) {
            return Optional.empty();
        }
        Label text = Controls.paragraph("Won without thought, by " + mindless.describe() + ".", "small");
        text.setId("answers-mindless");
        text.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(text, Priority.ALWAYS);
        Button button = watch.button("Watch");
        button.setId("answers-watch-mindless");
        return Optional.of(Controls.row(Controls.severity(false), text, button));
    }

    /** A verdict in bold, with its mark before it, a line of detail beneath and a button after. */
    public static Node verdict(String id, Node mark, String headline, String detail, Button button) {
        Label title = Controls.label(headline);
        title.setId(id);
        title.setStyle("-fx-font-weight: bold");
        VBox words = new VBox(
                Controls.explain(title, headline),
                Controls.explain(Controls.paragraph(detail, "muted", "small"), detail));
        HBox.setHgrow(words, Priority.ALWAYS);
        HBox row = new HBox(8, mark, words, button);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    /** A player's name, and a bar for the share of its runs that it wins. */
    public static Node winRate(String player, double rate, String help) {
        Label name = Controls.label(player);
        Views.fixWidth(name, 68);
        ProgressBar bar = Controls.styled(new ProgressBar(rate), "small");
        bar.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(bar, Priority.ALWAYS);
        Label percent = Controls.label(Math.round(100 * rate) + "%");
        percent.setAlignment(Pos.CENTER_RIGHT);
        Views.fixWidth(percent, 38);
        return Controls.explain(Controls.row(name, bar, percent), help);
    }
}
