package deckline.studio.window.deck;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.engine.container.Container;
import deckline.engine.deck.Input;
import deckline.engine.deck.Key;
import deckline.engine.deck.Launch;
import deckline.engine.profile.DeviceProfile;
import deckline.engine.symbols.SymbolTable;
import deckline.preview.session.CartImage;
import deckline.preview.session.DeckSession;
import deckline.psg.output.AudioOut;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class CartRunsTest {
    private static final CartImage CART = CartImage.of(
            "a.kn86",
            Container.write(7, "", "(defn on-key (key) nil)", DeviceProfile.DEFAULT.cartridge()),
            SymbolTable.EMPTY,
            DeviceProfile.DEFAULT);

    @Test
    void eachRunOfACartFileIsKeptWithItsTimesAndNotes() {
        AtomicLong clock = new AtomicLong(5000);
        try (AudioOut audio = AudioOut.system();
                DeckSession session = new DeckSession(audio, report -> {})) {
            CartRuns runs = new CartRuns(session, clock::get);
            session.start(CART, Launch.DEFAULT, List.of());
            clock.addAndGet(700);
            session.send(Input.tap(Key.CONS));
            String id = runs.takes().get(0).id();
            clock.addAndGet(300);
            runs.note("Hm");
            session.step(-1);
            session.step(1);
            session.send(Input.tap(Key.CDR));
            session.restart();
            clock.addAndGet(250);
            session.send(Input.tap(Key.EVAL));

            assertThat(runs.takes()).hasSize(2);
            assertThat(runs.takes().get(0).log().json())
                    .contains(
                            id,
                            "\"keys\":\"cons cdr\",\"times\":[700,1000]",
                            "{\"after\":1,\"time\":1000,\"text\":\"Hm\"}");
            assertThat(runs.takes().get(1).log().json())
                    .doesNotContain(id)
                    .contains("\"keys\":\"eval\",\"times\":[250]");
        }
    }
}
