package deckline.studio.window.frame;

import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.event.ActionEvent;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.stage.Modality;
import javafx.stage.Window;

/** A dialog that is answered by one of its actions. It does not block the caller, and Escape cancels it. */
public final class Sheet {
    private final Dialog<ButtonType> dialog = new Dialog<>();

    public Sheet(Window owner, String title, Node... content) {
        dialog.initOwner(owner);
        dialog.initModality(Modality.WINDOW_MODAL);
        dialog.setTitle(title);
        dialog.setResizable(true);
        VBox body = new VBox(12, Controls.paragraph(title, "headline"));
        body.getChildren().addAll(content);
        body.setPrefWidth(
                Arrays.stream(content).anyMatch(node -> node.getStyleClass().contains("wide")) ? 820 : 460);
        dialog.getDialogPane().setContent(body);
        dialog.getDialogPane().getStylesheets().setAll(owner.getScene().getStylesheets());
    }

    /** A line under a form that says why it cannot be accepted, or else what accepting it will do. */
    public static Label verdict(ObservableValue<Optional<String>> refusal, Supplier<String> outcome) {
        Label verdict = Controls.paragraph("", "muted");
        verdict.setMinHeight(40);
        verdict.setAlignment(Pos.TOP_LEFT);
        verdict.textProperty()
                .bind(Bindings.createStringBinding(() -> refusal.getValue().orElseGet(outcome), refusal));
        verdict.graphicProperty().bind(refusal.map(why -> why.isPresent() ? Controls.severity(true) : null));
        return verdict;
    }

    /** The answer that Enter gives. */
    public Sheet main(Action action) {
        add(action, ButtonBar.ButtonData.OK_DONE);
        return this;
    }

    /** The answer that Enter gives, for work whose result is shown in the dialog. Closing the dialog stops it. */
    public Sheet staying(Action action, Runnable stop) {
        add(action, ButtonBar.ButtonData.OK_DONE).addEventFilter(ActionEvent.ACTION, event -> {
            event.consume();
            action.run();
        });
        dialog.setOnHidden(event -> stop.run());
        return this;
    }

    public void close() {
        dialog.close();
    }

    public Sheet also(Action action) {
        add(action, ButtonBar.ButtonData.OTHER);
        return this;
    }

    /** Opens the dialog, with a last button that only closes it. */
    public void show(String leave) {
        dialog.getDialogPane().getButtonTypes().add(new ButtonType(leave, ButtonBar.ButtonData.CANCEL_CLOSE));
        dialog.show();
    }

    private Node add(Action action, ButtonBar.ButtonData role) {
        ButtonType type = new ButtonType(action.label(), role);
        dialog.getDialogPane().getButtonTypes().add(type);
        Node button = dialog.getDialogPane().lookupButton(type);
        ButtonBar.setButtonUniformSize(button, false);
        button.disableProperty().bind(action.enabled().map(on -> !on));
        button.addEventHandler(ActionEvent.ACTION, event -> Platform.runLater(action::run));
        return button;
    }
}
