package deckline.engine.playtest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deckline.engine.container.Container;
import deckline.engine.deck.CartFault;
import deckline.engine.deck.Deck;
import deckline.engine.deck.DeckListener;
import deckline.engine.deck.Engine;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.engine.deck.MissionResult.Outcome;
import deckline.engine.playtest.RunLog.Attempt;
import deckline.engine.profile.DeviceProfile;
import java.util.List;
import org.junit.jupiter.api.Test;

class RunLogTest {
    private static final Container CART =
            Container.read("test", Container.write(7, "TEST", """
            (set *attempt* (make-blob 4))
            (set start (fn (mission)
              (blob-set! *attempt* 0 (+ 1 (blob-ref *attempt* 0)))
              (blob-set! *attempt* 1 mission)
              (blob-set! *attempt* 3 0)))
            (register-cell-type 'system (list
              (cons 'pad-1 (fn () (start 1)))
              (cons 'pad-2 (fn () (start 2)))
              (cons 'eval (fn () (blob-set! *attempt* 3 1)))
              (cons 'eq (fn () (mission-fail)))
              (cons 'sys (fn () (car 1)))))
            """, DeviceProfile.Cartridge.DEFAULT));

    private Deck deck;
    private RunLog log;

    private void play(Launch launch, String keys) {
        deck = new Deck(CART, DeviceProfile.DEFAULT, launch, Engine.METERED, DeckListener.NONE);
        deck.restore(new byte[] {1, 2, 3});
        log = new RunLog("r1", CART, List.of("first", "second"), launch);
        log.boot(deck);
        for (Input input : Input.parse(keys)) {
            deck.pass(250);
            log.send(deck, input);
        }
    }

    @Test
    void writesAllThatARunDependsOn() {
        play(Launch.DEFAULT.withMission(2).withSeed(9), "cdr beat eq");
        log.note(deck, " \"hard\"\n\\ ");

        assertThat(RunLog.build(CART)).matches("[0-9a-f]{8}");
        assertThat(RunLog.file(" Kim ", List.of(log.json()))).isEqualTo("""
                {"format":1,"kind":"deckline-playtest","tester":"Kim","runs":[
                {"id":"r1","cart":7,"build":"%s","mission":2,"seed":9,"reputation":0,"credits":1000,"save":"AQID",\
                "clock":"runtime","keys":"cdr beat eq","times":[250,500,750],"places":[],"falls":[],"end":750,\
                "attempts":[{"mission":2,"id":"second","from":0,"to":3,"outcome":"failed"}],\
                "notes":[{"after":3,"time":750,"text":"\\"hard\\"\\u000a\\\\"}]}
                ]}
                """.formatted(RunLog.build(CART)));
    }

    @Test
    void followsAttemptsUnderTheCartsOwnBoard() {
        play(Launch.DEFAULT, "cdr pad-1 cdr pad-1 eval cdr pad-2 swap pad-2 cdr");

        assertThat(log.attempts())
                .containsExactly(
                        new Attempt(1, 2, 4, Outcome.ABANDONED),
                        new Attempt(1, 4, 5, Outcome.COMPLETE),
                        new Attempt(2, 7, 10, null));
    }

    @Test
    void keepsTheKeyThatStoppedTheCart() {
        assertThatThrownBy(() -> play(Launch.DEFAULT, "cdr sys")).isInstanceOf(CartFault.class);

        assertThat(log.json()).contains("\"keys\":\"cdr sys\"", "\"fault\":\"", "in key sys");
    }

    @Test
    void beatsAloneAreNotARun() {
        play(Launch.DEFAULT, "beat beat");

        assertThat(log.isPlayed()).isFalse();
    }
}
