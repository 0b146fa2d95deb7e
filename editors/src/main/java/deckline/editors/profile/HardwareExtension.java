package deckline.editors.profile;

import com.google.auto.service.AutoService;
import deckline.content.asset.ProjectSettings;
import deckline.editors.kit.bench.Extension;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.look.Action;
import deckline.engine.symbols.Place;
import java.util.List;
import java.util.Map;
import org.kordamp.ikonli.feather.Feather;

/** The menu items for working with a real deck and with other people's carts. */
@AutoService(Extension.class)
public final class HardwareExtension implements Extension {
    @Override
    public Map<Place, List<Action>> actions(Workbench bench) {
        HardwareActions hardware = new HardwareActions(bench);
        return Map.of(
                Place.CART,
                List.of(
                        Action.of("Device profile", () -> bench.open(ProjectSettings.REF, "/device/calls"))
                                .icon(Feather.CPU),
                        hardware.learn(),
                        hardware.exportCheck()));
    }
}
