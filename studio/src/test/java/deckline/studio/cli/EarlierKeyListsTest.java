package deckline.studio.cli;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.Project;
import deckline.content.project.Starter;
import deckline.engine.deck.Deck;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.engine.deck.MissionResult;
import deckline.exporters.cart.BuiltCart;
import deckline.exporters.cart.CartBuilder;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every key list in the manual of 0.2.0, on today's starter carts. What is expected is what 0.2.0 did. */
class EarlierKeyListsTest {
    private static final Project STARTER = Starter.project();
    private static final CartBuilder BUILDER = new CartBuilder();

    private static Deck play(BuiltCart cart, String keys) {
        Deck deck = Deck.start(cart.container(), STARTER.profile(), Launch.DEFAULT.withMission(1));
        deck.play(Input.parse(keys));
        return deck;
    }

    @Test
    void theTwoWinsPayWhatTheyDid() {
        String system = String.join(" cdr ", Collections.nCopies(4, "cons cons cons"));
        String chain = "eval " + String.join(" link ", Collections.nCopies(3, system)) + " eval";
        String stones = "cdr cdr cdr pad-2 eval cdr cdr cdr pad-3 eval cdr pad-7 pad-8 eval";

        assertThat(play(BUILDER.build(STARTER, "ice-breaker"), chain).result())
                .contains(new MissionResult(MissionResult.Outcome.COMPLETE, 180, 1));
        assertThat(play(BUILDER.build(STARTER, "takezo"), stones).result())
                .contains(new MissionResult(MissionResult.Outcome.COMPLETE, 150, 1));
    }

    /** One of the runtime's beats no longer moves the run's clock, which is the one difference. */
    @ParameterizedTest
    @CsvSource({
        "eval cons cdr,              1, 2, 2",
        "eval cons cons cons cdr,    1, 0, 4",
        "eval cons cons cons,        0, 0, 3",
        "eval info:double beat swap, 0, 3, 0"
    })
    void theShortRunsStopWhereTheyDid(String keys, int zone, int cutsLeftInFirstLock, int beats) {
        BuiltCart cart = BUILDER.build(STARTER, "ice-breaker");

        Deck deck = play(cart, keys);

        byte[] state = (byte[]) deck.lisp().global(cart.symbols().global("*state*"));
        byte[] session = (byte[]) deck.lisp().global(cart.symbols().global("*session*"));
        assertThat(List.<Integer>of(
                        (int) state[cart.symbols().field("here").offset()],
                        (int) state[cart.symbols().field("cuts-left").offset()],
                        (int) session[cart.symbols().field("beats").offset()]))
                .containsExactly(zone, cutsLeftInFirstLock, beats);
        assertThat(String.join("\n", deck.frame().text())).contains("CONS cut");
        assertThat(deck.result()).isEmpty();
    }
}
