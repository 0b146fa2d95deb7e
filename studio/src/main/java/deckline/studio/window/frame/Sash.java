package deckline.studio.window.frame;

import java.util.function.DoubleConsumer;
import javafx.geometry.Side;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;

/** The line between a side area and the middle of the window. Drag it, or focus it and use the arrow keys. */
public final class Sash extends Region {
    private static final double KEY_STEP = 16;
    private static final double GRIP = 3;

    private final Side side;
    private final Region area;
    private final DoubleConsumer size;
    private double grabbedAt;
    private double grabbedSize;

    /** Dragging sets the size; the owner decides how much of it the area gets. */
    public Sash(String name, Side side, Region area, DoubleConsumer size) {
        this.side = side;
        this.area = area;
        this.size = size;
        getStyleClass().add("sash");
        setMinSize(1, 1);
        setViewOrder(-1);
        setCursor(side.isVertical() ? Cursor.H_RESIZE : Cursor.V_RESIZE);
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.SLIDER);
        setAccessibleText("Size of " + name);
        Region grip = new Region();
        grip.setManaged(false);
        getChildren().add(grip);
        layoutBoundsProperty()
                .addListener(changed -> grip.resizeRelocate(
                        side.isVertical() ? -GRIP : 0,
                        side.isVertical() ? 0 : -GRIP,
                        side.isVertical() ? 2 * GRIP + 1 : getWidth(),
                        side.isVertical() ? getHeight() : 2 * GRIP + 1));
        visibleProperty().bind(area.visibleProperty());
        managedProperty().bind(visibleProperty());
        setOnMousePressed(event -> {
            grabbedAt = along(event);
            grabbedSize = extent();
        });
        setOnMouseDragged(event -> stretch(grabbedSize, along(event) - grabbedAt));
        setOnKeyPressed(event -> {
            if (event.getCode().isArrowKey()) {
                event.consume();
                stretch(
                        extent(),
                        event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.UP ? -KEY_STEP : KEY_STEP);
            }
        });
    }

    private double along(MouseEvent event) {
        return side.isVertical() ? event.getSceneX() : event.getSceneY();
    }

    private double extent() {
        return side.isVertical() ? area.getWidth() : area.getHeight();
    }

    private void stretch(double from, double by) {
        size.accept(Math.max(1, Math.rint(from + (side == Side.LEFT ? by : -by))));
    }
}
