package deckline.studio.window.frame;

import deckline.engine.display.Frame;
import deckline.studio.window.settings.Settings;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Side;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;

/** The window's four areas: the tree, the editor, the bottom panels under both, and the deck at the right. */
public final class Areas extends HBox {
    private static final double LEAST_EDITOR = 560;
    /** What the tree, an editor and its inspector need to be comfortable. */
    private static final double USUAL_WORK = 850;

    private static final double BEZEL = 28;

    private final Region tree;
    private final Region bottom;
    private final Region deck;
    private final VBox work;
    private final BooleanProperty treeShown = new SimpleBooleanProperty(true);
    private final BooleanProperty bottomShown = new SimpleBooleanProperty(true);
    /** Each is 0 until it has been dragged, and the area then follows the size of the window. */
    private final DoubleProperty treeWidth = new SimpleDoubleProperty();

    private final DoubleProperty bottomHeight = new SimpleDoubleProperty();
    private final DoubleProperty deckWidth = new SimpleDoubleProperty();

    public Areas(Region tree, Region editor, Region bottom, Region deck, Settings settings) {
        this.tree = tree;
        this.bottom = bottom;
        this.deck = deck;
        settings.keep("tree.width", treeWidth);
        settings.keep("bottom.height", bottomHeight);
        settings.keep("deck.width", deckWidth);
        settings.keep("tree.shown", treeShown);
        settings.keep("bottom.shown", bottomShown);
        tree.visibleProperty().bind(treeShown);
        bottom.visibleProperty().bind(bottomShown);
        HBox upper = new HBox(tree, new Sash("the project tree", Side.LEFT, tree, treeWidth), editor);
        work = new VBox(upper, new Sash("the bottom panel", Side.BOTTOM, bottom, bottomHeight), bottom);
        getChildren().addAll(work, new Sash("the deck", Side.RIGHT, deck, deckWidth), deck);
        for (Region elastic : List.of(this, editor, upper, work)) {
            elastic.setMinSize(0, 0);
            elastic.setPrefSize(0, 0);
            HBox.setHgrow(elastic, Priority.ALWAYS);
            VBox.setVgrow(elastic, Priority.ALWAYS);
        }
        for (Region area : List.of(tree, bottom, deck, work)) {
            area.managedProperty().bind(area.visibleProperty());
            area.visibleProperty().addListener((shown, before, now) -> fit());
        }
        for (Region area : List.of(tree, editor, bottom, deck)) {
            Rectangle clip = new Rectangle();
            clip.widthProperty().bind(area.widthProperty());
            clip.heightProperty().bind(area.heightProperty());
            area.setClip(clip);
        }
        for (ObservableValue<Number> size :
                List.of(widthProperty(), heightProperty(), treeWidth, bottomHeight, deckWidth)) {
            size.addListener((value, before, now) -> fit());
        }
    }

    public BooleanProperty treeShown() {
        return treeShown;
    }

    public BooleanProperty bottomShown() {
        return bottomShown;
    }

    /** Gives the whole window to the deck, or takes it back. */
    public void setDeckAlone(boolean alone) {
        work.setVisible(!alone);
    }

    public void reset() {
        List.of(treeWidth, bottomHeight, deckWidth).forEach(size -> size.set(0));
        treeShown.set(true);
        bottomShown.set(true);
    }

    private void fit() {
        double width = getWidth();
        double scale = getScene() == null ? 1 : getScene().getWindow().getOutputScaleX();
        double left = size(treeWidth, 176, 120, width / 3);
        double right = work.isVisible()
                ? size(deckWidth, usualDeck(width, scale), 300, width - LEAST_EDITOR - (tree.isVisible() ? left : 0))
                : width - 1;
        double below = size(bottomHeight, Math.max(190, getHeight() * 0.26), 80, getHeight() - 260);
        tree.setMinWidth(left);
        tree.setPrefWidth(left);
        deck.setMinWidth(right);
        deck.setPrefWidth(right);
        bottom.setMinHeight(below);
        bottom.setPrefHeight(below);
    }

    /** As large as the deck can be with exact pixels, or if there is no room for those, a filtered fit. */
    static double usualDeck(double windowWidth, double scale) {
        double room = windowWidth - USUAL_WORK;
        double exact = Frame.WIDTH / scale;
        double times = Math.floor((Math.min(room, Frame.WIDTH * 1.5) - BEZEL) / exact);
        return times >= 1 ? Math.ceil(times * exact) + BEZEL : Math.max(320, Math.min(540, room - 30));
    }

    private static double size(DoubleProperty chosen, double usual, double least, double most) {
        return Math.round(Math.max(least, Math.min(most, chosen.get() > 0 ? chosen.get() : usual)));
    }
}
