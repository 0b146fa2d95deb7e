package deckline.editors.kit.look;

import java.util.List;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.value.ObservableValue;
import javafx.scene.AccessibleRole;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/**
 * A canvas that fills the room it is given, takes the keyboard with a visible ring, and repaints when its size or the
 * theme changes. Any number of {@link #redraw} calls in one frame paint once.
 */
public final class Drawing extends Region {
    /** Paints the whole picture on a cleared canvas. */
    @FunctionalInterface
    public interface Painter {
        void paint(GraphicsContext g, double width, double height, Palette palette);
    }

    private final Canvas canvas = new Canvas();
    private final ObservableValue<Theme> theme;
    private final Painter painter;
    private final InvalidationListener onTheme = changed -> redraw();
    private boolean stale = true;

    /** The name is what a screen reader calls the picture. */
    public Drawing(String name, ObservableValue<Theme> theme, Painter painter) {
        this.theme = theme;
        this.painter = painter;
        canvas.setManaged(false);
        getChildren().add(canvas);
        getStyleClass().add("drawing");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setAccessibleText(name);
        setFocusTraversable(true);
        addEventHandler(MouseEvent.MOUSE_PRESSED, event -> {
            if (isFocusTraversable()) {
                requestFocus();
            }
        });
        theme.addListener(new WeakInvalidationListener(onTheme));
        HBox.setHgrow(this, Priority.ALWAYS);
        VBox.setVgrow(this, Priority.ALWAYS);
    }

    /** Gives the drawing a context menu. */
    public void offer(List<Action> actions) {
        setOnContextMenuRequested(event -> {
            event.consume();
            new ContextMenu(actions.stream().map(Action::menuItem).toArray(MenuItem[]::new))
                    .show(getScene().getWindow(), event.getScreenX(), event.getScreenY());
        });
    }

    public void redraw() {
        stale = true;
        // Unlike requestLayout, this leaves the layout of the rest of the window alone.
        setNeedsLayout(true);
        Platform.requestNextPulse();
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected double computePrefHeight(double width) {
        return 0;
    }

    @Override
    protected void layoutChildren() {
        if (!stale && canvas.getWidth() == getWidth() && canvas.getHeight() == getHeight()) {
            return;
        }
        stale = false;
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        GraphicsContext g = canvas.getGraphicsContext2D();
        g.clearRect(0, 0, getWidth(), getHeight());
        g.save();
        try {
            painter.paint(g, getWidth(), getHeight(), theme.getValue().palette());
        } catch (RuntimeException failure) {
            // Thrown from here, it would leave the rest of the window's layout half done.
            Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), failure);
        } finally {
            g.restore();
        }
    }
}
