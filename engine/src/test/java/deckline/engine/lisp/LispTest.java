package deckline.engine.lisp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import deckline.engine.form.Form;
import deckline.engine.form.FormReader;
import deckline.engine.lisp.eval.Limits;
import deckline.engine.lisp.value.LispError;
import deckline.engine.lisp.value.Printer;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LispTest {
    private final Lisp lisp = Lisp.metered(Limits.BARE_DECK);

    private String run(String source) {
        return Printer.write(lisp.load("test.lsp", source));
    }

    @Test
    void anErrorNamesTheFailingListAndEachCall() {
        String source = """
                (set inner (fn (x)
                  (+ 1
                     (car x))))
                (set outer (fn ()
                  (list (inner 5))))
                (outer)""";

        assertThat(catchThrowableOfType(LispError.class, () -> run(source)).describe())
                .isEqualTo("test.lsp:3: expected pair, got number\n  called from test.lsp:5\n  called from test.lsp:6");
    }

    @Test
    void anErrorInsideCoreIsPlacedAtTheProgramsCall() {
        assertThat(catchThrowableOfType(LispError.class, () -> run("\n(length 5)"))
                        .describe())
                .isEqualTo("test.lsp:2: expected pair, got number");
    }

    @Test
    void callingWhatIsNoFunctionNamesItButTryGetsTheDecksOwnWords() {
        assertThat(catchThrowableOfType(LispError.class, () -> run("((fn (size) (size)) 3)"))
                        .describe())
                .contains("size is a number, not a function");
        assertThat(run("(try (fn () (nowhere)))")).isEqualTo("(:error . \"tried to call non-callable value\")");
    }

    @Test
    void aContextIsUsableAfterAnError() {
        assertThatThrownBy(() -> run("(set x 1) (set f (fn () (f))) (f)")).hasMessage("gc stack overflow");

        assertThat(run("(+ x 1)")).isEqualTo("2");
    }

    @Test
    void aPrimitiveGetsValuesAndASpecialGetsForms() {
        lisp.define("double", args -> 2 * args.number(0));
        lisp.defineSpecial("first-form", args -> args.get(0));

        assertThat(run("(list (double (+ 1 2)) (first-form (+ 1 2)))")).isEqualTo("(6 (+ 1 2))");
        assertThatThrownBy(() -> run("(double)")).hasMessage("too few arguments");
    }

    @Test
    void aPrimitiveCanCallBackIn() {
        lisp.define("twice", args -> lisp.call(args.get(0), lisp.call(args.get(0), args.get(1))));

        assertThat(run("(twice (fn (n) (* n n)) 3)")).isEqualTo("81");
    }

    @Test
    void argumentsFromJavaAreNotEvaluatedAgain() {
        assertThat(lisp.call(lisp.global("cons"), Form.sym("a"), Form.list(Form.sym("b"))))
                .hasToString("(a b)");
    }

    @Test
    void aBlobIsSharedWithJava() {
        byte[] blob = new byte[2];
        lisp.setGlobal("state", blob);
        run("(blob-set! state 1 200)");

        assertThat(blob).containsExactly(0, 200);
    }

    @Test
    void listsKeepTheirOriginsThroughAMacro() {
        run("(defmacro twice (form) `(do ,form ,form))");
        Form call = FormReader.read("game.lsp", "(twice\n (beep))").get(0);

        Form.Seq expansion = (Form.Seq) Lisp.form(lisp.call(lisp.global("macroexpand"), call));

        assertThat(((Form.Seq) expansion.get(2)).origin()).hasToString("game.lsp:2");
    }

    @Test
    void aPinnedValueCountsAsLive() {
        Object list = lisp.load("test.lsp", "(list 1 2 3)");

        lisp.pin(list);
        assertThat(lisp.meters().objects()).isEqualTo(6);
        lisp.unpin(list);
        assertThat(lisp.meters().objects()).isZero();
    }

    @Test
    void thePeakCountsWhatOnlyARunningFunctionHeld() {
        run("""
                ((fn ()
                   (let kept nil)
                   (let i 0)
                   (while (< i 20000) (if (< i 2000) (set kept (cons i kept))) (set i (+ i 1)))))""");

        assertThat(lisp.meters().peakObjects()).isBetween(4000, 4200);
        assertThat(lisp.meters().objects()).isLessThan(20);
    }

    @Test
    void theProfileChargesEachFunctionItsOwnEvals() {
        run("(set leaf (fn () (+ 1 2)))\n(set root (fn () (leaf) (leaf)))");
        lisp.startProfile();
        run("(root)");

        Map<Integer, Long> byLine = new HashMap<>();
        lisp.endProfile()
                .forEach((origin, share) ->
                        byLine.put(origin.line(), share.work().evals()));
        assertThat(byLine).isEqualTo(Map.of(1, 8L, 2, 4L));
    }

    @Test
    void theSeedTheClockAndTheOutputArePassedIn() {
        StringBuilder printed = new StringBuilder();
        lisp.setSeed(1);
        lisp.setClock(() -> 2.5);
        lisp.setOutput(printed::append);

        run("(print (rand-int 100) (now)) (princ \"a\" 'b) (newline)");

        assertThat(printed).hasToString("70 2.5\nab\n");
    }

    @Test
    void aProgramReachesNoFileOrProcess() {
        assertThat(run("(filter bound? '(load eval require read-file write-file getenv exit args))"))
                .isEqualTo("nil");
    }
}
