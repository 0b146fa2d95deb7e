package deckline.exporters.lisp;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Tuning;
import deckline.content.project.Starter;
import deckline.engine.container.Container;
import deckline.engine.deck.Deck;
import deckline.engine.deck.DeckListener;
import deckline.engine.deck.Engine;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.fast.CodeCache;
import deckline.exporters.cart.CartBuilder;
import deckline.games.icebreaker.chain.IceBreaker;
import deckline.games.takezo.match.Bot;
import deckline.games.takezo.match.Match;
import deckline.games.takezo.match.Playout;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Takezo;
import deckline.linker.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Both carts, played to their ends on the two Lisps side by side. The fast one has run another game before. */
class WholeGamesTest {
    private static final CartBuilder BUILDER = new CartBuilder();
    private static final Project PROJECT = Starter.project();
    private static final Launch LAUNCH = Launch.DEFAULT.withSeed(86).withReputation(99);

    /** Low enough that the screens are compiled too. */
    private final CodeCache cache = new CodeCache(40);

    @Test
    void iceBreakerLooksTheSameAfterEveryKey() {
        List<Input> moves = Input.parse("cons cons cons cons cdr cdr car link pad-1 pad-2 apply info nil eval");
        Random random = new Random(86);
        List<Input> keys = new ArrayList<>(Input.parse("pad-1 pad-2 pad-5 eval"));
        random.ints(400, 0, moves.size()).forEach(move -> keys.add(moves.get(move)));

        playOnBoth(IceBreaker.ID, 5, keys);
    }

    @Test
    void takezoLooksTheSameAfterEveryKey() {
        Cart cart = PROJECT.get(Cart.class, Takezo.ID);
        Scenario scenario = PROJECT.get(Scenario.class, "proxy-fight");
        Match match = new Match(BUILDER, Takezo.of(PROJECT), Lisp.fast(cache))
                .setUp(Tuning.of(PROJECT, cart), scenario, LAUNCH.seed());
        Playout game = Playout.of(match, Bot.balanced(2), Bot.opponentOf(scenario));

        playOnBoth(Takezo.ID, cart.missions().indexOf("proxy-fight") + 1, game.keys());
    }

    private void playOnBoth(String cartId, int mission, List<Input> keys) {
        Container cart = BUILDER.build(PROJECT, cartId).container();
        Container unpaged = BUILDER.build(PROJECT, cartId, Target.UNPAGED).container();
        Launch launch = LAUNCH.withMission(mission);
        Deck metered = Deck.start(cart, PROJECT.profile(), launch);
        Engine engine = BUILDER.code(PROJECT.get(Cart.class, cartId).rules(PROJECT), PROJECT.profile(), Target.UNPAGED)
                .fastEngine(cache);
        Deck earlier =
                new Deck(unpaged, PROJECT.profile(), LAUNCH.withSeed(7).withMission(1), engine, DeckListener.NONE);
        earlier.boot();
        earlier.play(keys.subList(0, 20));
        Deck fast = new Deck(unpaged, PROJECT.profile(), launch, engine, DeckListener.NONE);
        fast.boot();
        for (int key = 0; key < keys.size() && metered.result().isEmpty(); key++) {
            metered.play(keys.get(key));
            fast.play(keys.get(key));
            assertThat(fast.frame()).as("after key %d", key + 1).isEqualTo(metered.frame());
        }
        assertThat(fast.result()).isPresent().isEqualTo(metered.result());
        assertThat(cache.classes()).isNotEmpty();
    }
}
