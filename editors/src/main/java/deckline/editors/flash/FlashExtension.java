package deckline.editors.flash;

import com.google.auto.service.AutoService;
import deckline.editors.kit.bench.Extension;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.look.Action;
import deckline.engine.symbols.Place;
import deckline.exporters.flash.MountedCard;
import deckline.exporters.flash.Volume;
import java.util.List;
import java.util.Map;
import org.kordamp.ikonli.feather.Feather;

/** Puts the Flash dialog in the Cart menu. */
@AutoService(Extension.class)
public final class FlashExtension implements Extension {
    @Override
    public Map<Place, List<Action>> actions(Workbench bench) {
        Runnable show = () -> new FlashDialog(bench, Volume::removable, new MountedCard()).show();
        return Map.of(
                Place.CART,
                List.of(Action.of("Flash to a card…", show).icon(Feather.ZAP).shortcut("Shortcut+Shift+F")));
    }
}
