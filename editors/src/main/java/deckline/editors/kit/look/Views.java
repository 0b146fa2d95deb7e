package deckline.editors.kit.look;

import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;

/** Ways of setting up a node that several editors share. */
public final class Views {
    private Views() {}

    /** Otherwise the node is hidden, and takes no room. */
    public static <N extends Node> N shownWhile(N node, ObservableValue<Boolean> condition) {
        node.visibleProperty().bind(condition);
        node.managedProperty().bind(node.visibleProperty());
        return node;
    }

    public static <R extends Region> R fixWidth(R region, double width) {
        region.setMinWidth(width);
        region.setPrefWidth(width);
        return region;
    }

    /**
     * Whether keys would go to this node or into it. JavaFX's own focusWithin can stay true for good, once the focus has
     * been moved while a dialog had the keyboard.
     */
    public static boolean hasKeyboard(Node node) {
        Node owner = node.getScene() == null ? null : node.getScene().getFocusOwner();
        return Stream.iterate(owner, Objects::nonNull, Node::getParent).anyMatch(node::equals);
    }

    /** Adds a stylesheet that lies beside a class. */
    public static <P extends Parent> P withStylesheet(P node, Class<?> beside, String name) {
        node.getStylesheets()
                .add(Objects.requireNonNull(beside.getResource(name), name).toExternalForm());
        return node;
    }

    /** On Enter, and on a double click. */
    public static void onActivate(Node node, Runnable body) {
        node.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                body.run();
            }
        });
        node.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                body.run();
            }
        });
    }

    /** A text area would swallow Tab, and trap the keyboard. It moves the focus only for Ctrl+Tab. */
    public static TextArea leftByTab(TextArea area) {
        area.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.TAB && !event.isControlDown()) {
                event.consume();
                area.fireEvent(new KeyEvent(
                        KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, event.isShiftDown(), true, false, false));
            }
        });
        return area;
    }

    /** An error or a warning in words, after its mark. */
    public static Label notice(String message, boolean error) {
        Label label = Controls.paragraph(message, error ? "error" : "warning");
        label.setGraphic(Controls.severity(error));
        return label;
    }
}
