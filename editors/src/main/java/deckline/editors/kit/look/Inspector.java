package deckline.editors.kit.look;

import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;

/** The column of fields at an editor's right. Show new groups when the selection changes; edits refresh them in place. */
public final class Inspector extends ScrollPane {
    public static final double WIDTH = 232;

    private final VBox sections = Controls.styled(new VBox(), "sections");

    public Inspector(Node... groups) {
        getStyleClass().add("inspector");
        setContent(sections);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        setMinWidth(WIDTH);
        setPrefWidth(WIDTH);
        setAccessibleText("Inspector");
        show(groups);
    }

    public void show(Node... groups) {
        sections.getChildren().setAll(groups);
    }
}
