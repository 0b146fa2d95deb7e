package deckline.editors.machine;

import com.google.auto.service.AutoService;
import deckline.content.machine.Machine;
import deckline.editors.kit.editor.Editor;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.editor.EditorKind;
import deckline.editors.kit.editor.Layout;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** Opens PSG machines. */
@AutoService(EditorKind.class)
public final class MachineEditorKind implements EditorKind<Machine> {
    @Override
    public Class<Machine> type() {
        return Machine.class;
    }

    @Override
    public Ikon icon() {
        return Feather.MUSIC;
    }

    @Override
    public String helpPage() {
        return "sound-editor";
    }

    @Override
    public Layout layout() {
        return Layout.WIDE;
    }

    @Override
    public Editor open(EditorContext<Machine> context) {
        return new MachineEditor(context);
    }
}
