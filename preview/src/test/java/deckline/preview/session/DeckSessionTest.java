package deckline.preview.session;

import static deckline.preview.session.TestCarts.echo;
import static org.assertj.core.api.Assertions.assertThat;

import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.engine.profile.DeviceProfile;
import deckline.preview.session.DeckStatus.Phase;
import deckline.psg.output.AudioOut;
import deckline.psg.track.TrackPlayer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The test's own thread stands in for the FX thread. */
class DeckSessionTest {
    private final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();
    private final AudioOut audio = AudioOut.system();
    private final DeckSession session = new DeckSession(audio, events::add);

    @AfterEach
    void close() {
        session.close();
        audio.close();
    }

    @Test
    void aRebuildReplaysTheKeysPressedSoFar() throws InterruptedException {
        session.start(echo("old"), Launch.DEFAULT, Input.parse("quote"));
        Input.parse("cons beat").forEach(session::send);
        awaitRow("old: 0 1 beat");
        session.load(echo("new"));
        awaitRow("new: 0 1 beat");
    }

    @Test
    void aDeckThatCannotBeMadeIsAFaultAndTheNextBuildPlays() throws InterruptedException {
        CartImage good = echo("a");
        DeviceProfile usual = DeviceProfile.DEFAULT;
        DeviceProfile bad = new DeviceProfile(
                usual.calls(),
                usual.keys(),
                usual.memory(),
                usual.timing(),
                new DeviceProfile.Display(true, "", "", 3, "not a font"),
                usual.sound(),
                usual.cipher(),
                usual.cartridge(),
                usual.sdk());
        session.start(new CartImage(good.title(), good.container(), good.symbols(), bad), Launch.DEFAULT, List.of());
        await(() -> session.status().phase() == Phase.FAULTED);
        assertThat(session.status().fault()).startsWith("the emulated deck failed: ");

        session.load(good);
        awaitRow("a:");
    }

    @Test
    void aKeyAfterSteppingBackBranchesAndTheOldRunCanBeReturnedTo() throws InterruptedException {
        session.start(echo("a"), Launch.DEFAULT, Input.parse("quote cons nil"));
        awaitRow("a: 0 1 2");
        session.step(-2);
        awaitRow("a: 0");
        session.send(Input.parse("car").get(0));
        awaitRow("a: 0 5");
        session.switchTo(session.branches().get(0));
        awaitRow("a: 0 1 2");
        assertThat(Input.print(session.branches().get(0).inputs())).isEqualTo("quote car");
    }

    @Test
    void watchingShowsEveryKeyAndEveryPresentedFrame() throws InterruptedException {
        List<String> rows = new ArrayList<>();
        session.frameProperty().addListener((value, before, now) -> rows.add(TestCarts.firstRow(session)));
        session.watch(
                TestCarts.of("(defn on-key (key) (cell-print 0 1 1 0 \"...\") (present) (cell-print 0 1 1 0 key))"),
                Launch.DEFAULT,
                Input.parse("quote cons"),
                0);
        awaitRow("1..");
        assertThat(rows).containsExactly("", "...", "0..", "...", "1..");
    }

    @Test
    void aFaultIsShownAndAMendedCartCarriesOnWithTheSameKeys() throws InterruptedException {
        session.start(TestCarts.of("(defn on-key () (raise \"boom\"))"), Launch.DEFAULT, Input.parse("quote cons"));
        await(() -> session.status().phase() == Phase.FAULTED);
        assertThat(session.status().fault()).contains("boom", "key quote");
        assertThat(session.position()).isEqualTo(1);
        session.load(echo("mended"));
        awaitRow("mended: 0 1");
    }

    @Test
    void anEditInterruptsACartThatIsStuck() throws InterruptedException {
        session.start(TestCarts.of("(cell-print 0 1 1 0 \"stuck\") (while t (present))"), Launch.DEFAULT, List.of());
        awaitRow("stuck");
        session.load(echo("free"));
        awaitRow("free:");
    }

    @Test
    void aReplayReusesTheOpponentsMovesAndStopsAtTheFirstIllegalOne() throws InterruptedException {
        session.start(opponent(10, 99), Launch.DEFAULT, Input.parse("quote cons nil"));
        awaitRow("10 11 12");
        session.load(opponent(20, 99));
        await(() -> session.status().phase() == Phase.READY
                && session.frameProperty().get().text().get(2).startsWith("20"));
        assertThat(TestCarts.firstRow(session)).isEqualTo("10 11 12");

        session.load(opponent(30, 11));
        await(() -> session.status().phase() == Phase.DIVERGED);
        assertThat(TestCarts.firstRow(session)).isEqualTo("10 31");
        session.send(Input.parse("lambda").get(0));
        awaitRow("10 31 33");
    }

    @Test
    void aLiveKeyIsHeardButAReplayedOneTakesTheOutputFromNobody() throws InterruptedException {
        Object audition = new Object();
        String source = "(defn on-key (key) (psg-tone 0 440 8) (cell-print 0 1 1 0 key))";
        audio.follow(audition, new TrackPlayer(2_000_000, (sample, register, value) -> {}));
        session.start(TestCarts.of(source), Launch.DEFAULT, Input.parse("cons"));
        awaitRow("1");
        assertThat(audio.isOwner(audition)).isTrue();
        session.send(Input.parse("nil").get(0));
        awaitRow("2");
        assertThat(audio.isOwner(audition)).isFalse();
    }

    /** Thinks of {@code base} plus the key, and refuses one recorded move. */
    private static CartImage opponent(int base, int illegal) {
        return TestCarts.of("""
                (set line "")
                (defn on-key (key)
                  (let reused (and reuse (not (is (car reuse) %2$d))))
                  (let move (if reused (car reuse) (+ %1$d key)))
                  (if reused (set reuse (cdr reuse)))
                  (set replied (list move))
                  (set line (string-append line move " "))
                  (cell-print 0 1 1 0 line)
                  (cell-print 0 2 1 0 %1$d))""".formatted(base, illegal));
    }

    private void awaitRow(String text) throws InterruptedException {
        await(() -> TestCarts.firstRow(session).equals(text));
    }

    private void await(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            Runnable event = events.poll(20, TimeUnit.SECONDS);
            assertThat(event)
                    .as("still at %s, %s", TestCarts.firstRow(session), session.status())
                    .isNotNull();
            event.run();
        }
    }
}
