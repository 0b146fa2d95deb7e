package deckline.editors.level;

import com.google.auto.service.AutoService;
import deckline.content.game.Level;
import deckline.editors.kit.editor.Editor;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.editor.EditorKind;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

@AutoService(EditorKind.class)
public final class LevelEditorKind implements EditorKind<Level> {
    @Override
    public Class<Level> type() {
        return Level.class;
    }

    @Override
    public Ikon icon() {
        return Feather.MAP;
    }

    @Override
    public String helpPage() {
        return "levels";
    }

    @Override
    public Editor open(EditorContext<Level> context) {
        return new LevelEditor(context);
    }
}
