package deckline.exporters.firmware;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.Project;
import deckline.content.json.Records;
import deckline.content.project.Starter;
import deckline.engine.container.Container;
import deckline.engine.deck.Deck;
import deckline.engine.deck.DeckListener;
import deckline.engine.deck.Engine;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.engine.profile.DeviceProfile;
import deckline.engine.profile.FirmwareCalls;
import deckline.engine.profile.Keys;
import deckline.exporters.cart.CartBuilder;
import deckline.linker.LispSuite;
import deckline.linker.Sources;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever an optional call does, it costs a cart no more than its absence would. */
class WrongGuessTest {
    private static final CartBuilder BUILDER = new CartBuilder();
    private static final Project STARTER = Starter.project();
    private static final Launch CONTRACT = Launch.DEFAULT.withContract(new Launch.Contract(7, "EXTRACT", 1));

    /** Every reader meets every kind of junk in the Lisp tests. Here each call meets one, inside a whole cart. */
    private static final List<String> JUNK = List.of("\"junk\"", "'(1 2)", "-1", "(make-blob 3 7)", "'junk", "car");

    @TestFactory
    Stream<DynamicTest> everyAnswerIsChecked() {
        return LispSuite.of(Sources.BUNDLED, "lisp/lib/firmware-test.lsp", Map.of(), FirmwarePart.data(Keys.DEFAULT));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ice-breaker", "takezo"})
    void aCallThatRaisesOrReturnsJunkDrawsWhatAMissingOneDoes(String cartId) {
        Container cart = BUILDER.build(STARTER, cartId).container();
        // Calls that work together are neighbours in the list, so taking every sixth keeps one from hiding another.
        for (int group = 0; group < JUNK.size(); group++) {
            List<String> calls = new ArrayList<>();
            StringBuilder junk = new StringBuilder();
            for (int at = group; at < FirmwareCalls.OPTIONAL.size(); at += JUNK.size()) {
                calls.add(FirmwareCalls.OPTIONAL.get(at));
                junk.append("(set %s (fn arguments %s))".formatted(FirmwareCalls.OPTIONAL.get(at), JUNK.get(group)));
            }
            List<Object> without = screens(cart, profile("/calls/missing", calls), "");
            assertThat(screens(cart, profile("/calls/raising", calls), ""))
                    .as("%s raising", calls)
                    .isEqualTo(without);
            assertThat(screens(cart, DeviceProfile.DEFAULT, junk.toString()))
                    .as("%s", junk)
                    .isEqualTo(without);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"ice-breaker", "takezo"})
    void theCartLoadsWhereTheDeclarationsAreFunctions(String cartId) {
        Container cart = BUILDER.build(STARTER, cartId).container();
        assertThat(screens(cart, profile("/calls/declarationsEvaluate", true), ""))
                .isEqualTo(screens(cart, DeviceProfile.DEFAULT, ""));
    }

    @Test
    void theAuthorIsToldOfACallThatTheDeckRefusedThoughTheCartPlaysOn() {
        Deck deck =
                Deck.start(cart("(try (fn () (cart-save (make-blob 4097))))"), DeviceProfile.DEFAULT, Launch.DEFAULT);
        assertThat(deck.warnings()).singleElement().asString().contains("cart-save", "4096 bytes, not 4097");
        assertThat(deck.save()).isEmpty();
    }

    private static DeviceProfile profile(String pointer, Object value) {
        return Records.with(DeviceProfile.DEFAULT, pointer, value);
    }

    private static Container cart(String source) {
        return Container.read("cart", Container.write(1, "TEST", source, DeviceProfile.DEFAULT.cartridge()));
    }

    private static List<Object> screens(Container cart, DeviceProfile profile, String firmware) {
        Deck deck = new Deck(cart(firmware + cart.source()), profile, CONTRACT, Engine.METERED, DeckListener.NONE);
        deck.boot();
        return Input.parse("eval cdr swap back back eval").stream()
                .<Object>map(key -> {
                    deck.play(key);
                    return deck.frame().text();
                })
                .toList();
    }
}
