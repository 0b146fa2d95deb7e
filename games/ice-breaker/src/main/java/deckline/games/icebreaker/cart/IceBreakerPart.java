package deckline.games.icebreaker.cart;

import com.google.auto.service.AutoService;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.engine.form.Form;
import deckline.exporters.cart.CartPart;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.chain.ChainKind;
import deckline.games.icebreaker.chain.IceBreaker;
import deckline.linker.Data;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Puts ICE Breaker's Lisp, chains and tuning into a cart. */
@AutoService(CartPart.class)
public final class IceBreakerPart implements CartPart {
    @Override
    public String subject() {
        return "missions";
    }

    @Override
    public boolean serves(Game game) {
        return game.id().equals(IceBreaker.ID);
    }

    /** Each tuning number's key, in capitals, names its place in {@code *tuning*}. */
    @Override
    public Map<String, Form> constants(Game game) {
        Map<String, Form> places = new HashMap<>();
        for (String key : game.definition().tuning().keySet()) {
            places.put(key.toUpperCase(Locale.ROOT), Form.num(places.size()));
        }
        return places;
    }

    /** A cart with no missions cannot be exported, but its preview needs something to show. */
    @Override
    public Map<String, Data> data(Project project, Cart cart) {
        byte[] tuning = ChainData.tuning(cart);
        byte[] grain = ChainData.grain(cart);
        List<Chain> chains = cart.missions().isEmpty()
                ? List.of(new ChainKind().blank("No missions yet"))
                : cart.missions(project, Chain.class);
        List<Data> missions = chains.stream()
                .map(chain -> Data.of(ChainData.mission(chain, tuning, grain)))
                .toList();
        return Map.of("*grain*", Data.of(grain), "*chains*", Data.of(missions));
    }
}
