package deckline.engine.probe;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.engine.container.Container;
import deckline.engine.deck.Carts;
import deckline.engine.deck.Deck;
import deckline.engine.deck.DeckTime;
import deckline.engine.deck.Input;
import deckline.engine.deck.Key;
import deckline.engine.deck.Launch;
import deckline.engine.profile.Checksum;
import deckline.engine.profile.DeviceProfile;
import deckline.engine.profile.ProfileCheck;
import deckline.engine.symbols.CodeMap;
import deckline.engine.symbols.StateField;
import deckline.engine.symbols.SymbolTable;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ProbeTest {
    private static final SymbolTable SYMBOLS = new SymbolTable(
            Map.of("*state*", "a"),
            Map.of("LIMIT", 100f),
            List.of(),
            List.of(
                    new StateField("*state*", "trace", 0, 1, 1, List.of()),
                    new StateField("*state*", "score", 1, 2, 2, List.of())),
            CodeMap.NONE);
    private static final String CART = "(set a (make-blob 5 0)) (blob-set! a 0 7) (blob-set! a 3 44) (blob-set! a 4 1)";
    private static final String PAGED = """
            (set p (make-vector 3))
            (text (vector-ref p 0) 0 "(do(let a(fn()(cell-print 0 1 1 0 \\"")
            (hex (vector-ref p 0) 35 "IACCCJCI")
            (text (vector-ref p 0) 39 "present)))(vector a))")
            (text (vector-ref p 1) 0 "(do(or die))")
            (text (vector-ref p 2) 0 "(do not panic :)) (")""";

    @Test
    void theConsoleNamesAFunctionThatDoesNotExist() {
        assertThat(new Console(SYMBOLS).evaluate(Carts.start(CART), "(scor 1)").text())
                .startsWith("there is no function scor here");
    }

    @Test
    void stateIsDecodedByFieldName() {
        assertThat(new GameState(Carts.start(CART), SYMBOLS).read())
                .extracting(GameState.Reading::values)
                .containsExactly(List.of(7), List.of(0, 300));
    }

    @Test
    void theConsoleKnowsTheSourcesNamesAndKeepsTheUsersApart() {
        Deck deck = Carts.start(CART);
        Console console = new Console(SYMBOLS);
        assertThat(console.evaluate(deck, "(set a 1) (list a (trace) (score 1) LIMIT (blob-length *state*) \"é\")")
                        .text())
                .isEqualTo("(1 7 300 100 5 \"é\")");
    }

    @Test
    void aConsoleErrorLeavesTheCartRunning() {
        Deck deck = Carts.start("(defn on-key () (cell-print 0 1 1 0 \"alive\"))");
        Console console = new Console(SymbolTable.EMPTY);
        assertThat(console.evaluate(deck, "(car 5)").failed()).isTrue();
        assertThat(console.evaluate(deck, "(car").failed()).isTrue();
        deck.send(Input.tap(Key.CAR));
        assertThat(deck.frame().text().get(1)).startsWith("alive");
    }

    @Test
    void theProfilerSaysWhyAndAccountsForAllOfASwap() {
        Deck deck = Carts.start("""
                (set text "a line of text that is long enough for copying it to be the most of the work")
                (set glue (fn () (let n 0) (while (< n 50) (string-append text text) (set n (+ n 1)))))
                (set cart-init (fn () (glue) (glue)))""");
        Profiler profiler = new Profiler(SymbolTable.EMPTY);
        profiler.measure(deck, () -> deck.send(Input.Event.SWAP));

        Profiler.Row dearest = profiler.rows().get(0);
        assertThat(dearest.calls()).isEqualTo(2);
        assertThat(dearest.last().causes()).first().isEqualTo(DeckTime.Cause.TEXT);
        assertThat(dearest.last().why()).matches("copying text \\d\\d%.*");
        assertThat(profiler.rows())
                .filteredOn(row -> row.place().equals(Profiler.TOP_LEVEL))
                .singleElement()
                .matches(row -> row.last().causes().get(0) == DeckTime.Cause.SYMBOLS);
        assertThat(profiler.rows().stream().map(Profiler.Row::last).reduce(DeckTime::plus))
                .contains(deck.lastCost().time());
    }

    @Test
    void theProfilerPutsTheDearestFunctionFirst() {
        Deck deck = Carts.start(
                "(set on-key (fn () (spin)))\n(set spin (fn () (let n 0) (while (< n 100) (set n (+ n 1)))))");
        Profiler profiler = new Profiler(SymbolTable.EMPTY);
        profiler.measure(deck, () -> deck.send(Input.tap(Key.CAR)));
        profiler.measure(deck, () -> deck.send(Input.tap(Key.CAR)));
        Profiler.Row dearest = profiler.rows().get(0);
        assertThat(dearest.place().line()).isEqualTo(2);
        assertThat(dearest.last().work().evals())
                .isBetween(1000L, deck.lastCost().evals());
        assertThat(dearest.total().work().evals())
                .isEqualTo(2 * dearest.last().work().evals());
    }

    @Test
    void aSurveyFindsTheCallsThatWeLackAndAdoptingThemMakesTheCartRun() {
        String source = """
                (mission-contributions :verbs (DECIDE OBSERVE))
                (defn each (action items) (dolist (item items) (action item)))
                (defn cart-init ()
                  (let* ((name (prompt-text "who?")))
                    (cond (name (each print '((not-a-call))))
                          (else (case 1 ((one two) nil)) (psg-write 8 0) (if (bound? 'sprite-draw) nil)))))""";
        DeviceProfile.Cartridge theirs = new DeviceProfile.Cartridge(Checksum.HEADER, true, "{name}.kn86", "");
        Container cart = Container.read("theirs.kn86", Container.write(1, "X", source, theirs));
        Survey survey = Survey.of(cart, DeviceProfile.DEFAULT);
        assertThat(survey.calls()).containsExactly("mission-contributions", "psg-write");
        assertThat(survey.lacking()).containsExactly("prompt-text", "sprite-draw");

        DeviceProfile adopted = survey.adopted();
        assertThat(ProfileCheck.faults(adopted)).isEmpty();
        assertThat(adopted.cartridge()).isEqualTo(theirs);
        assertThat(adopted.calls().nameOf("psg-reg-write")).isEqualTo("psg-write");
        assertThat(Survey.of(cart, adopted).changes()).isEmpty();
        assertThat(Deck.start(cart, adopted, Launch.DEFAULT).warnings()).isEmpty();
    }

    @Test
    void aSurveySeesIntoPagesButNotIntoOtherPackedText() {
        Container cart = Container.read("a.kn86", Container.write(1, "X", PAGED, DeviceProfile.Cartridge.DEFAULT));
        Survey survey = Survey.of(cart, DeviceProfile.DEFAULT);
        assertThat(survey.calls()).containsExactly("cell-print", "present");
        assertThat(survey.lacking()).containsExactly("hex", "text");
    }

    @Test
    void aDamagedPageNeverStopsASurveyOfTheRest() {
        for (int at = PAGED.indexOf("(do"); at < PAGED.indexOf("\\"); at++) {
            for (char damage : "()';.A".toCharArray()) {
                String source = "(yield)" + PAGED.substring(0, at) + damage + PAGED.substring(at + 1);
                Container cart =
                        Container.read("a.kn86", Container.write(1, "X", source, DeviceProfile.Cartridge.DEFAULT));
                assertThat(Survey.of(cart, DeviceProfile.DEFAULT).calls()).contains("yield");
            }
        }
    }
}
