package deckline.games.takezo.editor;

import com.google.auto.service.AutoService;
import deckline.editors.kit.editor.Editor;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.editor.EditorKind;
import deckline.games.takezo.match.Matches;
import deckline.games.takezo.scenario.Scenario;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

@AutoService(EditorKind.class)
public final class ScenarioEditorKind implements EditorKind<Scenario> {
    @Override
    public Class<Scenario> type() {
        return Scenario.class;
    }

    @Override
    public Ikon icon() {
        return Feather.GRID;
    }

    @Override
    public String helpPage() {
        return "scenario-editor";
    }

    @Override
    public Editor open(EditorContext<Scenario> context) {
        return new ScenarioEditor(context, new Matches(context.bench().deck().builder()));
    }
}
