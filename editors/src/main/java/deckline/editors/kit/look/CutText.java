package deckline.editors.kit.look;

import javafx.scene.Scene;
import javafx.scene.control.Labeled;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.text.Text;

/** A designer's name can be longer than any column. Where one is cut short, resting the pointer on it shows it whole. */
public final class CutText {
    private CutText() {}

    public static void explainIn(Scene scene) {
        scene.addEventFilter(MouseEvent.MOUSE_ENTERED_TARGET, event -> {
            if (event.getTarget() instanceof Labeled label && label.getAccessibleHelp() == null) {
                Tooltip own = (Tooltip) label.getProperties().get(CutText.class);
                if (label.getTooltip() == null || label.getTooltip().equals(own)) {
                    explain(label);
                }
            }
        });
    }

    public static boolean isCut(Labeled label) {
        return label.getChildrenUnmodifiable().stream()
                .anyMatch(child -> child instanceof Text shown
                        && shown.getText().endsWith(label.getEllipsisString())
                        && !shown.getText().equals(label.getText()));
    }

    /** A list's cells are used again for other rows, so this is done afresh each time that the pointer arrives. */
    private static void explain(Labeled label) {
        Tooltip whole = isCut(label) ? Controls.tooltip(label.getText()) : null;
        if (!label.tooltipProperty().isBound()) {
            label.setTooltip(whole);
            label.getProperties().put(CutText.class, whole);
        }
    }
}
