package deckline.linker;

import deckline.engine.form.Form;
import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.eval.Limits;
import deckline.engine.lisp.value.LispError;
import deckline.engine.lisp.value.Values;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/** Runs the {@code deftest} forms of a Lisp file as JUnit tests, each in a fresh context. */
public final class LispSuite {
    private LispSuite() {}

    public static Stream<DynamicTest> of(
            Sources tested, String file, Map<String, Form> constants, Map<String, Data> data) {
        Sources sources = Sources.resources("").over(tested).over(Sources.BUNDLED);
        LinkedCode code = new Linker(sources, List.of("lib/testing.lsp", file), constants, Map.of()).link(Target.RULES);
        List<Object> named = tests(code, code.loadInto(Lisp.metered(Limits.UNLIMITED)));
        if (named.isEmpty()) {
            throw new AssertionError(file + " has no tests");
        }
        return IntStream.range(0, named.size())
                .mapToObj(i -> DynamicTest.dynamicTest((String) Values.car(named.get(i)), () -> run(code, data, i)));
    }

    private static void run(LinkedCode code, Map<String, Data> data, int index) {
        Lisp lisp = Lisp.metered(Limits.UNLIMITED.withEvalsPerCall(500_000_000));
        // Through the packer, so that a test that changes its data changes a copy.
        lisp.load("tests", code.source(data, List.of()));
        try {
            lisp.call(Values.cdr(tests(code, lisp).get(index)));
        } catch (LispError e) {
            List<String> places = e.backtrace().stream()
                    .flatMap(origin -> code.symbols().locate(origin).stream())
                    .map(place -> "\n  at " + place)
                    .distinct()
                    .toList();
            throw new AssertionError(e.getMessage() + String.join("", places), e);
        }
    }

    private static List<Object> tests(LinkedCode code, Lisp lisp) {
        return Values.items(lisp.call(lisp.global(code.symbols().global("all-tests"))));
    }
}
