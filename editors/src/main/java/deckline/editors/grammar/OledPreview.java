package deckline.editors.grammar;

import deckline.content.grammar.Grammar;
import deckline.editors.kit.editor.EditorContext;
import deckline.engine.cipher.OledFrame;
import deckline.engine.display.CodePage;
import deckline.engine.display.Font;
import deckline.preview.display.OledView;
import javafx.scene.layout.StackPane;

/** The deck's OLED, for a voice that runs on Unicode text. */
final class OledPreview extends StackPane {
    private final OledView view = new OledView();
    private final EditorContext<Grammar> context;

    OledPreview(EditorContext<Grammar> context) {
        this.context = context;
        getChildren().add(view);
        getStyleClass().add("oled-preview");
        setMinHeight(USE_PREF_SIZE);
        setMaxWidth(USE_PREF_SIZE);
    }

    void show(OledFrame frame) {
        view.show(new OledFrame(frame.rows().stream().map(CodePage::encode).toList(), frame.fade()), font());
    }

    private Font font() {
        return Font.orStandard(context.project().getValue().profile().display().font());
    }
}
