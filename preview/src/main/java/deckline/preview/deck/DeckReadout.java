package deckline.preview.deck;

import deckline.engine.deck.DeckTime;
import deckline.engine.deck.Input;
import deckline.engine.deck.MissionResult;
import deckline.preview.session.DeckSession;
import deckline.preview.session.DeckStatus;
import deckline.preview.session.Step;
import java.util.List;
import java.util.Locale;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Under the deck: its scale, what the last key cost, and anything that has gone wrong. */
final class DeckReadout extends VBox {
    private final DeckSession session;
    private final Label cost = new Label();
    private final Tooltip why = new Tooltip();
    private final Label notice = new Label();
    private final Tooltip wholeNotice = new Tooltip();

    DeckReadout(DeckSession session, ObservableValue<Number> scale) {
        this.session = session;
        getStyleClass().add("deck-readout");
        Label fit = new Label();
        fit.setId("deck-scale");
        fit.textProperty().bind(scale.map(value -> describe(value.doubleValue())));
        fit.setTooltip(
                new Tooltip(
                        "The deck's screen is 1024 x 600. With less room than that, its pixels are averaged. Click the screen, or press F6, to play it at full size."));
        fit.setMinWidth(USE_PREF_SIZE);
        cost.setMaxWidth(Double.MAX_VALUE);
        cost.setId("deck-cost");
        HBox.setHgrow(cost, Priority.ALWAYS);
        HBox line = new HBox(fit, silence(), cost);
        line.getStyleClass().addAll("deck-row", "deck-caption");

        notice.setId("deck-notice");
        notice.setGraphic(new FontIcon(Feather.ALERT_TRIANGLE));
        notice.setWrapText(true);
        notice.setMaxSize(Double.MAX_VALUE, 96);
        notice.setMinHeight(USE_PREF_SIZE);
        notice.setTooltip(wholeNotice);
        notice.visibleProperty().bind(notice.textProperty().isNotEmpty());
        notice.managedProperty().bind(notice.visibleProperty());
        getChildren().addAll(line, notice);
        session.statusProperty().subscribe(this::show);
    }

    private Label silence() {
        Tooltip reason = new Tooltip(session.audio().trouble().orElse(""));
        session.audio().onTrouble(trouble -> Platform.runLater(() -> reason.setText(trouble)));
        Label silent = new Label("Silent", new FontIcon(Feather.VOLUME_X));
        silent.setId("deck-silent");
        silent.setTooltip(reason);
        silent.setMinWidth(USE_PREF_SIZE);
        silent.visibleProperty().bind(reason.textProperty().isNotEmpty());
        silent.managedProperty().bind(silent.visibleProperty());
        return silent;
    }

    private void show(DeckStatus status) {
        cost.setText(summary(status));
        why.setText(String.format(
                Locale.ROOT,
                "An estimate, from %,d evals and the interpreter's other work: %s.%nThe Profile panel has it by function.",
                status.cost().evals(),
                status.cost().time().why()));
        cost.setTooltip(status.cost().evals() == 0 ? null : why);
        String trouble = switch (status.phase()) {
            case FAULTED -> "The cart was stopped: " + status.fault();
            case DIVERGED ->
                "The replay stopped at key " + status.position()
                        + ": the opponent's recorded move is no longer legal. Play on from here, or undo the edit.";
            case EMPTY, REPLAYING, READY -> String.join("\n", status.warnings());
        };
        wholeNotice.setText(trouble);
        notice.setText(String.join("\n", trouble.lines().limit(2).toList()));
    }

    private String summary(DeckStatus status) {
        MissionResult result = status.result();
        if (status.phase() == DeckStatus.Phase.REPLAYING) {
            return "Replaying " + status.position() + " of "
                    + session.timeline().position();
        }
        if (result != null) {
            return "Mission " + result.describe();
        }
        List<Step> played = session.timeline().steps();
        int last = status.position() - 1;
        if (last >= 0 && last < played.size() && played.get(last).input().equals(Input.Event.SWAP)) {
            return "The cart was pulled and put back";
        }
        DeckTime time = status.cost().time();
        return time.millis() == 0 ? "" : (last < 0 ? "Boot: " : "Last key: ") + time + " on the deck";
    }

    private static String describe(double scale) {
        return scale >= 1 ? "Exact pixels, " + (int) scale + ":1" : (int) (scale * 100) + "% of full size";
    }
}
