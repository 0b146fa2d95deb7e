package deckline.games.icebreaker.cart;

import static deckline.games.icebreaker.cart.Chains.STARTER;
import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.Project;
import deckline.content.json.Records;
import deckline.engine.deck.Deck;
import deckline.engine.deck.Input;
import deckline.engine.deck.Key;
import deckline.engine.deck.Launch;
import deckline.engine.deck.MissionResult;
import deckline.engine.deck.MissionResult.Outcome;
import deckline.engine.form.FormReader;
import deckline.engine.lisp.value.Printer;
import deckline.engine.symbols.SymbolTable;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.chain.ChainSystem;
import deckline.games.icebreaker.chain.ContractKind;
import deckline.games.icebreaker.chain.IceBreaker;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** The exported cart, played by its keys on the metered deck. */
class IceBreakerCartTest {
    private static final Launch FIRST = Launch.DEFAULT.withMission(1);
    private static final String SYSTEM = "cons cons cons cdr ".repeat(3) + "cons cons cons ";
    private static final String CHAIN = SYSTEM + "link " + SYSTEM + "link " + SYSTEM + "eval";
    private static final SymbolTable SYMBOLS =
            Chains.BUILDER.build(STARTER, IceBreaker.ID).symbols();

    @Test
    void theFirstChainIsWonByCuttingStraightThrough() {
        Deck deck = play(STARTER, FIRST, "eval " + CHAIN);

        assertThat(deck.result()).contains(new MissionResult(Outcome.COMPLETE, 180, 1));
        assertThat(voice(deck)).containsExactly("real ones are awake.", "clean.");
        assertThat(deck.warnings()).isEmpty();
    }

    @Test
    void aLoadoutsPriceComesOffThePayAndCannotPassTheDecksCredits() {
        Deck deck = play(STARTER, FIRST.withCredits(40), "pad-1 pad-5 pad-9");

        assertThat(screen(deck)).contains("You do not have the credits");
        deck.play(Input.parse("eval " + SYSTEM + "eval"));
        assertThat(deck.result().orElseThrow().credits()).isEqualTo(180 / 3 - 35);
    }

    @Test
    void withdrawingNeedsConfirmation() {
        Deck deck = play(STARTER, FIRST, "eval back cons");

        assertThat(deck.result()).isEmpty();
        assertThat(field(deck, "cuts-left")).isEqualTo(3);
        deck.play(Input.parse("back eval"));
        assertThat(deck.result().orElseThrow().outcome()).isEqualTo(Outcome.ABANDONED);
    }

    @Test
    void aLockoutIsReportedAtOnceAndTheVoiceWarnedAtTraceThirty() {
        Deck deck = play(Chains.startingWith(Chains.of("B J J J", "J J J J", "J J J J")), FIRST, "eval cons cons");

        assertThat(voice(deck)).contains("perimeter. awake.");
        deck.play(Input.parse("nil ".repeat(20)));
        assertThat(deck.result().orElseThrow().outcome()).isEqualTo(Outcome.FAILED);
        assertThat(screen(deck)).contains("Lockout").doesNotContain("NEXT SWEEP");
    }

    @Test
    void aLockoutNamesItsCause() {
        Deck traced = play(Chains.startingWith(Chains.of("B J J J", "J J J J", "J J J J")), FIRST, "eval cons cons");
        traced.play(Input.parse("nil ".repeat(20)));
        assertThat(screen(traced)).contains("the trace is full");
        assertThat(traced.voice().settled().rows().get(0)).contains("TRACE 100");

        Deck surrounded = play(Chains.startingWith(Chains.of("J", "J", "J")), FIRST, "eval " + "nil ".repeat(24));
        assertThat(screen(surrounded)).contains("every unit is hunting you at once");
    }

    @Test
    void theDebriefsGraphEndsAtTheLastTraceAndNotAtZero() {
        Deck deck = play(
                Chains.startingWith(Chains.of("B J J J", "J J J J", "J J J J")),
                FIRST,
                "eval nil nil nil nil cons cons cons back eval");

        assertThat(screen(deck)).contains("TRACE, ENDING AT 63 OF 100");
        assertThat(deck.frame().text().get(65).substring(4, 124))
                .startsWith(" ")
                .endsWith("█");
    }

