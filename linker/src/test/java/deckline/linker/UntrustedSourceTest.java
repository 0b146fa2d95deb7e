package deckline.linker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import deckline.linker.problem.LinkException;
import deckline.linker.problem.LinkProblem;
import deckline.linker.source.Outline;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UntrustedSourceTest {
    private final List<String> asked = new ArrayList<>();

    private Linker linker(String source) {
        Sources own = name -> {
            asked.add(name);
            return Optional.of(source).filter(text -> name.equals("main.lsp"));
        };
        return new Linker(own.over(Sources.BUNDLED), List.of("main.lsp"), Map.of(), Map.of());
    }

    private List<LinkProblem> problems(String source) {
        return catchThrowableOfType(LinkException.class, () -> linker(source).link(Target.CART))
                .problems();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            (include foo)                                          | include needs one file's name in quotes
            (include "gone.lsp")                                   | there is no file gone.lsp
            (defmacro m () '(m)) (m)                               | does a macro expand to itself?
            (defmacro m () '(list (m))) (defvar *x* (m)) (export *x*) | does a macro expand to itself?
            (defmacro m () (while t)) (m)                          | m: this has not ended
            (for-macros (defn f () (f)) (f))                       | calls are nested too deeply
            (for-macros (set s "x") (while t (set s (str s s))))   | objects at link time
            (for-macros (while t (set l (cons (make-blob 999999) l)))) | out of memory
            (defmacro m () (let l (list 1)) (setcdr l l) l) (m)    | circular
            (defmacro m () (let s "x") (dotimes (i 17) (set s (str s s))) (cons 'list (map (fn (i) s) (range 0 999)))) (m) | grows too large
            (defmacro m () car) (m)                                | cannot be written as a form
            (defmacro m () `(defvar ,(string->symbol "a b"))) (m)  | cannot be a name
            (defmacro fn () 1)                                     | part of the language
            (for-macros (read-file "x"))                           | non-callable
            (for-macros (load "x"))                                | non-callable
            (export missing)                                       | missing is not defined
            (defn car () 1) (export car)                           | cannot be exported
            (defn f () (not)) (export f)                           | not needs an argument
            (defn f () (f . f)) (export f)                         | cannot have a dot
            (defn f)                                               | needs a name and a list of parameters
            """)
    void aMistakeIsAProblemAtItsFileAndLine(String source, String message) {
        LinkProblem problem = problems("; first\n" + source).get(0);

        assertThat(problem.message()).contains(message);
        assertThat(problem.file() + ":" + problem.line()).isEqualTo("main.lsp:2");
    }

    @Test
    void inlineFunctionsCannotDoubleWithoutEnd() {
        String doubling = IntStream.range(0, 40)
                .mapToObj(n -> "(definline f%d () (list (f%d) (f%d)))".formatted(n + 1, n, n))
                .collect(Collectors.joining());

        assertThat(problems("(definline f0 () (rand))" + doubling + "(export f40)"))
                .singleElement()
                .satisfies(problem -> assertThat(problem.message()).contains("grows too large"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"../x.lsp", "lib/../../x.lsp", "/x.lsp", "C:x.lsp", "lib\\\\x.lsp", "x.json", "a//x.lsp"})
    void includeStaysInsideTheGameAndTheLibrary(String name) {
        assertThat(problems("(include \"" + name + "\")").get(0).message()).startsWith("cannot include");
        assertThat(asked).noneMatch(file -> file.contains("x."));
    }

    @Test
    void eachDefinitionsMistakeIsReported() {
        assertThat(problems("(export a b)\n(defn a () (gone))\n(defn b ()\n  (lost))"))
                .containsExactly(
                        new LinkProblem("main.lsp", 2, 12, "gone is not defined"),
                        new LinkProblem("main.lsp", 4, 3, "lost is not defined"));
    }

    @Test
    void anInterruptEndsALinkAndTheNextOneStartsAfresh() {
        Linker linker = linker("(for-macros (dotimes (i 100000) i)) (defn main () 1) (export main)");

        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> linker.link(Target.CART)).isInstanceOf(CancellationException.class);

        assertThat(Thread.interrupted()).isTrue();
        assertThat(linker.link(Target.CART).exported()).containsExactly("main");
    }

    @Test
    void aBundledProgramOutlivesAnInterruptAndIsLinkedOnce() {
        BundledProgram program = new BundledProgram(Target.RULES, "lib/prelude.lsp");

        Thread.currentThread().interrupt();
        assertThatThrownBy(program::linked).isInstanceOf(CancellationException.class);

        assertThat(Thread.interrupted()).isTrue();
        assertThat(program.linked()).isSameAs(program.linked());
    }

    @Test
    void aByteOrderMarkAndWindowsLineEndsChangeNothing() {
        String source = "(defn main ()\n\"two\nlines\")\n(export main)";

        assertThat(linker("\uFEFF" + source.replace("\n", "\r\n"))
                        .link(Target.CART)
                        .code())
                .isEqualTo(linker(source).link(Target.CART).code());
    }

    @Test
    void theOutlineFindsDefinitionsUsesAndMistakesThatNothingReaches() {
        Outline outline = linker("""
                (defenum RED
                         BLUE)
                (defn paint (colour) (max colour BLUE))
                (defn shadow (paint) (+ paint BLUE))
                (defn unused () (paint (gone)))
                """).outline();

        assertThat(outline.definitions())
                .containsEntry("BLUE", new Outline.Entry(new Outline.Site("main.lsp", 2, 10), "defenum", ""))
                .containsEntry("paint", new Outline.Entry(new Outline.Site("main.lsp", 3, 7), "defn", "(colour)"))
                .containsKey("max");
        assertThat(outline.uses().get("paint")).containsExactly(new Outline.Site("main.lsp", 5, 18));
        assertThat(outline.uses().get("BLUE")).extracting(Outline.Site::line).containsExactly(3, 4);
        assertThat(outline.problems()).extracting(LinkProblem::line).containsExactly(5);
    }

    @Test
    void anEnumIsFoundByAnyMember() {
        assertThat(linker("(defenum RED BLUE)").link(Target.RULES).symbols().enumOf("BLUE"))
                .containsExactly("RED", "BLUE");
    }
}
