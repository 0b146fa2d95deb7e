package deckline.studio.window.deck;

import com.google.auto.service.AutoService;
import deckline.editors.kit.bench.Extension;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.look.Action;
import deckline.engine.symbols.Place;
import java.util.List;
import java.util.Map;

/** For a cart file that is played on an open project's deck. */
@AutoService(Extension.class)
public final class TesterExtension implements Extension {
    @Override
    public Map<Place, List<Action>> actions(Workbench bench) {
        return Map.of(
                Place.DECK,
                new TesterActions(bench.deck().session(), bench.window(), bench.background(), bench::say)
                        .all().stream()
                                .map(action -> action.in("Testing a cart file"))
                                .toList());
    }
}
