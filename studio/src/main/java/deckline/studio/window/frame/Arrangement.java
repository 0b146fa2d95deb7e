package deckline.studio.window.frame;

import deckline.editors.kit.editor.Layout;
import deckline.engine.display.Frame;
import deckline.studio.window.settings.Settings;
import java.util.List;
import javafx.beans.Observable;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;

/** How the designer likes the window for one kind of editor, or for playing. */
final class Arrangement {
    static final double LEAST_EDITOR = 560;
    /** The deck's case, around its screen. */
    private static final double BEZEL = 16;
    /** A character is eight pixels wide, so at a number of eighths every character is filtered alike. */
    private static final int EIGHTHS = 8;

    private static final int LEAST_EIGHTHS = 3;

    final Layout layout;
    final BooleanProperty deckShown;
    final BooleanProperty bottomShown;
    /** Each is 0 until it has been dragged, and the area then follows the size of the window. */
    final DoubleProperty deckWidth = new SimpleDoubleProperty();

    final DoubleProperty bottomHeight = new SimpleDoubleProperty();

    Arrangement(String name, Layout layout, Settings settings) {
        this.layout = layout;
        deckShown = new SimpleBooleanProperty(layout != Layout.WIDE);
        bottomShown = new SimpleBooleanProperty(settings.flag("bottom.shown", true));
        settings.keep("layout." + name + ".deck.shown", deckShown);
        settings.keep("layout." + name + ".deck.width", deckWidth);
        settings.keep("layout." + name + ".bottom.shown", bottomShown);
        settings.keep("layout." + name + ".bottom.height", bottomHeight);
    }

    List<Observable> parts() {
        return List.of(deckShown, bottomShown, deckWidth, bottomHeight);
    }

    void reset() {
        deckShown.set(layout != Layout.WIDE);
        bottomShown.set(true);
        deckWidth.set(0);
        bottomHeight.set(0);
    }

    /** The deck's width until it is dragged. The scale is the display's, in physical pixels for each logical one. */
    static double usualDeck(Layout layout, double window, double tree, double scale) {
        double editor = layout == Layout.DECK_FIRST ? LEAST_EDITOR : 0.53 * window;
        double fit = (window - tree - editor - BEZEL) * scale / Frame.WIDTH;
        double times = fit >= 1
                ? Math.floor(Math.min(fit, 1.5 * scale))
                : Math.max(LEAST_EIGHTHS * scale, Math.floor(fit * EIGHTHS)) / EIGHTHS;
        return Math.ceil(times * Frame.WIDTH / scale) + BEZEL;
    }

    /** The width at which the deck is played: exact pixels, about as large as they are on a display with no scaling. */
    static double playedDeck(double scale) {
        return Math.ceil(Math.max(1, Math.round(scale)) * Frame.WIDTH / scale) + BEZEL;
    }
}
