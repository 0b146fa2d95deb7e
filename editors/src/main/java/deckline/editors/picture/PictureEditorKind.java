package deckline.editors.picture;

import com.google.auto.service.AutoService;
import deckline.content.picture.Picture;
import deckline.editors.kit.editor.Editor;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.editor.EditorKind;
import deckline.editors.kit.editor.Layout;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

@AutoService(EditorKind.class)
public final class PictureEditorKind implements EditorKind<Picture> {
    @Override
    public Class<Picture> type() {
        return Picture.class;
    }

    @Override
    public Ikon icon() {
        return Feather.IMAGE;
    }

    @Override
    public String helpPage() {
        return "picture-editor";
    }

    @Override
    public Layout layout() {
        return Layout.WIDE;
    }

    @Override
    public Editor open(EditorContext<Picture> context) {
        return new PictureEditor(context);
    }
}
