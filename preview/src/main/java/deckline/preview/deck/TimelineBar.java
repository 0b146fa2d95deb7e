package deckline.preview.deck;

import deckline.engine.deck.Input;
import deckline.preview.session.DeckSession;
import deckline.preview.session.Timeline;
import java.util.List;
import javafx.beans.InvalidationListener;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Slider;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Time travel: steps and scrubs through the recorded keys, and returns to other branches. */
final class TimelineBar extends HBox {
    private static final int KEYS_NAMING_A_BRANCH = 4;

    private final DeckSession session;
    private final Slider scrubber = new Slider(0, 0, 0);
    private final Label place = new Label();
    private final IconButton back;
    private final IconButton play;
    private final IconButton forward;
    private final MenuButton branches = new MenuButton(null, new FontIcon(Feather.GIT_BRANCH));
    private boolean following;

    TimelineBar(DeckSession session) {
        this.session = session;
        getStyleClass().add("deck-row");
        back = new IconButton("deck-back", Feather.CHEVRON_LEFT, "Step back one key", () -> session.step(-1));
        play = new IconButton("deck-play", Feather.PLAY, "", this::playOrPause);
        forward = new IconButton("deck-forward", Feather.CHEVRON_RIGHT, "Step forward one key", () -> session.step(1));

        scrubber.setId("deck-scrubber");
        scrubber.getStyleClass().add("small");
        scrubber.setAccessibleText("Keys played");
        scrubber.setBlockIncrement(1);
        scrubber.setMinWidth(40);
        scrubber.valueProperty().addListener((value, before, now) -> scrubTo((int) Math.round(now.doubleValue())));
        HBox.setHgrow(scrubber, Priority.ALWAYS);
        place.setId("deck-place");

        branches.setId("deck-branches");
        branches.getStyleClass().addAll("flat", "button-icon", "no-arrow", "deck-button");
        branches.setAccessibleText("Other branches");
        branches.setTooltip(new Tooltip("Other branches. Step back and press a different key to make one."));
        getChildren().addAll(back, play, forward, scrubber, place, branches);

        session.timelineProperty().subscribe(timeline -> show());
        session.statusProperty().subscribe(status -> show());
        session.branches().addListener((InvalidationListener) list -> listBranches());
        listBranches();
    }

    private void playOrPause() {
        if (session.isWatching()) {
            session.seek(session.position());
        } else {
            session.resume();
        }
    }

    private void scrubTo(int wanted) {
        if (!following && wanted != session.position()) {
            session.seek(wanted);
        }
    }

    private void show() {
        Timeline timeline = session.timeline();
        int length = timeline.steps().size();
        int position = session.position();
        following = true;
        scrubber.setMax(length);
        if (!scrubber.isValueChanging()) {
            scrubber.setValue(position);
        }
        following = false;
        scrubber.setDisable(length == 0);
        play.setDisable(length == 0);
        back.setDisable(position == 0);
        forward.setDisable(position == length);
        play.show(
                session.isWatching() ? Feather.PAUSE : Feather.PLAY, session.isWatching() ? "Pause" : "Watch the run");
        place.setText(position + "/" + length
                + (position == 0
                        ? ""
                        : "  " + timeline.steps().get(position - 1).input().word()));
    }

    private void listBranches() {
        branches.setDisable(session.branches().isEmpty());
        branches.getItems().setAll(session.branches().stream().map(this::item).toList());
    }

    private MenuItem item(Timeline branch) {
        List<Input> inputs = branch.inputs();
        List<Input> last = inputs.subList(Math.max(0, inputs.size() - KEYS_NAMING_A_BRANCH), inputs.size());
        MenuItem item = new MenuItem("To key " + inputs.size() + ", ending " + Input.print(last));
        item.setOnAction(event -> session.switchTo(branch));
        return item;
    }
}
