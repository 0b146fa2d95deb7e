package deckline.editors.kit.field;

import deckline.content.asset.Asset;
import deckline.content.asset.Problem;
import deckline.editors.kit.bench.Workbench;
import java.util.List;
import java.util.function.UnaryOperator;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The asset that fields show and change. */
public interface Edited<T extends Asset> {
    Workbench bench();

    /** The asset as it is now. */
    T get();

    /** This asset's problems. */
    ObservableValue<List<Problem>> problems();

    /** Changes the asset as part of a gesture, whose edits merge into one undo step. Make a new object for each drag. */
    void edit(String label, @Nullable Object gesture, UnaryOperator<T> change);
}
