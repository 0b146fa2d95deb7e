package deckline.editors.code.text;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.editors.code.text.Source.Language;
import deckline.editors.code.text.Vocabulary.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

/** In these texts, | is the caret. */
class SourceTextTest {
    private static final Vocabulary NAMES = new Vocabulary(
            List.of(
                    new Name("when", "defmacro", "(test . body)"),
                    new Name("draw-box", "defn", "(x y)"),
                    new Name("redraw", "defn", "()"),
                    new Name("DRAWN", "defconst", "")),
            List.of("lib/draw.lsp", "rules.lsp"));

    private static Source lisp(String marked) {
        return new Source(marked.replace("|", ""), Language.LISP);
    }

    private static String after(String marked, BiFunction<Source, Integer, Change> edit) {
        Change change = edit.apply(lisp(marked), marked.indexOf('|'));
        return new StringBuilder(change.appliedTo(marked.replace("|", "")))
                .insert(change.caret(), '|')
                .toString();
    }

    private static String enter(String marked) {
        return after(marked, (source, caret) -> new Indents(source, NAMES).newLine(caret, caret));
    }

    private static String type(String marked, char key) {
        return after(
                marked,
                (source, caret) -> new Keystrokes(source, caret, caret)
                        .typed(key)
                        .orElse(Change.of(caret, caret, String.valueOf(key))));
    }

    @Test
    void bracketsInStringsAndCommentsAreNotPaired() {
        Source source = lisp("(say \")\\\")\" ; )\n x) )");
        assertThat(source.partner(source.bracketAt(0).orElseThrow())
                        .orElseThrow()
                        .start())
                .isEqualTo(18);
        assertThat(source.unpaired()).extracting(Token::start).containsExactly(20);
    }

    @Test
    void aNewLineIsIndentedAsABodyACallOrAList() {
        assertThat(enter("(defn f (a)|)")).isEqualTo("(defn f (a)\n  |)");
        assertThat(enter("  (when ready |  (go))")).isEqualTo("  (when ready\n    |(go))");
        assertThat(enter("(if (ready?)|)")).isEqualTo("(if (ready?)\n    |)");
        assertThat(enter("(cond ((ready?)|))")).isEqualTo("(cond ((ready?)\n       |))");
        assertThat(enter("(say \"a|b\")")).isEqualTo("(say \"a\n|b\")");
        assertThat(enter("(go)|")).isEqualTo("(go)\n|");
    }

    @Test
    void indentingABlockFollowsTheLinesAboveAndLeavesStringsAlone() {
        String messy = "   (defn f (a)\n(if a\n(say \"x\n   y\")\n   \n         ; why\n|(go 1\n2)))";
        assertThat(after(
                        messy,
                        (source, caret) -> new Indents(source, NAMES)
                                .lines(0, source.text().length(), caret)))
                .isEqualTo(
                        "(defn f (a)\n  (if a\n      (say \"x\n   y\")\n\n      ; why\n      |(go 1\n          2)))");
    }

    @Test
    void jsonIsIndentedByItsDepth() {
        Source json = new Source("{\n  \"tuning\": {}\n}", Language.JSON);
        assertThat(new Indents(json, NAMES).newLine(15, 15).appliedTo(json.text()))
                .isEqualTo("{\n  \"tuning\": {\n    \n  }\n}");
    }

    @Test
    void typingAFormKeyByKeyGivesThatForm() {
        String form = "(say \"a (b\" '(1 2)) ; (c";
        String text = "|";
        for (char key : form.toCharArray()) {
            text = type(text, key);
        }
        assertThat(text).isEqualTo(form + "|");
        assertThat(type("(f |)", '(')).isEqualTo("(f (|))");
        assertThat(type("(f (g|)", ')')).isEqualTo("(f (g)|)");
        assertThat(type("(f | g))", '(')).isEqualTo("(f (| g))");
        assertThat(after(
                        "(f (|))",
                        (source, caret) ->
                                new Keystrokes(source, caret, caret).backspace().orElseThrow()))
                .isEqualTo("(f |)");
    }

    @Test
    void commentingTwiceGivesTheLinesBack() {
        String text = "  (a\n\n    b)";
        String commented =
                new Keystrokes(lisp(text), 0, text.length()).comment().appliedTo(text);
        assertThat(commented).isEqualTo("  ;; (a\n\n  ;;   b)");
        assertThat(new Keystrokes(lisp(commented), 0, commented.length())
                        .comment()
                        .appliedTo(commented))
                .isEqualTo(text);
    }

    @Test
    void localsComeFirstAmongTheOffersAndAnIncludeIsOfferedFiles() {
        assertThat(offers("(defn g (drab)) (defn f (dragged) (dra|))"))
                .containsExactly("dragged", "draw-box", "DRAWN", "redraw");
        assertThat(offers("(include \"lib|\")")).containsExactly("lib/draw.lsp");
        assertThat(offers("; dra|")).isEmpty();
    }

    private static List<String> offers(String marked) {
        return NAMES.offers(lisp(marked), marked.indexOf('|')).stream()
                .flatMap(offers -> offers.names().stream())
                .map(Name::name)
                .toList();
    }

    @Test
    void aMistakeIsUnderlinedAtTheNameThatItIsAbout() {
        Source source = lisp("\n  (go (far) wide)");
        assertThat(Flaw.at(source, 2, 3, "wide is not defined", true))
                .extracting(Flaw::start, Flaw::end)
                .containsExactly(13, 17);
        assertThat(Flaw.at(source, 2, 7, "too few arguments", true))
                .extracting(Flaw::start, Flaw::end)
                .containsExactly(7, 12);
        assertThat(Flaw.at(source, 90, 40, "gone", true).end())
                .isEqualTo(source.text().length());
    }

    @Test
    void inAnyTextIndentingChangesOnlyBlanksAndEveryKeyStaysInBounds() {
        Random random = new Random(86);
        List<String> bits =
                List.of("(", ")", "{", "]", "\"", "\\", ";", "\n", " ", "'", ",@", "when", "include", "cond", "1", "é");
        for (int round = 0; round < 3000; round++) {
            StringBuilder text = new StringBuilder();
            random.ints(random.nextInt(14), 0, bits.size()).forEach(index -> text.append(bits.get(index)));
            Source source = new Source(text.toString(), Language.values()[round % 2]);
            int end = random.nextInt(text.length() + 1);
            int start = random.nextInt(end + 1);
            Indents indents = new Indents(source, NAMES);
            Keystrokes keys = new Keystrokes(source, start, end);
            assertThat(indents.lines(start, end, end).appliedTo(source.text()).replace(" ", ""))
                    .isEqualTo(source.text().replace(" ", ""));
            List<Change> changes = new ArrayList<>(List.of(
                    indents.lines(start, end, end), indents.newLine(start, end), keys.comment(), keys.duplicate()));
            "()\"{".chars().forEach(key -> keys.typed((char) key).ifPresent(changes::add));
            keys.backspace().ifPresent(changes::add);
            NAMES.offers(source, end).ifPresent(offers -> changes.add(Change.of(offers.start(), offers.end(), "x")));
            changes.forEach(change -> assertThat(change.caret())
                    .as("%s in %s", change, text)
                    .isBetween(0, change.appliedTo(source.text()).length()));
        }
    }
}
