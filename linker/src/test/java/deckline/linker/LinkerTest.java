package deckline.linker;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deckline.engine.form.Form;
import deckline.engine.form.FormPrinter;
import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.eval.Limits;
import deckline.linker.problem.LinkException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinkerTest {
    static LinkedCode link(Map<String, String> files, Target target, Map<String, String> renames) {
        Sources sources = name -> Optional.ofNullable(files.get(name));
        return new Linker(sources.over(Sources.BUNDLED), List.of("main.lsp"), Map.of(), renames).link(target);
    }

    static LinkedCode link(String source) {
        return link(Map.of("main.lsp", source), Target.CART, Map.of());
    }

    static Lisp load(LinkedCode code, Map<String, Data> data) {
        Lisp lisp = Lisp.metered(Limits.BARE_DECK);
        lisp.load("cart", code.source(data, List.of()));
        return lisp;
    }

    static String main(Lisp lisp) {
        return FormPrinter.line(Lisp.form(lisp.call(lisp.global("main"))));
    }

    @TestFactory
    Stream<DynamicTest> prelude() {
        return LispSuite.of(Sources.BUNDLED, "lisp/lib/prelude-test.lsp", Map.of(), Map.of());
    }

    @Test
    void whatOnlyTheStudioCallsStaysOutOfTheCart() {
        Map<String, String> files = Map.of(
                "main.lsp", "(defn main () \"played\") (defn overlay () \"studied\") (export main) (expose overlay)");

        assertThat(link(files, Target.CART, Map.of()).code()).contains("played").doesNotContain("studied");
        assertThat(link(files, Target.RULES, Map.of()).code())
                .contains("studied")
                .doesNotContain("played");
    }

    @Test
    void aBranchThatAnArgumentRulesOutIsNotFolded() {
        String source = "(definline next (n) (if n (+ n 1) 7)) (defn main () (next nil)) (export main)";

        assertThat(main(load(link(source), Map.of()))).isEqualTo("7");
    }

    @Test
    void theProfileRenamesCallsTheirGuardsAndHooks() {
        String source = "(external beep) (defn main () (if (bound? 'beep) (beep))) (export main)";

        LinkedCode code = link(Map.of("main.lsp", source), Target.CART, Map.of("beep", "tone", "main", "start"));

        assertThat(code.code()).contains("(set start(fn()(if(bound? 'tone)(tone))))");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (defn main () (map 1 2))                  | main.lsp:2: map is not defined
            (defn main () (if t (let a 1)))           | main.lsp:2: this let is not directly in a body
            (defn main () (set main 1))               | main.lsp:2: main cannot be set
            (defn one (a) a) (defn main () (one 1 2)) | main.lsp:2: one takes 1 arguments, not 2
            (defn main () 1) (defn main () 2)         | main.lsp:2: main is already defined
            (defn main () "☃")                        | main.lsp:2: the deck's font has no ☃
            (definline main () (main))                | main.lsp:2: main is inline, so it cannot call itself
            (defn main ()                             | main.lsp:2: unclosed list
            """)
    void aMistakeIsNamedWithItsLine(String source, String message) {
        assertThatThrownBy(() -> link("(export main)\n" + source))
                .isInstanceOf(LinkException.class)
                .hasMessageStartingWith(message);
    }

    @Property(seed = "86", tries = 40)
    void anyBytesArriveAsTheyWerePacked(@ForAll byte[] bytes, @ForAll String text) {
        byte[] mixed = (new String(bytes, ISO_8859_1) + "a \"run\" (of) \\text; " + text)
                .repeat(9)
                .getBytes(ISO_8859_1);
        LinkedCode code = link("(defdata *data*) (defn main () (vector-ref *data* 1)) (export main)");

        Lisp lisp = load(code, Map.of("*data*", Data.of(List.of(Data.form(Form.NIL), Data.of(mixed)))));

        assertThat((byte[]) lisp.call(lisp.global("main"))).isEqualTo(mixed);
    }
}