    @Test
    void theMissionBoardMarksAChainOnlyOnceItIsFinished() {
        Deck deck = play(STARTER, Launch.DEFAULT, "eval eval " + SYSTEM + "eval eval");
        assertThat(screen(deck)).contains("1 OF 12").doesNotContain("CLEARED", "PERFECT");

        deck.play(Input.parse("eval pad-5 eval " + SYSTEM + "link " + SYSTEM + "link apply " + SYSTEM + "eval eval"));
        assertThat(screen(deck)).containsOnlyOnce("CLEARED");

        deck.play(Input.parse("eval eval " + CHAIN + " eval"));
        assertThat(screen(deck)).containsOnlyOnce("PERFECT").doesNotContain("CLEARED");
    }

    @Test
    void onBothClocksActionsCostBeatsAndOnlyTenIdleRuntimeBeatsAddAWait() {
        Deck deck = play(STARTER, FIRST, "eval info pad-2 apply link cdr");
        assertThat(field(deck, "next-sweep")).isEqualTo(5);

        deck.play(Input.parse("beat ".repeat(9) + "cons " + "beat ".repeat(9)));
        assertThat(field(deck, "next-sweep")).isEqualTo(4);
        assertThat(screen(deck)).contains("a wait in 1");
        deck.play(Input.parse("beat"));
        assertThat(field(deck, "next-sweep")).isEqualTo(3);

        Project patient =
                STARTER.with("first-lesson", Records.with(Chains.starter("first-lesson"), "/tuning/idle-beats", 0));
        assertThat(field(play(patient, FIRST, "eval " + "beat ".repeat(12)), "next-sweep"))
                .isEqualTo(6);
    }

    @Test
    void thePursePaysForEveryLoadoutIsToppedUpAndOutlastsASwapWithTheWins() {
        Deck deck = play(STARTER, Launch.DEFAULT.withCredits(250), "eval pad-9 eval back back eval");
        assertThat(screen(deck)).contains("PURSE 190");

        deck.play(Input.parse("eval pad-9 pad-9 pad-9 pad-9"));
        assertThat(screen(deck)).contains("You do not have the credits");
        deck.play(Input.parse("eval back back eval eval"));
        assertThat(screen(deck)).contains("PURSE 180");

        deck.play(Input.parse("eval " + CHAIN + " eval swap"));
        assertThat(screen(deck)).contains("PURSE 360", "PERFECT");
    }

    @Test
    void aFailedContractsLoadoutComesOffTheNextPayout() {
        Deck deck = play(STARTER, FIRST, "pad-9 eval " + "cons cons cons cdr ".repeat(3) + "back back");
        assertThat(screen(deck)).contains("60 comes off the next payout");

        deck.play(Input.Event.SWAP);
        deck.accept(new Launch.Contract(1, null, null));
        deck.play(Input.parse("pad-1 eval " + CHAIN));
        assertThat(deck.result().orElseThrow().credits()).isEqualTo(180 - 60 - 10);
    }

    @Test
    void anAccessCodeRestoresTheWinsOnADeckWithNoSave() {
        String code = screen(play(STARTER, Launch.DEFAULT, "eval eval " + CHAIN + " eval sys"))
                .replaceAll("(?s).*(\\d{4} \\d{4} \\d{4}).*", "$1");
        String digits = code.replace(" ", "").replaceAll(".", "pad-$0 ");

        assertThat(screen(play(STARTER, Launch.DEFAULT, "sys " + digits + "eval back")))
                .containsOnlyOnce("CLEARED");
    }

    @Test
    void aRunSurvivesAnotherCartsUseOfThePhaseChain() {
        Deck deck = play(STARTER, FIRST, "eval cons quote");
        eval(deck, "(do (set cart-unload (fn () nil)) (phase-chain-write (make-blob 256)))");
        deck.play(Input.Event.SWAP);

        assertThat(field(deck, "cuts-left")).isEqualTo(2);
    }

