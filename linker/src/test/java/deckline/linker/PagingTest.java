package deckline.linker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import deckline.engine.container.Container;
import deckline.engine.deck.Deck;
import deckline.engine.deck.Launch;
import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.fast.CodeCache;
import deckline.engine.lisp.value.LispError;
import deckline.engine.lisp.value.Num;
import deckline.engine.probe.Console;
import deckline.engine.profile.DeviceProfile;
import deckline.engine.symbols.Footprint;
import deckline.engine.symbols.Place;
import deckline.engine.symbols.Routine;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PagingTest {
    /** With so little room, each page that is loaded drops all others. */
    private static final String CRAMPED = "(page-room 1) (export main)\n";

    private static final String STEPS = CRAMPED + """
            (defvar *visits* 0)
            (defconst WORDS '("é" two))
            (defbytes SIZES 3 200)
            (defn other (n) (* n 100))
            (defn even-steps (n) (inc! *visits*) (if (= n 0) (string-length (car WORDS)) (+ (other 1) (odd-steps (- n 1)))))
            (defn odd-steps (n) (if (= n 0) (string-ref (car WORDS) 0) (even-steps (- n 1))))
            (defn shade () "░ \\"deep\\" \\\\")
            (defn main ()
              (list (even-steps 5) (other 2) *visits* (string-ref (shade) 0) (blob-ref SIZES 1) 16777215 -300 0.5 ""))
            """;

    private static final String WORKING =
            "(page-room 900) (export main rare held lent again) (working-set main) (seldom rare)"
                    + "(defn main () (if (< (rand) 0) (rare)) (f1 1) (f2 2) (f3 3)) (defn rare () "
                    + IntStream.range(10, 60).mapToObj("(f%d 1)"::formatted).collect(Collectors.joining())
                    + ")" + many(60);

    /** Enough to push anything else out of the room. */
    private static final String CHURN =
            "(defn churn () (rand)) (defn more () (churn) (churn)) (defn stir () (more) (more))";

    private static String run(String source) {
        return LinkerTest.main(LinkerTest.load(LinkerTest.link(source), Map.of()));
    }

    /** Functions f0 and up, each of which calls the one before from a large branch. */
    private static String many(int count) {
        return "(defn f0 (n) (if (< n 0) (f0 0) n))"
                + IntStream.range(1, count)
                        .mapToObj(i -> "(defn f%d (n) (if (< 0 n) (do (list %s) (f%d (- n 1))) (f%d 0)))"
                                .formatted(i, (" \"text " + i + "\" (+ n " + (1000 + i) + ")").repeat(6), i - 1, i / 2))
                        .collect(Collectors.joining("\n"));
    }

    @ParameterizedTest
    @EnumSource(names = "RULES", mode = EnumSource.Mode.EXCLUDE)
    void pagesThatDropEachOtherMidCallStillGiveTheRightAnswer(Target target) {
        LinkedCode code = LinkerTest.link(Map.of("main.lsp", STEPS), target, Map.of());

        assertThat(LinkerTest.main(LinkerTest.load(code, Map.of())))
                .isEqualTo("(516 200 3 165 200 16777215 -300 0.5 \"\")");
        assertThat(code.code()).matches("[ -~\n]*");
    }

    @Test
    void aChainWithNoTryInItDoesNotCountAsTrying() {
        String heavy = "(defn heavy (n) (if (< 0 n) (list " + "(cons n n) ".repeat(40) + ")))";
        Footprint footprint = LinkerTest.link(
                        CRAMPED + heavy
                                + "(defn main () (heavy 1) (heavy 2)) (defn b (n) (try (fn () (list n n n n n n n n n n n n n n n n n n n n n n n n)))) (defn c () (b 1) (b 2)) (export c)")
                .symbols()
                .footprint();

        assertThat(footprint.trying()).isPositive().isLessThan(footprint.running());
    }

    @Test
    void aPlayersOwnVariablesDoNotDisturbTheCart() {
        Lisp lisp = LinkerTest.load(LinkerTest.link(STEPS), Map.of());

        "abcdefghijklmnopqrsuvwxyz".chars().forEach(name -> lisp.setGlobal(Character.toString(name), 1));

        assertThat(LinkerTest.main(lisp)).startsWith("(516 200 3");
    }

    @Test
    void theConsoleReachesPagedFunctionsAndConstantsByName() {
        LinkedCode code = LinkerTest.link(STEPS);
        DeviceProfile profile = DeviceProfile.DEFAULT;
        byte[] bytes = Container.write(1, "TEST", code.source(Map.of(), List.of()), profile.cartridge());
        Deck deck = Deck.start(Container.read("cart", bytes), profile, Launch.DEFAULT);

        Console.Answer answer = new Console(code.symbols())
                .evaluate(deck, "(list (other 3) (even-steps 2) (blob-ref SIZES 1) (cdr WORDS) *visits*)");

        assertThat(answer).isEqualTo(new Console.Answer("(300 101 200 (two) 2)", false));
    }

    @Test
    void theFastLispRunsPagedCodeToo() {
        Lisp lisp = LinkerTest.link(STEPS).loadInto(Lisp.fast(new CodeCache(2)));

        IntStream.range(0, 5).forEach(run -> assertThat(LinkerTest.main(lisp)).startsWith("(516 200 " + 3 * (run + 1)));
    }

    @Test
    void equalSourceGivesEqualText() {
        assertThat(LinkerTest.link(STEPS).code())
                .isEqualTo(LinkerTest.link(STEPS).code());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            (defvar *kept*) (defn main () (set *kept* stir) (stir) (is *kept* stir))                          | t
            (defconst MENU '(a b)) (defn main () (let menu MENU) (stir) (is menu MENU))                       | t
            (defconst MENU '(a b)) (defvar *f* cdr) (defn main () (let rest (*f* MENU)) (stir) (is rest (*f* MENU))) | t
            (defn box () '(0)) (defn main () (setcar (box) 7) (stir) (car (box)))                             | 7
            (defn own () '((a))) (defn main () (setcar (car (own)) 7) (stir) (list (own) '((a))))             | (((7)) ((a)))
            (defn adder (n) (fn (m) (+ n m))) (defn main () (let add (adder 1)) (stir) (add ((adder 2) 3)))   | 6
            """)
    void aProgramCannotTellThatItIsPaged(String source, String result) {
        assertThat(run(CRAMPED + CHURN + source)).isEqualTo(result);
    }

    @Test
    void aFaultLeadsToItsOwnLineAndLocalsThoughItsListIsShared() {
        LinkedCode code = LinkerTest.link(CRAMPED + """
                (defn both (first second)
                  (list (car (cdr first)))
                  (let first second)
                  (rand (car (cdr first)))
                  (set first 5)
                  (rand (car (cdr first))))
                (defn main () (both nil nil)
                  (both nil nil))
                """);
        Lisp lisp = LinkerTest.load(code, Map.of());

        LispError error = catchThrowableOfType(LispError.class, () -> LinkerTest.main(lisp));

        assertThat(error.backtrace())
                .extracting(
                        origin -> code.symbols().locate(origin).orElseThrow().toString())
                .startsWith("both (main.lsp:7)", "main (main.lsp:8)");
        LispError.Frame frame = error.frames().get(0);
        assertThat(frame.locals().values().keySet())
                .extracting(name -> code.symbols().localName(frame.origin(), name))
                .containsOnly("first", "second");
    }

    @Test
    void aLargeProgramStaysWithinItsFootprint() {
        String calls = IntStream.range(0, 40)
                .mapToObj(i -> "(f%d 3)".formatted(i * 10 + 9))
                .collect(Collectors.joining());
        LinkedCode code = LinkerTest.link("(page-room 600) (export main) (defn main () " + calls + ")" + many(400));
        Footprint footprint = code.symbols().footprint();
        Lisp lisp = LinkerTest.load(code, Map.of());
        lisp.resetMeters();

        LinkerTest.main(lisp);

        assertThat(footprint.isBound()).isTrue();
        assertThat(lisp.meters().peakObjects()).isLessThan(footprint.most());
        // Between calls nothing is running, and the pager's own variables hold a few numbers.
        assertThat(lisp.meters().objects() - footprint.resident()).isBetween(400, footprint.room() + 20);
        assertThat(code.symbols().functions().values().stream()
                        .mapToInt(Routine::objects)
                        .sum())
                .isGreaterThan(9571);
    }

    @Test
    void theHeaviestChainCountsAFunctionThatWaitsForItsArguments() {
        String functions = CRAMPED
                + "(defn big (n) (list n \"%s\")) (defn large () (list \"%s\"))"
                        .formatted("x".repeat(700), "y".repeat(700));

        assertThat(running(functions + "(defn main () (big 1) (big 2) (large) (large))"))
                .isBetween(100, 150);
        assertThat(running(functions + "(defn main () (big 1) (big (large)) (large))"))
                .isBetween(200, 250);
        assertThat(running(functions + "(defvar *f*) (defn main () (set *f* large) (big 1) (big (*f*)))"))
                .isBetween(200, 250);
    }

    private static int running(String source) {
        return LinkerTest.link(source).symbols().footprint().running();
    }

    @Test
    void aLargeCircleOfCallsDefeatsTheBoundAndSaysSo() {
        String circle = many(60).replace("(f0 0) n", "(f59 0) n");

        Footprint footprint = LinkerTest.link(CRAMPED + "(defn main () (f59 1))" + circle)
                .symbols()
                .footprint();

        assertThat(footprint.defeatedBy()).contains("call one another in a circle");
    }

    @Test
    void loadingAPageTakesNoMoreStackThanIsStated() {
        Lisp lisp = LinkerTest.load(
                LinkerTest.link(CRAMPED + "(defn one () (list -300 \"some text\")) (defn main () (one) (one))"),
                Map.of());
        lisp.resetMeters();
        LinkerTest.main(lisp);

        // The function main holds two slots where it enters the page.
        assertThat(lisp.meters().peakStack() - 2).isBetween(Footprint.LOAD_SLOTS - 8, Footprint.LOAD_SLOTS);
    }

    @Test
    void aLoadThatFailsPartOfTheWayLeavesThePagerWorking() {
        String source = CRAMPED + CHURN + """
                (defn words () (list "a long piece of text" -300 (stir)))
                (defn dive (depth) (if (< 0 depth) (dive (- depth 1)) (words)))
                (defn main () (dotimes (depth 60) (try (fn () (dive depth)))) (car (words)))
                """;

        assertThat(run(source)).isEqualTo("\"a long piece of text\"");
    }

    @Test
    void runningOutOfMemoryAtAnyPointOfALoadLeavesThePagerWorking() {
        String source = CRAMPED + CHURN + """
                (defvar *hoard*)
                (defn words (n) (list n "a long piece of text" -300 (stir)))
                (defn main ()
                  (let attempt (fn () (words 1)))
                  (let fill (fn () (while t (set *hoard* (cons nil *hoard*)))))
                  (let spare 0)
                  (while (< spare 150)
                    (try (fn () (let held (list 1 2 3 4 5 6 7 8 9 10 11 12)) (fill)))
                    (let freed 0)
                    (set *hoard* (cdr (cdr (cdr (cdr (cdr (cdr (cdr (cdr *hoard*)))))))))
                    (while (< freed spare) (set *hoard* (cdr *hoard*)) (inc! freed))
                    (try attempt)
                    (set *hoard* nil)
                    (if (/= (car (words spare)) spare) (raise "wrong"))
                    (inc! spare))
                  spare)
                """;

        assertThat(run(source)).isEqualTo("150");
    }

    @Test
    void pagesThatAreKeptRoundLongWorkAreLoadedAfterIt() {
        String work = IntStream.range(0, 30)
                .mapToObj(i -> "(f%d 1)".formatted(i + 30))
                .collect(Collectors.joining());
        String source = "(page-room 600) (export main plain kept) (defn main () (f3 3)) (defn work () " + work
                + ") (defn plain () (work)) (defn kept () (keeping-pages (work)))" + many(60);

        assertThat(evalsAfter(source, "kept") * 10).isLessThan(evalsAfter(source, "plain"));
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 40", "600, 500, 700", "99999, 900, 1500"})
    void workThatBorrowsRoomKeepsLessCodeLoaded(int objects, int leastSaved, int mostSaved) {
        String work =
                IntStream.range(0, 60).mapToObj(i -> "(f%d 1)".formatted(i)).collect(Collectors.joining());
        String source = "(page-room 1500) (export main borrow) (defn main () " + work
                + ") (defn borrow () (borrowing-room " + objects + " (main)))" + many(60);
        Lisp lisp = LinkerTest.load(LinkerTest.link(source), Map.of());
        LinkerTest.main(lisp);
        int full = lisp.meters().objects();

        lisp.call(lisp.global("borrow"));

        assertThat(full - lisp.meters().objects()).isBetween(leastSaved - 80, mostSaved + 80);
        LinkerTest.main(lisp);
        assertThat(lisp.meters().objects()).isGreaterThan(full - 100);
    }

    @Test
    void borrowingAllTheRoomLeavesOnlyWhatTheBodyNeedsEvenAfterARecursion() {
        String work =
                IntStream.range(0, 60).mapToObj(i -> "(f%d 1)".formatted(i)).collect(Collectors.joining());
        String source = "(page-room 1500) (export main small) (defn main () " + work + ")"
                + "(defn big () (list \"%s\")) (defn deep (n) (if (< 0 n) (deep (- n 1)) (list (big) (big))))"
                        .formatted("x".repeat(4000))
                + "(export deep) (defn small () (borrowing-all-room t (list (churn) (churn))))" + CHURN + many(60);
        LinkedCode code = LinkerTest.link(source);
        Footprint footprint = code.symbols().footprint();
        Lisp lisp = LinkerTest.load(code, Map.of());
        LinkerTest.main(lisp);
        lisp.call(lisp.global("deep"), new Num(3));

        lisp.call(lisp.global("small"));

        assertThat(footprint.room() - footprint.spare()).isLessThan(400);
        assertThat(lisp.meters().objects() - footprint.resident())
                .isLessThan(footprint.room() - footprint.spare() + 30);
    }

    @Test
    void aLoanThatAnErrorCouldKeepOpenLeavesRoomForAnyPage() {
        String source = "(page-room 1500) (export main) (defn big () (list \"%s\"))".formatted("x".repeat(4000))
                + "(defn main () (try (fn () (borrowing-all-room t (raise \"no\")))) (f59 1) (big) (length (big)))"
                + many(60);

        assertThat(run(source)).isEqualTo("1");
    }

    @Test
    void aCartLetsGoOfItsStatementsOnceItHasLoaded() {
        LinkedCode code = LinkerTest.link(CRAMPED.replace("1", "900") + "(defn main () (f59 1))" + many(60)
                + "(rand) (list (rand) \"%s\")".formatted("x".repeat(2000)));

        assertThat(LinkerTest.load(code, Map.of()).meters().objects())
                .isLessThan(code.symbols().footprint().resident() + 30);
    }

    @Test
    void packedVariablesBehaveAlikeAndTakeNoSymbols() {
        String variables = IntStream.range(0, 60)
                .mapToObj(i -> "(defvar *v%d* %s)".formatted(i, i % 2 == 0 ? "nil" : i))
                .collect(Collectors.joining());
        String uses = IntStream.range(0, 60)
                .mapToObj(i -> "(set *v%d* (+ 1 (or *v%d* 0))) *v%d*".formatted(i, i, i))
                .collect(Collectors.joining(" "));
        String source = CRAMPED + variables
                + "(keep-names *v1*) (defn down (n) (if (< 0 n) (down (- n 1)) *v3*)) (defn main () (list (down 2) "
                + uses + "))";
        LinkedCode plain = LinkerTest.link(source);

        LinkedCode packed = LinkerTest.link("(pack-variables)" + source);

        assertThat(run("(pack-variables)" + source)).isEqualTo(run(source));
        assertThat(packed.symbols().globals()).containsKeys("*v1*", "*v3*").doesNotContainKey("*v5*");
        assertThat(packed.symbols().map().unnamed()).containsKey("*v5*");
        assertThat(packed.symbols().footprint().resident())
                .isLessThan(plain.symbols().footprint().resident() - 200);
    }

    @Test
    void aHeldWorkingSetOutlastsOtherWorkUntilRoomIsBorrowed() {
        String source = WORKING + "(defn held () (main) (hold-working-set) (rare))"
                + "(defn lent () (held) (borrowing-room 100 nil))"
                + "(defn again () (lent) (held))";

        long warm = evalsAfter(source, "main");

        assertThat(evalsAfter(source, "held")).isLessThan(2 * warm);
        assertThat(evalsAfter(source, "again")).isLessThan(2 * warm);
        assertThat(evalsAfter(source, "rare")).isGreaterThan(5 * warm);
        assertThat(evalsAfter(source, "lent")).isGreaterThan(5 * warm);
    }

    @Test
    void aWorkingSetThatIsLargerThanTheRoomStaysWithinTheFootprint() {
        String source = WORKING.replace("(seldom rare)", "")
                + "(defn held () (hold-working-set) (rare) (borrowing-room 100 (rare)) (hold-working-set) (main))"
                + "(defn lent () 1) (defn again () 1)";
        LinkedCode code = LinkerTest.link(source);
        Lisp lisp = LinkerTest.load(code, Map.of());

        for (int round = 0; round < 5; round++) {
            lisp.call(lisp.global("held"));
            assertThat(LinkerTest.main(lisp)).isEqualTo(run(source));
        }
        assertThat(lisp.meters().objects())
                .isLessThan(code.symbols().footprint().most());
    }

    private static long evalsAfter(String source, String work) {
        Lisp lisp = LinkerTest.load(LinkerTest.link(source), Map.of());
        LinkerTest.main(lisp);
        lisp.call(lisp.global(work));
        lisp.resetMeters();
        LinkerTest.main(lisp);
        return lisp.evals();
    }

    @Test
    void aProfileTellsWhichFunctionsWereNotReached() {
        LinkedCode code = LinkerTest.link(CRAMPED + CHURN
                + "(defn spare () 1) (defn main () (stir) (stir) (if (< (rand) 0) (+ (spare) (spare))))");
        Lisp lisp = LinkerTest.load(code, Map.of());
        lisp.startProfile();
        LinkerTest.main(lisp);

        assertThat(code.symbols().unreached(lisp.endProfile().keySet()))
                .filteredOn(place -> place.file().equals("main.lsp"))
                .extracting(Place::function)
                .containsExactly("spare");
    }
}
