package deckline.editors.grammar;

import com.google.auto.service.AutoService;
import deckline.content.grammar.Grammar;
import deckline.editors.kit.editor.Editor;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.editor.EditorKind;
import deckline.editors.kit.editor.Layout;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

@AutoService(EditorKind.class)
public final class GrammarEditorKind implements EditorKind<Grammar> {
    @Override
    public Class<Grammar> type() {
        return Grammar.class;
    }

    @Override
    public Ikon icon() {
        return Feather.MESSAGE_SQUARE;
    }

    @Override
    public String helpPage() {
        return "grammar-editor";
    }

    @Override
    public Layout layout() {
        return Layout.WIDE;
    }

    @Override
    public Editor open(EditorContext<Grammar> context) {
        return new GrammarEditor(context);
    }
}
