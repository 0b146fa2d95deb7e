package deckline.games.icebreaker.editor;

import com.google.auto.service.AutoService;
import deckline.editors.kit.editor.Editor;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.editor.EditorKind;
import deckline.games.icebreaker.chain.Chain;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

@AutoService(EditorKind.class)
public final class ChainEditorKind implements EditorKind<Chain> {
    @Override
    public Class<Chain> type() {
        return Chain.class;
    }

    @Override
    public Ikon icon() {
        return Feather.LINK;
    }

    @Override
    public String helpPage() {
        return "chain-editor";
    }

    @Override
    public Editor open(EditorContext<Chain> context) {
        return new ChainEditor(context);
    }
}
