package deckline.games.icebreaker.editor;

import deckline.content.game.Row;
import deckline.editors.kit.look.Controls;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.Cursor;
import javafx.scene.control.Button;

/** The classes as buttons. Click one for the selected zones, or drag it onto a zone. */
final class ClassTray {
    private ClassTray() {}

    static Button button(Row row, ChainModel model, RingView ring) {
        String ice = row.key();
        Button button = Controls.styled(
                new Button(
                        row.name(), ClassMark.icon(ice, model.context().bench().theme())),
                "flat");
        button.setStyle("-fx-padding: 4 6; -fx-font-size: 11px; -fx-graphic-text-gap: 4");
        button.setId("class-" + ice);
        button.setCursor(Cursor.OPEN_HAND);
        button.setOnAction(event -> {
            if (model.selected().zones().isEmpty()) {
                model.context().bench().say("Select a zone first, or drag " + row.name() + " onto one");
            }
            model.setClass(ice);
        });
        button.setOnMouseDragged(event ->
                ring.carry(new RingDrag.OfClass(ice), ring.node().sceneToLocal(event.getSceneX(), event.getSceneY())));
        button.setOnMouseReleased(event -> ring.drop());
        return Controls.explain(
                button,
                row.help() + " Drag it onto a zone"
                        + shortcut(row, model).map(key -> ", or press " + key).orElse("") + ".");
    }

    /** A class's initial, unless an earlier class or another action has it. */
    static Optional<String> shortcut(Row row, ChainModel model) {
        String initial = row.key().substring(0, 1);
        boolean taken = "szw".contains(initial)
                || model.classes().stream()
                        .limit(row.number())
                        .anyMatch(other -> other.key().startsWith(initial));
        return taken ? Optional.empty() : Optional.of(initial.toUpperCase(Locale.ROOT));
    }
}
