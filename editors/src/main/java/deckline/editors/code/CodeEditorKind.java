package deckline.editors.code;

import com.google.auto.service.AutoService;
import deckline.content.asset.AssetRef;
import deckline.content.game.GameFile;
import deckline.content.game.Stock;
import deckline.editors.kit.editor.Editor;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.editor.EditorKind;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

@AutoService(EditorKind.class)
public final class CodeEditorKind implements EditorKind<GameFile> {
    private @Nullable Trail trail;

    @Override
    public Class<GameFile> type() {
        return GameFile.class;
    }

    @Override
    public Ikon icon() {
        return Feather.CODE;
    }

    @Override
    public String helpPage() {
        return "code-editor";
    }

    @Override
    public Optional<GameFile> stock(AssetRef ref) {
        return Stock.read(GameFile.gameOf(ref), GameFile.fileOf(ref)).map(GameFile::new);
    }

    @Override
    public Editor open(EditorContext<GameFile> context) {
        if (trail == null) {
            trail = new Trail(context.bench());
        }
        return new CodeEditor(context, trail);
    }
}
