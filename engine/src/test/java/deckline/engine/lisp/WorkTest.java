package deckline.engine.lisp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import deckline.engine.lisp.eval.Limits;
import deckline.engine.lisp.eval.Work;
import deckline.engine.lisp.eval.Work.Kind;
import deckline.engine.lisp.value.Printer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorkTest {
    private static final String CHURN = "(set churn (fn () (let i 0) (while (< i 100000) (set i (+ i 1)))))";

    private final Lisp lisp = Lisp.metered(Limits.BARE_DECK);

    /** The figures are those of the deck's interpreter, with a counter in each of its loops. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (let a 1) (let b 2) (+ a b g)                        | 8 | 5 | 0 | 0
            (let a 1) (do (let b 2) (set a b)) (set g a)         | 10 | 4 | 0 | 0
            ((fn (x y) ((fn (z) (list x z)) y)) 1 2)             | 10 | 15 | 0 | 0
            (let i 0) (while (< i 3) (let j i) (set i (+ j 1)))  | 36 | 11 | 0 | 0
            (string-ref "abcdefgh" 2) (string-length "abc")      | 0 | 5 | 19 | 0
            (string-append "abcdefgh" "ij" 5)                    | 0 | 5 | 20 | 2
            (substring "a longer text" 2 11)                     | 0 | 5 | 26 | 0
            (string-split "ab cd" 32)                            | 0 | 6 | 10 | 0
            """)
    void itCountsWhatTheDeckDoes(String body, long steps, long allocations, long bytesRead, long numbers) {
        Work work = workOf("(set g 1) (set f (fn () " + body + "))", "f");

        assertThat(work.count(Kind.STEP)).isEqualTo(steps);
        assertThat(work.count(Kind.ALLOCATION)).isEqualTo(allocations);
        assertThat(work.count(Kind.BYTE_READ)).isEqualTo(bytesRead);
        assertThat(work.count(Kind.NUMBER)).isEqualTo(numbers);
    }

    @Test
    void anOperatorThatIsInTheFormNeedsNoLookUp() {
        Work named = workOf("(set f (fn (a b) (+ 1 (abs 2))))", "f");
        Work embedded = workOf("(set f (apply (mac () (list fn '(a b) (list + 1 (list abs 2)))) nil))", "f");

        assertThat(named.count(Kind.STEP)).isEqualTo(4);
        assertThat(embedded.count(Kind.STEP)).isZero();
        assertThat(embedded.evals()).isEqualTo(named.evals());
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "7", "nil"})
    void aFormThatHasRunBeforeCostsWhatItDidTheFirstTimeEvenIfItFails(String index) {
        String source = """
                (set b (make-blob 4))
                (set v (make-vector 4 2))
                (set f (fn (i) (blob-set! b 0 (+ (blob-ref b 0) 1 (vector-ref v (* i 1))))))
                (set warm (fn () (list (list (list (list (list (list 1 2 (f 0) (f 0))))))) (blob-set! b 0 0)))
                (set once (fn () (try (fn () (f INDEX)))))""".replace("INDEX", index);
        Work cold = workOf(source, "once");
        String first = Printer.write(lisp.load("test", "(blob-ref b 0)"));

        lisp.call(lisp.global("warm"));
        Work before = lisp.meters().work();
        lisp.call(lisp.global("once"));
        Work again = lisp.meters().work().minus(before);

        assertThat(List.of(Kind.EVAL, Kind.STEP, Kind.ALLOCATION))
                .allSatisfy(kind -> assertThat(again.count(kind)).isEqualTo(cold.count(kind)));
        assertThat(Printer.write(lisp.load("test", "(blob-ref b 0)"))).isEqualTo(first);
    }

    @Test
    void aFullerArenaMakesTheSameGarbageDearer() {
        long roomy = workOf(CHURN, "churn").count(Kind.COLLECTION);
        long tight = workOf("(set kept nil) (dotimes (i 9000) (set kept (cons nil kept))) (churn)", "churn")
                .count(Kind.COLLECTION);

        assertThat(roomy).isCloseTo(100_000L * (5_162 + 16_233) / 11_071, withinPercentage(3));
        assertThat(tight).isCloseTo(100_000L * (14_162 + 16_233) / 2_071, withinPercentage(5));
    }

    @Test
    void aKeyPaysItsShareOfACollectionThatItDoesNotReach() {
        assertThat(workOf("(set f (fn () (list 1 2 3 4 5 6 7 8 9 10)))", "f").count(Kind.COLLECTION))
                .isBetween(18L, 21L);
    }

    @Test
    void theNewestSymbolIsFoundFirstAndTheKernelsLast() {
        assertThat(workOf("(set f (fn () (string->symbol \"newest\"))) 'newest", "f")
                        .count(Kind.SYMBOL))
                .isEqualTo(1);
        assertThat(workOf("(set f (fn () (apply list nil)))", "f").count(Kind.SYMBOL))
                .isBetween(250L, 280L);
    }

    private Work workOf(String source, String function) {
        lisp.load("test", source);
        lisp.resetMeters();
        lisp.call(lisp.global(function));
        return lisp.meters().work();
    }
}
