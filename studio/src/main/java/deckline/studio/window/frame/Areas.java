package deckline.studio.window.frame;

import static deckline.studio.window.frame.Arrangement.LEAST_EDITOR;

import deckline.editors.kit.editor.Layout;
import deckline.studio.window.settings.Settings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.InvalidationListener;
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

/**
 * The window's four areas: the tree, the editor, the bottom panels under both, and the deck at the right. Each kind of
 * editor has an arrangement of its own, and so has playing, in which the deck comes first.
 */
public final class Areas extends HBox {
    private static final String PLAY = "play";
    /** Beside a deck that is being played, less of the editor than this is not worth showing. */
    private static final double LEAST_WORK = 700;

    private final Region tree;
    private final BottomPanels bottom;
    private final Region deck;
    private final VBox work;
    private final Settings settings;
    private final InvalidationListener refit = changed -> fit();
    private final Map<String, Arrangement> arrangements = new HashMap<>();
    private final BooleanProperty playing = new SimpleBooleanProperty();
    private final BooleanProperty treeShown = new SimpleBooleanProperty(true);
    private final DoubleProperty treeWidth = new SimpleDoubleProperty();
    private Arrangement editing;
    private boolean deckAlone;
    private boolean deckAway;

    public Areas(Region tree, Region editor, BottomPanels bottom, Region deck, Settings settings) {
        this.tree = tree;
        this.bottom = bottom;
        this.deck = deck;
        this.settings = settings;
        settings.keep("tree.width", treeWidth);
        settings.keep("tree.shown", treeShown);
        editing = arrangement("none", Layout.BESIDE_DECK);
        HBox upper = new HBox(tree, new Sash("the project tree", Side.LEFT, tree, treeWidth::set), editor);
        Sash overBottom = new Sash(
                "the bottom panel",
                Side.BOTTOM,
                bottom,
                size -> now().bottomHeight.set(size));
        work = new VBox(upper, overBottom, bottom);
        getChildren()
                .addAll(
                        work,
                        new Sash(
                                "the deck",
                                Side.RIGHT,
                                deck,
                                size -> now().deckWidth.set(size)),
                        deck);
        for (Region elastic : List.of(this, editor, upper, work)) {
            elastic.setMinSize(0, 0);
            elastic.setPrefSize(0, 0);
            HBox.setHgrow(elastic, Priority.ALWAYS);
            VBox.setVgrow(elastic, Priority.ALWAYS);
        }
        for (Region area : List.of(tree, bottom, deck, work)) {
            area.managedProperty().bind(area.visibleProperty());
        }
        for (Region area : List.of(tree, editor, bottom, deck)) {
            Rectangle clip = new Rectangle();
            clip.widthProperty().bind(area.widthProperty());
            clip.heightProperty().bind(area.heightProperty());
            area.setClip(clip);
        }
        for (ObservableValue<?> cause :
                List.of(widthProperty(), heightProperty(), playing, treeShown, treeWidth, bottom.wantedHeight())) {
            cause.addListener((value, before, now) -> fit());
        }
        fit();
    }

    /** Takes up the arrangement of the kind of editor that has come to the front. */
    public void arrangeFor(String kind, Layout layout) {
        editing = arrangement(kind, layout);
        fit();
    }

    /** While this is true the deck has exact pixels, and the rest has what is left. */
    public BooleanProperty playing() {
        return playing;
    }

    /** Stops playing if that leaves no room for the editor and the panels. */
    public void showWork() {
        if (!work.isVisible()) {
            playing.set(false);
        }
    }

    public void showTree(boolean shown) {
        playing.set(false);
        treeShown.set(shown);
    }

    public void showBottom(boolean shown) {
        showWork();
        now().bottomShown.set(shown);
    }

    public void toggleTree() {
        showTree(!tree.isVisible());
    }

    public void toggleBottom() {
        showBottom(!(work.isVisible() && bottom.isVisible()));
    }

    public void toggleDeck() {
        editing.deckShown.set(!deck.isVisible());
        playing.set(false);
    }

    /** Gives the bottom panel all the height that it can have, or else its usual height. */
    public void toggleTallBottom() {
        showBottom(true);
        now().bottomHeight.set(bottom.getPrefHeight() < tallestBottom() - 1 ? tallestBottom() : 0);
    }

    /** The deck is away while it has a window of its own. */
    public void placeDeck(boolean alone, boolean away) {
        deckAlone = alone;
        deckAway = away;
        playing.set(playing.get() && !away);
        fit();
    }

    /** Forgets what was dragged and hidden in this kind of editor, and in playing. */
    public void reset() {
        playing.set(false);
        treeWidth.set(0);
        treeShown.set(true);
        editing.reset();
        arrangement(PLAY, Layout.DECK_FIRST).reset();
    }

    private Arrangement now() {
        return playing.get() ? arrangement(PLAY, Layout.DECK_FIRST) : editing;
    }

    private Arrangement arrangement(String name, Layout layout) {
        return arrangements.computeIfAbsent(name, absent -> {
            Arrangement made = new Arrangement(name, layout, settings);
            made.parts().forEach(part -> part.addListener(refit));
            return made;
        });
    }

    private void fit() {
        Arrangement now = now();
        double width = getWidth();
        double scale = getScene() == null ? 1 : getScene().getWindow().getOutputScaleX();
        double played = Arrangement.playedDeck(scale);
        tree.setVisible(treeShown.get() && !playing.get());
        bottom.setVisible(now.bottomShown.get());
        deck.setVisible(deckAlone || (!deckAway && (playing.get() || now.deckShown.get())));
        work.setVisible(!deckAlone && !(playing.get() && width - played < LEAST_WORK));

        double left = size(treeWidth, width < 1600 ? 176 : 240, 120, width / 3);
        double taken = tree.isVisible() ? left : 0;
        double usual = playing.get() ? played : Arrangement.usualDeck(now.layout, width, taken, scale);
        double right = size(now.deckWidth, usual, 300, width - LEAST_EDITOR - taken);
        double wanted = Math.max(bottom.wantedHeight().get(), Math.max(190, getHeight() * 0.24));
        double below = size(now.bottomHeight, wanted, 80, tallestBottom());
        tree.setMinWidth(left);
        tree.setPrefWidth(left);
        deck.setMinWidth(work.isVisible() ? right : width - 1);
        deck.setPrefWidth(deck.getMinWidth());
        bottom.setMinHeight(below);
        bottom.setPrefHeight(below);
    }

    private double tallestBottom() {
        return getHeight() - 200;
    }

    private static double size(DoubleProperty chosen, double usual, double least, double most) {
        double dragged = chosen.get();
        return Math.round(Math.max(least, Math.min(most, dragged > 0 ? dragged : usual)));
    }
}
