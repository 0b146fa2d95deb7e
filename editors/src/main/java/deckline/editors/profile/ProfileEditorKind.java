package deckline.editors.profile;

import com.google.auto.service.AutoService;
import deckline.content.asset.ProjectSettings;
import deckline.editors.kit.editor.Editor;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.editor.EditorKind;
import deckline.editors.kit.editor.Layout;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

@AutoService(EditorKind.class)
public final class ProfileEditorKind implements EditorKind<ProjectSettings> {
    @Override
    public Class<ProjectSettings> type() {
        return ProjectSettings.class;
    }

    @Override
    public Ikon icon() {
        return Feather.CPU;
    }

    @Override
    public String helpPage() {
        return "hardware";
    }

    @Override
    public Layout layout() {
        return Layout.WIDE;
    }

    @Override
    public Editor open(EditorContext<ProjectSettings> context) {
        return new ProfileEditor(context);
    }
}
