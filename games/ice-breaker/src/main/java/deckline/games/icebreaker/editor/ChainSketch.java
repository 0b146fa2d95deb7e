package deckline.games.icebreaker.editor;

import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Theme;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.chain.ChainSystem;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** A chain at a glance, for a list: each system's name over the marks of its zones. */
final class ChainSketch {
    private ChainSketch() {}

    static Node of(Chain chain, ObservableValue<Theme> theme) {
        HBox sketch = Controls.row();
        for (ChainSystem system : chain.systems()) {
            if (!sketch.getChildren().isEmpty()) {
                sketch.getChildren().add(Controls.icon(Feather.CHEVRON_RIGHT));
            }
            HBox marks = new HBox();
            system.zones().forEach(zone -> marks.getChildren().add(ClassMark.icon(zone.ice(), theme)));
            sketch.getChildren().add(new VBox(Controls.label(system.name(), "small"), marks));
        }
        return sketch;
    }
}
