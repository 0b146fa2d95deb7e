package deckline.editors.grammar;

import deckline.editors.kit.look.Controls;
import deckline.engine.cipher.Block;
import java.util.Locale;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;

/** How much of the deck's 8 KB the grammar takes. */
final class SizeGauge extends HBox {
    SizeGauge(ReadOnlyIntegerProperty bytes, Label room) {
        super(6);
        setAlignment(Pos.CENTER_RIGHT);
        ProgressBar bar = Controls.styled(new ProgressBar(), "size-bar");
        bar.setAccessibleText("Size of the grammar");
        Label figure = Controls.label("", "muted", "small");
        figure.setId("size");
        figure.setMinWidth(USE_PREF_SIZE);
        bytes.subscribe(size -> {
            boolean over = size.intValue() > Block.MAX_BYTES;
            bar.setProgress(Math.min(1, size.doubleValue() / Block.MAX_BYTES));
            bar.pseudoClassStateChanged(PseudoClass.getPseudoClass("over"), over);
            figure.setText(String.format(Locale.ROOT, "%,d of %,d bytes", size.intValue(), Block.MAX_BYTES));
            figure.setGraphic(over ? Controls.severity(true) : null);
        });
        getChildren().addAll(figure, bar, room);
        room.setWrapText(false);
        room.setMinHeight(USE_COMPUTED_SIZE);
        Controls.explain(
                this,
                "The deck holds 8 KB of grammar, as Lisp text. Moments' lines do not count. Each name also takes about 5 of the cart's objects.");
    }
}
