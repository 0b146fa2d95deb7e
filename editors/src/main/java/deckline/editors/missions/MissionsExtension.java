package deckline.editors.missions;

import com.google.auto.service.AutoService;
import deckline.editors.kit.bench.Extension;
import deckline.editors.kit.bench.Panel;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.look.Action;
import deckline.engine.symbols.Place;
import java.util.List;
import java.util.Map;

@AutoService(Extension.class)
public final class MissionsExtension implements Extension {
    private static final String TITLE = "Missions";
    private static final double HEIGHT = 320;

    @Override
    public List<Panel> panels(Workbench bench) {
        return List.of(new Panel(TITLE, () -> new MissionsPanel(bench), HEIGHT));
    }

    @Override
    public Map<Place, List<Action>> actions(Workbench bench) {
        return Map.of(
                Place.CART,
                List.of(Action.of("Table of all missions", () -> bench.showPanel(TITLE))
                        .shortcut("Shortcut+Shift+M")));
    }
}
