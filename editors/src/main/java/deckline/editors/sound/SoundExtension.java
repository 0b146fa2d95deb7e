package deckline.editors.sound;

import com.google.auto.service.AutoService;
import deckline.editors.kit.bench.Extension;
import deckline.editors.kit.bench.Panel;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.look.Action;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.exporters.machine.Recordings;
import deckline.preview.session.CartImage;
import deckline.preview.session.DeckSession;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.kordamp.ikonli.feather.Feather;

/** Adds the sound instruments, and saving the sound of the game that was played on the deck. */
@AutoService(Extension.class)
public final class SoundExtension implements Extension {
    @Override
    public List<Panel> panels(Workbench bench) {
        return List.of(new Panel("Sound", () -> new SoundPanel(bench).view()));
    }

    @Override
    public Map<Place, List<Action>> actions(Workbench bench) {
        DeckSession session = bench.deck().session();
        Action save = Action.of("Save the game's sound…", () -> {
            CartImage cart = session.cart().orElseThrow();
            Launch launch = session.timeline().launch();
            List<Input> keys = session.timeline().inputs();
            SoundFiles.save(
                    bench,
                    cart.title(),
                    () -> Recordings.game(cart.container(), cart.profile(), launch, keys, OptionalLong.empty()));
        });
        return Map.of(
                Place.DECK,
                List.of(save.icon(Feather.MUSIC).when(session.cartProperty().isNotNull())));
    }
}
