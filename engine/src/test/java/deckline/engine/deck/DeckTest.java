package deckline.engine.deck;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.tuple;

import deckline.engine.deck.MissionResult.Outcome;
import deckline.engine.lisp.value.Printer;
import deckline.engine.profile.DeviceProfile;
import deckline.engine.symbols.SymbolTable;
import deckline.psg.stream.RegisterStream;
import deckline.psg.stream.RegisterWrite;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeckTest {
    private static final String LOG = "(set log nil) (defn note args (set log (append log (list args))))";

    @Test
    void aCartThatRegistersNothingGetsKeyNumbers() {
        Deck deck = Carts.start(LOG + "(defn on-key (key type ms) (note key type ms))");
        deck.play(Input.parse("quote info:double info:long car:double"));
        assertThat(log(deck)).isEqualTo("((0 0 400) (4 1 800) (4 2 1200) (5 0 1600) (5 0 1600))");
    }

    @Test
    void registeredHandlersTakeTheKeysFromOnKey() {
        Deck deck = Carts.start(LOG + """
                (defn on-key () (note 'wrong))
                (register-cell-type 'system (list (cons 'pad-1 (fn () (note 1))) (cons 'nil (fn () (note 'none)))
                                                  (cons 'cdr-long (fn () (note 'long)))))""");
        deck.play(Input.parse("pad-1 nil eval cdr:long pad-1:long"));
        assertThat(log(deck)).isEqualTo("((1) (none) (long) (1))");
        assertThat(deck.gestureKeys()).containsExactly(Key.CDR);
    }

    @Test
    void aPreloadedDeckBootsARebuiltCartAsAFreshOneWould() {
        String code = LOG + "(note 'code) (defn cart-init () (note data))\n";
        Deck fresh = Carts.start(code + "(set data 2)");
        Deck deck = new Deck(
                Carts.of(code + "(set data 1)"),
                DeviceProfile.DEFAULT,
                Launch.DEFAULT,
                Engine.METERED,
                DeckListener.NONE);
        deck.preload(code);

        assertThat(deck.exchange(Carts.of("(set other 1)"))).isFalse();
        assertThat(deck.exchange(Carts.of(code + "(set data 2)"))).isTrue();
        deck.boot();

        assertThat(deck.lastCost()).isEqualTo(fresh.lastCost());
        assertThat(log(deck)).isEqualTo("((code) (2))");
        deck.send(Input.Event.SWAP);
        assertThat(log(deck)).isEqualTo("((code) (2))");
    }

    @Test
    void aKeyListNamesItsFirstUnknownWord() {
        assertThat(Input.print(Input.parse(" CDR,\r\ninfo:double beat swap "))).isEqualTo("cdr info:double beat swap");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Input.parse("car term"))
                .withMessageContaining("key 2 is \"term\"");
    }

    @Test
    void aCartLearnsOfItsContractExactlyOnce() {
        String hook = LOG + "(defn on-mission-accepted (id kind threat) (note 'hook id kind threat))";
        Launch launch = Launch.DEFAULT.withContract(new Launch.Contract(3, "EXTRACT", 2));
        assertThat(log(Deck.start(Carts.of(hook), DeviceProfile.DEFAULT, launch)))
                .isEqualTo("((hook 3 EXTRACT 2))");
        String polls = hook + "(defn cart-init () (note 'init (mission-contract-id)))";
        assertThat(log(Deck.start(Carts.of(polls), DeviceProfile.DEFAULT, launch)))
                .isEqualTo("((init 3))");
    }

    @Test
    void aResultEndsTheContractAndPaysTheOperator() {
        Deck deck = Deck.start(
                Carts.of("(defn on-key () (mission-complete 540 2))"),
                DeviceProfile.DEFAULT,
                Launch.DEFAULT.withMission(1));
        deck.send(Input.tap(Key.EVAL));
        assertThat(deck.result()).contains(new MissionResult(Outcome.COMPLETE, 540, 2));
        assertThat(deck.frame().text().get(0)).contains("1540", "REP 2");
        assertThatThrownBy(() -> deck.send(Input.tap(Key.EVAL))).hasMessageContaining(":not-in-mission");
    }

    @Test
    void onlyThePhaseChainSurvivesASwap() {
        Deck deck = Carts.start(LOG + """
                (defn on-sweep-beat () (set kept 9))
                (defn cart-unload () (phase-chain-write (make-blob 1 kept)))
                (defn cart-init () (let chain (phase-chain-read)) (if chain (note kept (blob-ref chain 0) (blob-length chain))))""");
        deck.play(Input.parse("beat swap"));
        assertThat(log(deck)).isEqualTo("((nil 9 256))");
    }

    @Test
    void theSeedDecidesTheCartsRandomNumbers() {
        String cart = LOG + "(note (rand-int 1000000))";
        List<String> draws = List.of(5, 5, 6).stream()
                .map(seed -> log(Deck.start(Carts.of(cart), DeviceProfile.DEFAULT, Launch.DEFAULT.withSeed(seed))))
                .toList();
        assertThat(draws.get(0)).isEqualTo(draws.get(1)).isNotEqualTo(draws.get(2));
    }

    @Test
    void aTrackPlaysOnAsTimePasses() {
        RegisterStream.Recorder recorder = new RegisterStream.Recorder();
        String cart = LOG
                + "(note (music-define 2 0 50 '((255 8 15 2) (255 8 3 2))) (music-define 9 0 50 '((255 8 1 1)))) (music-play 2) (note (music-current))";
        Deck deck = new Deck(
                Carts.of(cart),
                DeviceProfile.DEFAULT,
                Launch.DEFAULT,
                Engine.METERED,
                DeckListener.writingTo(recorder));
        deck.boot();
        deck.pass(200);
        assertThat(log(deck)).isEqualTo("((2 nil) (2))");
        assertThat(recorder.stream(2_000_000, 44_100).writes())
                .containsExactly(
                        new RegisterWrite(0, 8, 15), new RegisterWrite(4410, 8, 3), new RegisterWrite(8820, 8, 15));
    }

    @Test
    void theVoiceAndTheStatusRowsReachTheOled() {
        Deck deck =
                Carts.start("(aux-status-render 4 \"GATE\" :priority 2) (cipher-say \"trace cold.\") (cipher-emit)");
        assertThat(deck.voice().settled().rows()).containsExactly("", "trace cold.", "", "GATE");
    }

    @Test
    void theProfileRenamesRemovesAndAddsCalls() {
        DeviceProfile profile = DeviceProfile.DEFAULT.withCalls(new DeviceProfile.Calls(
                Map.of("deck-credits", "wallet"), List.of("psg-tone"), List.of(), List.of("prompt-text"), false));
        String cart = LOG + "(note (wallet) (bound? 'deck-credits) (bound? 'psg-tone) (prompt-text 1))";
        assertThat(log(Deck.start(Carts.of(cart), profile, Launch.DEFAULT))).isEqualTo("((1000 nil nil nil))");
    }

    @ParameterizedTest
    @CsvSource({
        "(car 5), expected pair",
        "(do (let all nil) (while t (set all (cons 1 all)))), filled the arena",
        "(+ 1 (on-key)), root stack",
        "(while t (present)), never to end",
        "(while t (psg-silence)), never to end",
        "(cipher-set-beat 'polka), there is no beat polka"
    })
    void aFailingCartIsStoppedForGoodWithItsCauseAndLine(String body, String cause) {
        Deck deck = Carts.start("\n(set on-key (fn () " + body + "))");
        assertThatThrownBy(() -> deck.send(Input.tap(Key.CONS)))
                .isInstanceOfSatisfying(
                        CartFault.class,
                        fault -> assertThat(fault.describe(SymbolTable.EMPTY))
                                .contains(cause, "key cons", "test.kn86:2"));
        assertThatThrownBy(() -> deck.send(Input.Event.BEAT)).isInstanceOf(CartFault.class);
    }

    @Test
    void aFaultCarriesTheLocalsOfEachFrame() {
        Deck deck = Carts.start("""
                (set inner (fn (size) (let bytes (make-blob size))
                  (blob-ref bytes size)))
                (set on-key (fn () (let name "gate") (let name (list name 2))
                  (inner 3)))""");

        CartFault fault = catchThrowableOfType(CartFault.class, () -> deck.send(Input.tap(Key.CONS)));

        assertThat(fault.frames(SymbolTable.EMPTY))
                .extracting(frame -> frame.place().line(), CartFault.Frame::locals)
                .containsExactly(
                        tuple(
                                2,
                                List.of(new CartFault.Local("size", "3"), new CartFault.Local("bytes", "[blob of 3]"))),
                        tuple(4, List.of(new CartFault.Local("name", "(\"gate\" 2)"))));
    }

    private static String log(Deck deck) {
        return Printer.write(deck.lisp().global("log"));
    }
}
