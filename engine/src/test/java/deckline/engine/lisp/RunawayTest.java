package deckline.engine.lisp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deckline.engine.lisp.eval.Limits;
import deckline.engine.lisp.fast.CodeCache;
import deckline.engine.lisp.value.LispError;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever a program does, it ends in a Lisp error and not one of Java's. */
class RunawayTest {
    private static final Limits LIMITS = new Limits(256, 11_071, 500_000, 256 << 10);

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            (while t)                                                                    | instruction budget exceeded
            (while t (try (fn () (while t))))                                            | instruction budget exceeded
            (set l (list 1)) (setcdr l l) (length l)                                     | instruction budget exceeded
            (set f (fn () (+ 1 (f)))) (f)                                                | gc stack overflow
            (set m (mac () '(m))) (m)                                                    | gc stack overflow
            (set l (list '+ 1)) (setcar (cdr l) l) (apply (mac () l) nil)                | gc stack overflow
            (set l (list 'a)) (setcdr l l) (fn-params (apply (mac () (list 'fn l)) nil)) | gc stack overflow
            (read-string (string-repeat "(" 3000))                                       | gc stack overflow
            (read-string (string-repeat "'" 3000))                                       | lists are nested more than 500 deep
            (set l (list 'do 1)) (setcdr (cdr l) (cdr l)) (apply (mac () l) nil)         | form is circular or too large
            (set l (list 1)) (setcdr l l) (apply list l)                                 | out of memory
            (set s "ab") (while t (set s (string-append s s)))                           | out of memory
            (set l nil) (while t (set l (list l)))                                       | out of memory
            (set i 0) (while t (string->symbol (str 'a (set i (+ i 1)) i)))              | out of memory
            (set l nil) (while t (set l (cons (make-blob 9000) l)))                      | make-blob: out of memory
            (make-vector 16000000)                                                       | make-vector: out of memory
            (set h (make-hash-table)) (dotimes (i 99999) (hash-set! h i t))              | hash-set!: out of memory
            """)
    void aMeteredProgramIsStopped(String source, String error) {
        assertThatThrownBy(() -> Lisp.metered(LIMITS).load("test", source))
                .isInstanceOf(LispError.class)
                .hasMessage(error);
    }

    @Test
    void blobsThatAreDroppedDoNotCountAgainstTheLimit() {
        assertThat(Trial.run(Lisp.metered(LIMITS), "(dotimes (i 100) (make-blob 100000)) 'done")
                        .result())
                .isEqualTo("done");
    }

    @Test
    void aListNestedThousandsDeepIsCountedAndPrinted() {
        Trial trial = Trial.run(Lisp.metered(LIMITS), "(set zl nil) (dotimes (i 10000) (set zl (list zl))) zl");

        assertThat(trial.result()).isEqualTo("(".repeat(10_000) + "nil" + ")".repeat(10_000));
        assertThat(trial.meters().objects()).isBetween(10_000, 10_020);
    }

    @Test
    void eachCallFromJavaHasItsOwnEvals() {
        Lisp lisp = Lisp.metered(LIMITS);
        Object work = lisp.load("test", "(fn () (dotimes (i 20000)))");
        for (int i = 0; i < 5; i++) {
            lisp.call(work);
        }

        assertThat(lisp.evals()).isGreaterThan(2 * LIMITS.evalsPerCall());
    }

    @Test
    void endlessRecursionInCompiledCodeIsALispError() {
        assertThat(Trial.run(Lisp.fast(new CodeCache(5)), "(set f (fn (n) (+ 1 (f n)))) (f 1)")
                        .result())
                .isEqualTo("gc stack overflow");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(started) (while t (try (fn () (while t))))",
                "(set f (fn (n) (if (< n 1) 0 (+ (f (- n 1)) (f (- n 1)))))) (f 5) (started) (f 60)",
                "(set f (fn (g n) (if (< 0 n) (do (g g (- n 1)) (g g (- n 1)))))) (f f 5) (started) (f f 60)"
            })
    void anotherThreadCanCancelEitherLisp(String source) {
        for (Lisp lisp : List.of(Lisp.metered(Limits.UNLIMITED), Lisp.fast(new CodeCache(0)))) {
            lisp.define(
                    "started", args -> CompletableFuture.runAsync(lisp::cancel).isDone());

            assertThatThrownBy(() -> lisp.load("test", source))
                    .isInstanceOfSatisfying(
                            LispError.class, error -> assertThat(error.kind()).isEqualTo(LispError.Kind.CANCELLED));
        }
    }
}
