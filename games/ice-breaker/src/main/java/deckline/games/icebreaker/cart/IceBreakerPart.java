package deckline.games.icebreaker.cart;

import com.google.auto.service.AutoService;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.cart.Tuning;
import deckline.engine.form.Form;
import deckline.exporters.cart.CartPart;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.chain.ChainKind;
import deckline.games.icebreaker.chain.IceBreaker;
import deckline.linker.Data;
import java.util.List;
import java.util.Map;

/** Puts ICE Breaker's chains into a cart. */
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

    @Override
    public Map<String, Form> constants(Game game) {
        return new ChainData(game).constants();
    }

    /** A cart with no missions cannot be exported, but its preview needs something to show. */
    @Override
    public Map<String, Data> data(Project project, Cart cart) {
        Tuning tuning = Tuning.of(project, cart);
        ChainData data = new ChainData(tuning.game());
        List<Chain> chains = cart.missions().isEmpty()
                ? List.of(new ChainKind().blank("No missions yet"))
                : cart.missions(project, Chain.class);
        List<Data> missions =
                chains.stream().map(chain -> Data.of(data.pack(chain, tuning))).toList();
        return Map.of("*chains*", Data.of(missions));
    }
}
