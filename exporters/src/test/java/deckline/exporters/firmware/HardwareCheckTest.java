package deckline.exporters.firmware;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import deckline.content.json.Records;
import deckline.engine.container.Container;
import deckline.engine.deck.Deck;
import deckline.engine.deck.DeckListener;
import deckline.engine.deck.DeckTime;
import deckline.engine.deck.Engine;
import deckline.engine.deck.Input;
import deckline.engine.deck.Key;
import deckline.engine.deck.Launch;
import deckline.engine.lisp.eval.Work;
import deckline.engine.profile.DeviceProfile;
import deckline.engine.profile.FirmwareCalls;
import deckline.engine.profile.Weights;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The cart is built for the standard profile, and run on decks that differ from it as a real one might. */
class HardwareCheckTest {
    private static final Container CART = Container.read("check", HardwareCheck.build(DeviceProfile.DEFAULT));

    @Test
    void itReadsOutTheMemoryOfTheDeckThatItIsOn() {
        DeviceProfile.Memory memory = new DeviceProfile.Memory(16_233, 5162, 2345, 256, 46, 100_000, 256, 512);
        assertThat(screenWith("/memory", memory))
                .contains("firmwareObjects = 2345", "firmwareSlots = 46", "saveBytes = 512")
                .containsPattern("blobBytes = 9\\d{4}");
    }

    @Test
    void itNeedsNoOptionalCallAndMarksThoseThatAreMissing() {
        assertThat(screenWith("/calls/missing", FirmwareCalls.OPTIONAL))
                .contains("■ cell-print", "□ music-define", "no call that plays a tone");
    }

    @Test
    void itSurvivesEveryCallRaisingAndReportsThoseThatDid() {
        assertThat(screenWith("/calls/raising", FirmwareCalls.OPTIONAL))
                .contains("■ cell-print", "✕ music-define", "? mission-fail", "✕ mission-contract-id raised: ")
                .contains("There are no saves.");
        assertThat(screenWith("/calls/declarationsEvaluate", true)).contains("✕ emacs-extend-grammar raised");
    }

    @Test
    void itCountsTheTimesThatItHasGoneInAndNoCallRaisesOnTheStandardDeck() {
        Deck deck = Deck.start(CART, DeviceProfile.DEFAULT, Launch.DEFAULT);
        deck.play(Input.parse("swap"));
        assertThat(deck.frame().toString()).containsPattern("times in +2 ").doesNotContain("raised:");
        assertThat(deck.warnings()).isEmpty();
    }

    @Test
    void itRunsThirtyMillionEvalsToAToneAndThenTriesBothKeyRoutes() {
        Deck deck = Deck.start(CART, Records.with(DeviceProfile.DEFAULT, "/keys/codes/cons", 77), Launch.DEFAULT);
        assertThat(deck.lastCost().evals()).isBetween(30_000_000L, 30_300_000L);
        assertThat(deck.sound().read(0) + 256 * deck.sound().read(1)).isEqualTo(284);
        assertThat(deck.sound().read(8)).isPositive();
        assertThat(deck.frame().toString()).contains("Leave timing.weights as they are");

        deck.play(Stream.of(Key.values()).map(Input::tap).toList());
        deck.play(Input.parse("info:long eval info:double"));
        assertThat(deck.frame().toString())
                .contains("cons    77", "on-key 4, type 2", "handler info-double, 0 arguments");
        assertThat(deck.sound().read(8)).isZero();
    }

    @Test
    void itReadsOutTheWeightsOfADeckThatHasAClock() {
        Weights weights = new Weights(0.9, 0.25, 0.5, 0.4, 1.5, 0.6, 3, 80);
        DeviceProfile.Timing timing = Records.with(DeviceProfile.Timing.DEFAULT, "/weights", weights);
        Deck deck = new Deck(CART, DeviceProfile.DEFAULT, Launch.DEFAULT, Engine.METERED, DeckListener.NONE);
        deck.lisp().setClock(() -> new DeckTime(deck.lisp().meters().work(), timing).millis() / 1000);
        deck.boot();

        String screen = deck.frame().toString();
        double slowerThanTheProfile = numberAfter("Done, in", screen) * timing.evalsPerSecond() / 30e6;
        for (Work.Kind kind : Work.Kind.values()) {
            String name = Records.fields(Weights.class).get(kind.ordinal()).key();
            assertThat(numberAfter(name + " =", screen) * slowerThanTheProfile)
                    .as(name)
                    .isCloseTo(weights.of(kind), withinPercentage(15));
        }
    }

    private static double numberAfter(String label, String screen) {
        return Double.parseDouble(screen.split(label + " ", 2)[1].split(" ", 2)[0]);
    }

    private static String screenWith(String pointer, Object value) {
        return Deck.start(CART, Records.with(DeviceProfile.DEFAULT, pointer, value), Launch.DEFAULT)
                .frame()
                .toString();
    }
}