    /** A swap draws the screen whole, so it is the reference for what each key has redrawn. */
    @Test
    void whatKeysRedrawIsWhatAFreshScreenWouldShow() {
        Project project = Chains.startingWith(Records.with(
                Chains.of("H3 R3 J9 B R9", "J J J J", "J J J J"),
                "/tuning",
                Map.of("trace-lockout", 0, "cloak-beats", 11)));
        Deck keyed = play(project, FIRST, "pad-5 pad-6 pad-7 pad-9 pad-0 pad-2 eval");
        Deck swapped = play(project, FIRST, "pad-5 pad-6 pad-7 pad-9 pad-0 pad-2 eval");
        String keys = "apply cons cons,cdr pad-2 apply cons,pad-3 apply info cdr,pad-6 apply cons cons cons,"
                + "cdr cons pad-4 apply,pad-5 apply cdr car," + "nil ".repeat(20) + "cons";
        for (String some : keys.split(",", -1)) {
            keyed.play(Input.parse(some + " pad-1"));
            swapped.play(Input.parse(some + " swap pad-1"));

            assertThat(keyed.frame())
                    .as("after %s", some)
                    .usingRecursiveComparison()
                    .isEqualTo(swapped.frame());
        }
    }

    @Test
    void aDrillStartsInALaterSystemAndReportsNothing() {
        Deck deck = play(STARTER, FIRST, "link link eval");

        assertThat(screen(deck)).contains("3/3 STUDY");
        deck.play(Input.parse(SYSTEM + "eval"));
        assertThat(screen(deck)).contains("A drill is not reported");
        assertThat(deck.result()).isEmpty();
    }

    @Test
    void aContractStartsTheNearestChainAndOneAboveThemAllIsAGap() {
        Deck deck = play(STARTER, Launch.DEFAULT.withContract(new Launch.Contract(77, "EXTRACT", 3)), "");

        assertThat(screen(deck)).contains("Cold Storage").containsPattern("BLACK NODES +MANIFEST zone 3 +VAULT zone 2");
        assertThat(voice(deck)).doesNotContain("gap.");
        deck.accept(new Launch.Contract(78, "PENETRATE", 7));
        assertThat(screen(deck)).contains("Kraken");
        assertThat(voice(deck)).containsExactly("not this one.", "gap.");
    }

    @Test
    void orientAssistSpeaksOnlyToAnOperatorOfLowReputation() {
        assertThat(voice(play(STARTER, FIRST, "eval info:double"))).contains("junk. slow.");
        assertThat(voice(play(STARTER, FIRST.withReputation(15), "eval info:double")))
                .doesNotContain("junk. slow.");
    }

    @Test
    void aDesignersTextArrivesAsTextAtAnyLength() {
        String name = "Café \"(quit)\" \\ ;";
        List<ChainSystem> systems =
                Chains.of("B B B B B B", "B B B B B B", "B B B B B B", "B B B B B B", "B B B B B B").systems().stream()
                        .map(system -> new ChainSystem("W".repeat(Chain.LONGEST_TEXT), system.zones()))
                        .toList();
        Chain chain = new Chain(name, ContractKind.SURVEIL, 6, 65_535, "word ".repeat(48), Map.of(), Map.of(), systems);
        Deck deck = play(Chains.startingWith(chain), Launch.DEFAULT, "eval");

        assertThat(screen(deck)).contains(name);
        deck.play(Input.parse("eval back back eval"));
        assertThat(deck.warnings()).isEmpty();
    }

    @Test
    void aChainThatBreaksTheRulesStillPlaysInThePreview() {
        Chain broken = Records.with(Chains.of("J", "J J J J J J J J"), "/systems/1/zones/0/watch", 7);

        assertThat(screen(play(Chains.startingWith(broken), FIRST, "eval cons cons cons link cdr")))
                .contains("ZONE 5");
    }

    @Test
    void theEditorsFormsReadAndPlayTheRun() {
        Deck deck = play(Chains.startingWith(Chains.of("B J J H", "J J J J", "J J J J")), FIRST, "pad-1 eval");

        assertThat(eval(deck, "(scan 3)"))
                .isEqualTo("(:subject 3 :class :hunter :state :invisible :watch 3 :next-sweep 4 :cuts-left 3)");
        assertThat(eval(deck, "(list (scan-class 0) (scan 9) (hunter-nearby?) (egress))"))
                .isEqualTo("(:black nil t nil)");
        eval(deck, "(on-hunter-spawn (set woke (trace-level)))");
        deck.play(Input.parse("cons cons"));
        assertThat(eval(deck, "(list woke (when-trace-above 41 'yes) (when-trace-above 42 'yes))"))
                .isEqualTo("(42 yes nil)");
        assertThat(eval(deck, "(list (break-ice 1 ':ghost) (break-ice 1 'ghost) (slip-to 2))"))
                .isEqualTo("(:clean nil t)");
        assertThat(field(deck, "here")).isEqualTo(2);
        assertThat(eval(deck, "(egress ':burned)")).isEqualTo("t");
        assertThat(deck.result().orElseThrow().outcome()).isEqualTo(Outcome.ABANDONED);
    }

