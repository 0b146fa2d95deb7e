package deckline.editors.campaign;

import com.google.auto.service.AutoService;
import deckline.content.campaign.Campaign;
import deckline.editors.kit.editor.Editor;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.editor.EditorKind;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

@AutoService(EditorKind.class)
public final class CampaignEditorKind implements EditorKind<Campaign> {
    @Override
    public Class<Campaign> type() {
        return Campaign.class;
    }

    @Override
    public Ikon icon() {
        return Feather.GIT_BRANCH;
    }

    @Override
    public String helpPage() {
        return "campaign";
    }

    @Override
    public Editor open(EditorContext<Campaign> context) {
        return new CampaignEditor(context);
    }
}
