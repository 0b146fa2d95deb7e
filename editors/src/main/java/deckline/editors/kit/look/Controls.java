package deckline.editors.kit.look;

import java.util.Locale;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Small pieces that every view needs, in the studio's style. */
public final class Controls {
    private static final Duration TOOLTIP_DELAY = Duration.millis(450);
    private static final double TOOLTIP_WIDTH = 340;
    private static final String EXPLAINED = "explained";

    private Controls() {}

    /** Adds style classes. For labels: muted, small, heading, headline, chip, mono, error. For buttons: accent, flat. */
    public static <N extends Node> N styled(N node, String... classes) {
        node.getStyleClass().addAll(classes);
        return node;
    }

    public static Label label(String text, String... classes) {
        return styled(new Label(text), classes);
    }

    /** A label that wraps, and is never cut short. */
    public static Label paragraph(String text, String... classes) {
        Label label = label(text, classes);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    public static Label heading(String text) {
        return label(text.toUpperCase(Locale.ROOT), "heading");
    }

    /** Classes: accent, good, warning, error. */
    public static FontIcon icon(Ikon picture, String... classes) {
        return styled(new FontIcon(picture), classes);
    }

    /** The mark of an error or a warning, which differ in shape as well as colour. */
    public static FontIcon severity(boolean error) {
        return error ? icon(Feather.X_OCTAGON, "error") : icon(Feather.ALERT_TRIANGLE, "warning");
    }

    /** Takes up the slack in a row. */
    public static Region spacer() {
        Region spacer = new Region();
        HBox.setHgrow(spacer, Priority.ALWAYS);
        return spacer;
    }

    public static HBox row(Node... children) {
        HBox row = new HBox(6, children);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    /** The strip of tools along the top of an editor or a panel. It wraps when it is too narrow. */
    public static HBox tools(Node... children) {
        return new ToolStrip(children);
    }

    /** Gives a node a tooltip, which screen readers get too. */
    public static <N extends Node> N explain(N node, String help) {
        node.setAccessibleHelp(help);
        // A tooltip is a window with a scene of its own, too dear to make for every field at start-up.
        if (node.getProperties().put(EXPLAINED, true) == null) {
            node.addEventHandler(MouseEvent.MOUSE_ENTERED, event -> {
                Tooltip tooltip = (Tooltip) node.getProperties().computeIfAbsent(Tooltip.class, key -> install(node));
                tooltip.setText(node.getAccessibleHelp());
            });
        }
        return node;
    }

    private static Tooltip install(Node node) {
        Tooltip tooltip = tooltip("");
        Tooltip.install(node, tooltip);
        return tooltip;
    }

    static Tooltip tooltip(String text) {
        Tooltip tooltip = new Tooltip(text);
        tooltip.setWrapText(true);
        tooltip.setMaxWidth(TOOLTIP_WIDTH);
        tooltip.setShowDelay(TOOLTIP_DELAY);
        tooltip.setShowDuration(Duration.INDEFINITE);
        return tooltip;
    }

    /** What stands where there is nothing yet. It says what to do next, and offers to do it. */
    public static VBox emptyState(Ikon picture, String advice, Action... offers) {
        Label text = paragraph(advice, "muted");
        text.setMaxWidth(440);
        VBox box = styled(new VBox(icon(picture), text), "empty-state");
        for (Action offer : offers) {
            box.getChildren().add(offer.button());
        }
        return box;
    }
}
