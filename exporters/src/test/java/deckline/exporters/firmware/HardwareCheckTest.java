package deckline.exporters.firmware;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.json.Records;
import deckline.engine.container.Container;
import deckline.engine.deck.Deck;
import deckline.engine.deck.Input;
import deckline.engine.deck.Key;
import deckline.engine.deck.Launch;
import deckline.engine.profile.DeviceProfile;
import deckline.engine.profile.FirmwareCalls;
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
                .contains("■ cell-print", "✕ music-define", "● mission-fail", "✕ mission-contract-id raised: ")
                .contains("There are no saves.");
        assertThat(screenWith("/calls/declarationsEvaluate", true)).contains("✕ emacs-extend-grammar raised");
    }

    @Test
    void itCountsTheTimesThatItHasGoneInAndNoCallRaisesOnTheStandardDeck() {
        Deck deck = Deck.start(CART, DeviceProfile.DEFAULT, Launch.DEFAULT);
        deck.play(Input.parse("swap"));
        assertThat(deck.frame().toString()).containsPattern("times in +2 ").doesNotContain("raised:");
    }

    @Test
    void itRunsThirtyMillionEvalsToAToneAndThenTriesBothKeyRoutes() {
        Deck deck = Deck.start(CART, Records.with(DeviceProfile.DEFAULT, "/keys/codes/cons", 77), Launch.DEFAULT);
        assertThat(deck.lastCost().evals()).isBetween(30_000_000L, 30_300_000L);
        assertThat(deck.sound().read(0) + 256 * deck.sound().read(1)).isEqualTo(284);
        assertThat(deck.sound().read(8)).isPositive();

        deck.play(Stream.of(Key.values()).map(Input::tap).toList());
        deck.play(Input.parse("info:long eval info:double"));
        assertThat(deck.frame().toString())
                .contains("cons    77", "on-key 4, type 2", "handler info-double, 0 arguments");
        assertThat(deck.sound().read(8)).isZero();
    }

    private static String screenWith(String pointer, Object value) {
        return Deck.start(CART, Records.with(DeviceProfile.DEFAULT, pointer, value), Launch.DEFAULT)
                .frame()
                .toString();
    }
}
