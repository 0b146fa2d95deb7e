package deckline.engine.lisp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import deckline.engine.lisp.eval.Limits;
import deckline.engine.lisp.fast.CodeCache;
import deckline.engine.lisp.value.LispError;
import deckline.engine.lisp.value.Values;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FastLispTest {
    private static final int PROGRAMS = 200;
    private static final String RULES = """
            (set cell (fn (i) (blob-ref board i)))
            (set score (fn () (let sum 0) (dotimes (i (blob-length board)) (set sum (+ sum (cell i)))) sum))""";

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void generatedProgramsGiveWhatTheMeteredLispGives(boolean withCore) {
        Programs programs = new Programs(withCore);
        int compiled = 0;
        for (int seed = 0; seed < PROGRAMS; seed++) {
            String source = programs.generate(seed);
            CodeCache cache = new CodeCache(seed % 3);

            assertThat(transcript(Lisp.fast(cache), source))
                    .as("seed %d: %s", seed, source)
                    .isEqualTo(transcript(Lisp.metered(Limits.UNLIMITED), source));
            compiled += cache.classes().isEmpty() ? 0 : 1;
        }
        assertThat(compiled).isGreaterThan(PROGRAMS * 9 / 10);
    }

    @Test
    void aBookmarkBringsBackTheFunctionsAndForgetsTheRest() {
        Lisp lisp = Lisp.fast(new CodeCache(2));
        lisp.load("functions", "(set step (fn (n) (+ n 1))) (set run (fn (n) (step (step n))))");
        Runnable rewind = lisp.bookmark();
        lisp.load("first", "(run 1) (run 1) (run 1) (set step (fn (n) (* n 10))) (set score (run (run (run 1))))");

        rewind.run();

        assertThat(lisp.isBound("score")).isFalse();
        assertThat(Trial.run(lisp, "(list (run 1) score)").result()).isEqualTo("(3 nil)");
        assertThat(Trial.run(lisp, "(set score 4) (bound? 'score)").result()).isEqualTo("t");
    }

    @Test
    void coldCodeIsNotCompiled() {
        CodeCache cache = new CodeCache();

        assertThat(score(rules(cache), 2)).isEqualTo(20);
        assertThat(cache.classes()).isEmpty();
    }

    @Test
    void recursionCanGoThousandsDeepFromCold() {
        String source = "(defn down (n) (cond ((< n 1) 0) (else (+ 1 (down (- n 1)))))) (down 3000)";

        assertThat(Trial.run(Lisp.fast(new CodeCache()), source).result()).isEqualTo("3000");
    }

    @Test
    void compiledCodeNeedsNoEvals() {
        Lisp lisp = rules(new CodeCache(3));
        warm(lisp);
        lisp.resetMeters();

        assertThat(score(lisp, 7)).isEqualTo(70);
        assertThat(lisp.evals()).isZero();
    }

    @Test
    void newDataAndNewContextsReuseTheSameClasses() {
        CodeCache cache = new CodeCache(3);
        Lisp first = rules(cache);
        warm(first);
        List<Class<?>> classes = cache.classes();

        List<Integer> scores = IntStream.range(0, 8)
                .parallel()
                .mapToObj(value -> score(warm(rules(cache)), value))
                .toList();

        assertThat(scores).containsExactly(0, 10, 20, 30, 40, 50, 60, 70);
        assertThat(score(first, 9)).isEqualTo(90);
        assertThat(cache.classes()).isNotEmpty().containsExactlyInAnyOrderElementsOf(classes);
    }

    @Test
    void aFunctionRedefinedFromJavaIsTheOneCalled() {
        Lisp lisp = warm(rules(new CodeCache(3)));

        lisp.setGlobal("cell", lisp.load("test", "(fn (i) i)"));

        assertThat(score(lisp, 1)).isEqualTo(45);
    }

    @Test
    void classesUnloadWithTheirCacheAndContexts() {
        WeakReference<Class<?>> compiled = compileAndDrop();
        for (int i = 0; i < 10 && compiled.get() != null; i++) {
            System.gc();
        }

        assertThat(compiled.get()).isNull();
    }

    @Test
    void anErrorInCompiledCodeNamesItsFunctions() {
        Lisp lisp = warm(rules(new CodeCache(3)));
        lisp.setGlobal("board", new byte[1]);

        LispError error = catchThrowableOfType(LispError.class, () -> lisp.call(lisp.global("cell"), 4));

        assertThat(error.describe()).isEqualTo("rules:1: blob-ref: index out of range");
    }

    private static WeakReference<Class<?>> compileAndDrop() {
        CodeCache cache = new CodeCache(3);
        warm(rules(cache));
        return new WeakReference<>(cache.classes().get(0));
    }

    private static Lisp rules(CodeCache cache) {
        Lisp lisp = Lisp.fast(cache);
        lisp.load("rules", RULES);
        return lisp;
    }

    private static Lisp warm(Lisp lisp) {
        for (int i = 0; i < 10; i++) {
            score(lisp, i);
        }
        return lisp;
    }

    private static int score(Lisp lisp, int value) {
        byte[] board = new byte[10];
        Arrays.fill(board, (byte) value);
        lisp.setGlobal("board", board);
        return (int) Values.number(lisp.call(lisp.global("score")));
    }

    private static List<Object> transcript(Lisp lisp, String source) {
        StringBuilder printed = new StringBuilder();
        lisp.setOutput(printed::append);
        Trial trial = Trial.run(lisp, source);
        return List.of(trial.failed(), trial.result(), printed.toString());
    }
}