    @Test
    void aSpawnHandlerCanPlayAndEndTheRunThatWokeIt() {
        Deck deck = play(Chains.startingWith(Chains.of("B J J H", "J J J J", "J J J J")), FIRST, "pad-0 eval");
        eval(deck, "(on-hunter-spawn (break-ice 0 ':crack) (egress ':burned))");
        deck.play(Input.parse("cons cons"));

        assertThat(field(deck, "cracks")).isEqualTo(1);
        assertThat(deck.result().orElseThrow().outcome()).isEqualTo(Outcome.ABANDONED);
    }

    @Test
    void aSavedRunIsNotResumedUnderAnotherContract() {
        Deck deck = play(STARTER, FIRST, "eval cons quote");
        deck.accept(new Launch.Contract(2, null, null));
        deck.play(Input.Event.SWAP);

        assertThat(screen(deck)).contains("Night Shift", "Starting fresh");
    }

    @Test
    void aDamagedSavedRunIsRefusedForAFreshBriefing() {
        Deck deck = play(STARTER, FIRST, "eval cons quote");
        eval(
                deck,
                "(do (set cart-unload (fn () nil)) (cart-save (make-blob 1)) (let b (phase-chain-read)) (blob-set! b 40 7) (phase-chain-write b))");
        deck.play(Input.Event.SWAP);

        assertThat(screen(deck)).contains("damaged");
        assertThat(field(deck, "cuts-left")).isEqualTo(3);
    }

    @Property(tries = 6, seed = "86")
    void noKeySequenceRaisesAndASwapChangesNothing(
            @ForAll @IntRange(min = 1, max = 12) int mission, @ForAll("keys") List<Input> keys) {
        Deck deck = play(STARTER, Launch.DEFAULT.withMission(mission), "pad-1 pad-4 pad-5 pad-6 pad-9 pad-0 eval");
        for (Input key : keys) {
            boolean running =
                    screen(deck).contains("NEXT SWEEP") && deck.result().isEmpty();
            byte[] before = state(deck).clone();
            deck.play(key);
            if (key == Input.Event.SWAP && running) {
                assertThat(state(deck)).isEqualTo(before);
            }
        }
        assertThat(deck.warnings()).isEmpty();
    }

    @Provide
    Arbitrary<List<Input>> keys() {
        Arbitrary<Input> any =
                Arbitraries.of(Arrays.stream(Key.values()).map(Input::tap).toList());
        return Arbitraries.frequencyOf(
                        Tuple.of(12, any),
                        Tuple.of(12, Arbitraries.of(Input.parse("cons cons cons cdr apply"))),
                        Tuple.of(1, Arbitraries.of(Input.parse("beat swap swap info:double info:long"))))
                .list()
                .ofSize(90);
    }

    private static Deck play(Project project, Launch launch, String keys) {
        Deck deck = Chains.deck(project, launch);
        deck.play(Input.parse(keys));
        return deck;
    }

    private static String screen(Deck deck) {
        return String.join("\n", deck.frame().text());
    }

    /** The current fragment, then the one before it. */
    private static List<String> voice(Deck deck) {
        return deck.voice().settled().rows().subList(1, 3).stream()
                .map(String::strip)
                .toList();
    }

    private static byte[] state(Deck deck) {
        return (byte[]) deck.lisp().global(SYMBOLS.global("*state*"));
    }

    private static int field(Deck deck, String name) {
        return SYMBOLS.field(name).read(state(deck), 0);
    }

    private static String eval(Deck deck, String source) {
        return Printer.write(deck.evaluate(FormReader.read("console", source).get(0)));
    }
}
