package deckline.games.takezo.match;

import com.google.auto.service.AutoService;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.cart.Tuning;
import deckline.exporters.cart.CartPart;
import deckline.exporters.tuning.TuningPart;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Takezo;
import deckline.linker.Data;
import java.util.List;
import java.util.Map;

/** Takezo's code, its scenarios and its tuning. */
@AutoService(CartPart.class)
public final class TakezoPart implements CartPart {
    @Override
    public String subject() {
        return "missions";
    }

    @Override
    public boolean serves(Game game) {
        return game.id().equals(Takezo.ID);
    }

    @Override
    public Map<String, Data> data(Project project, Cart cart) {
        List<Data> missions = cart.missions(project, Scenario.class).stream()
                .map(scenario -> Data.of(MissionBytes.of(scenario, cart)))
                .toList();
        return Map.of("*missions*", Data.of(missions));
    }

    static Data tuning(Cart cart) {
        return Data.of(tuningBytes(cart));
    }

    static byte[] tuningBytes(Cart cart) {
        return TuningPart.bytes(Tuning.of(Game.stock(Takezo.ID), cart));
    }
}
