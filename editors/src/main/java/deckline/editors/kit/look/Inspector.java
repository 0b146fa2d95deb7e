package deckline.editors.kit.look;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;

/** The column of fields at an editor's right. Show new groups when the selection changes; edits refresh them in place. */
public final class Inspector extends ScrollPane {
    private static final double LEAST_WIDTH = 232;
    private static final double MOST_WIDTH = 360;
    private static final double OF_EDITOR = 0.32;
    private static final double OF_WINDOW = 0.21;

    private final VBox sections = Controls.styled(new VBox(), "sections");

    public Inspector(Node... groups) {
        getStyleClass().add("inspector");
        setContent(sections);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        setMinWidth(USE_PREF_SIZE);
        prefWidthProperty()
                .bind(parentProperty()
                        .flatMap(Node::layoutBoundsProperty)
                        .map(editor -> widthIn(editor.getWidth()))
                        .orElse(LEAST_WIDTH));
        setAccessibleText("Inspector");
        show(groups);
    }

    private double widthIn(double editor) {
        double share = Math.min(
                OF_EDITOR * editor,
                getScene() == null ? editor : OF_WINDOW * getScene().getWidth());
        return Math.rint(Math.max(LEAST_WIDTH, Math.min(MOST_WIDTH, share)));
    }

    /** Leaves the inspectors in a view blank until the answer is run. Their fields are the dearest part of a first frame. */
    public static Runnable holdBack(Node view) {
        List<Inspector> inspectors = view.lookupAll(".inspector").stream()
                .filter(Inspector.class::isInstance)
                .map(Inspector.class::cast)
                .toList();
        inspectors.forEach(inspector -> inspector.setContent(null));
        return () -> inspectors.forEach(inspector -> inspector.setContent(inspector.sections));
    }

    public void show(Node... groups) {
        sections.getChildren().setAll(groups);
    }
}
