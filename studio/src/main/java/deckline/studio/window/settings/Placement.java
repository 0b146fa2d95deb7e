package deckline.studio.window.settings;

import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Where a window goes: where it was last time, if enough of it would still be on a screen. */
public final class Placement {
    /** How much of the title bar must show for the window to be draggable. */
    private static final double GRIP = 120;

    private Placement() {}

    /** The first screen is the main one. */
    public static Rectangle2D onScreen(Rectangle2D wanted, List<Rectangle2D> screens) {
        for (Rectangle2D screen : screens) {
            double across = Math.min(wanted.getMaxX(), screen.getMaxX()) - Math.max(wanted.getMinX(), screen.getMinX());
            boolean titleShows = wanted.getMinY() >= screen.getMinY() && wanted.getMinY() <= screen.getMaxY() - GRIP;
            if (across >= GRIP && titleShows && wanted.getHeight() <= screen.getHeight()) {
                return wanted;
            }
        }
        return centred(wanted.getWidth(), wanted.getHeight(), screens.get(0));
    }

    /** Puts the stage where the settings remember it under this key, or else centres it at the given size. */
    public static void restore(Stage stage, Settings settings, String key, double width, double height) {
        List<Rectangle2D> screens = Stream.concat(Stream.of(Screen.getPrimary()), Screen.getScreens().stream())
                .map(Screen::getVisualBounds)
                .toList();
        Rectangle2D usual = centred(width, height, screens.get(0));
        Rectangle2D place = onScreen(
                new Rectangle2D(
                        settings.number(key + ".x", usual.getMinX()),
                        settings.number(key + ".y", usual.getMinY()),
                        Math.max(stage.getMinWidth(), settings.number(key + ".width", usual.getWidth())),
                        Math.max(stage.getMinHeight(), settings.number(key + ".height", usual.getHeight()))),
                screens);
        stage.setX(place.getMinX());
        stage.setY(place.getMinY());
        stage.setWidth(place.getWidth());
        stage.setHeight(place.getHeight());
        stage.setMaximized(settings.flag(key + ".maximized", false));
        stage.addEventHandler(WindowEvent.WINDOW_SHOWN, event -> askForSizeAgain(stage));
    }

    /** On GTK under some window managers, the first window loses the size that it was given before it showed. */
    private static void askForSizeAgain(Stage stage) {
        if (!stage.isMaximized()) {
            double width = stage.getWidth();
            double height = stage.getHeight();
            // Only a change is passed on, and the changes of one frame go as one.
            stage.setWidth(width - 1);
            stage.setHeight(height - 1);
            stage.setWidth(width);
            stage.setHeight(height);
        }
    }

    public static void remember(Stage stage, Settings settings, String key) {
        settings.put(key + ".maximized", stage.isMaximized());
        if (!stage.isMaximized() && !stage.isFullScreen()) {
            settings.put(key + ".x", stage.getX());
            settings.put(key + ".y", stage.getY());
            settings.put(key + ".width", stage.getWidth());
            settings.put(key + ".height", stage.getHeight());
        }
    }

    private static Rectangle2D centred(double width, double height, Rectangle2D screen) {
        double w = Math.min(width, screen.getWidth());
        double h = Math.min(height, screen.getHeight());
        return new Rectangle2D(
                screen.getMinX() + (screen.getWidth() - w) / 2, screen.getMinY() + (screen.getHeight() - h) / 2, w, h);
    }
}
