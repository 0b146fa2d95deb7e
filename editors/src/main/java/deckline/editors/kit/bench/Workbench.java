package deckline.editors.kit.bench;

import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.editors.kit.job.Background;
import deckline.editors.kit.look.Theme;
import deckline.exporters.budget.Budget;
import deckline.exporters.check.Checker;
import deckline.preview.keys.Keyboard;
import deckline.psg.output.AudioOut;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The open project, and the window around it, as editors and panels see them. Use it on the FX thread. */
public interface Workbench {
    Path folder();

    ObservableValue<Project> project();

    /**
     * Changes the project as one undo step, named by a label such as "Add zone". Consecutive edits with equal gestures
     * merge into one step: make a new object when a drag starts, and pass it until the drag ends.
     */
    void edit(String label, @Nullable Object gesture, UnaryOperator<Project> change);

    /** Everything in the problem list. It follows an edit after a moment. */
    ObservableValue<List<Problem>> problems();

    /** The one that fills the problem list, so that Export and Flash agree with it. */
    Checker checker();

    /** Each playable cart's budget, which the checks set after each edit. {@link Room} reads it for an editor. */
    ObjectProperty<List<Budget>> budgets();

    /** Puts what an analysis found in the problem list, in place of what the same source reported before. */
    void report(Object source, List<Problem> found);

    /** The asset whose editor is in front. */
    ObservableValue<Optional<AssetRef>> active();

    /** Brings up an asset's editor, at a JSON pointer unless that is empty. */
    void open(AssetRef asset, String pointer);

    /** Asks for a name, and makes an asset of this kind. */
    void create(AssetKind<?> kind);

    /** Brings the bottom panel with this title to the front. */
    void showPanel(String title);

    /** Says something in the status bar. */
    void say(String message);

    Playback deck();

    /** Gives the deck the keyboard and the room for exact pixels, as a Play action should. */
    void focusDeck();

    /** Gives the deck the keyboard at the size that it has, so that the editor and the panels stay in view. */
    void keysToDeck();

    /** Says which note or deck key a key event means, and what is printed on the designer's keys. */
    Keyboard keyboard();

    AudioOut audio();

    Background background();

    ObservableValue<Theme> theme();

    /** The owner for dialogs and file choosers. */
    Window window();
}
