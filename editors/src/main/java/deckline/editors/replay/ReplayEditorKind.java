package deckline.editors.replay;

import com.google.auto.service.AutoService;
import deckline.content.replay.Replay;
import deckline.editors.kit.editor.Editor;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.editor.EditorKind;
import deckline.editors.kit.editor.Layout;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

@AutoService(EditorKind.class)
public final class ReplayEditorKind implements EditorKind<Replay> {
    @Override
    public Class<Replay> type() {
        return Replay.class;
    }

    @Override
    public Ikon icon() {
        return Feather.FILM;
    }

    @Override
    public String helpPage() {
        return "preview";
    }

    @Override
    public Layout layout() {
        return Layout.DECK_FIRST;
    }

    @Override
    public Editor open(EditorContext<Replay> context) {
        return new ReplayEditor(context);
    }
}
