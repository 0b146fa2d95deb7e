package deckline.games.icebreaker.editor;

import deckline.editors.kit.look.Controls;
import deckline.engine.form.Keywords;
import deckline.games.icebreaker.chain.IceClass;
import javafx.scene.Cursor;
import javafx.scene.control.Button;

/** The four classes as buttons. Click one for the selected zones, or drag it onto a zone. */
final class ClassTray {
    private ClassTray() {}

    static Button button(IceClass ice, ChainModel model, RingView ring) {
        Button button = Controls.styled(
                new Button(
                        ice.name(), ClassMark.icon(ice, model.context().bench().theme())),
                "flat");
        button.setStyle("-fx-padding: 4 6; -fx-font-size: 11px; -fx-graphic-text-gap: 4");
        button.setId("class-" + Keywords.of(ice));
        button.setCursor(Cursor.OPEN_HAND);
        button.setOnAction(event -> {
            if (model.selected().zones().isEmpty()) {
                model.context().bench().say("Select a zone first, or drag " + ice + " onto one");
            }
            model.setClass(ice);
        });
        button.setOnMouseDragged(event ->
                ring.carry(new RingDrag.OfClass(ice), ring.node().sceneToLocal(event.getSceneX(), event.getSceneY())));
        button.setOnMouseReleased(event -> ring.drop());
        return Controls.explain(
                button,
                ice.help() + " Drag it onto a zone, or press " + ice.name().charAt(0) + ".");
    }
}
