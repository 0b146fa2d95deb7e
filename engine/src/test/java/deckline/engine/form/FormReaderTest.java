package deckline.engine.form;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class FormReaderTest {
    @Test
    void readsEachKindOfForm() {
        assertThat(FormReader.read("a.lsp", "0x10 \"a\\n\" 'b nil (c . d) ; note"))
                .containsExactly(
                        Form.num(16),
                        Form.str("a\n"),
                        Form.quote(Form.sym("b")),
                        Form.NIL,
                        new Form.Seq(List.of(Form.sym("c")), Form.sym("d"), null));
    }

    @Test
    void aListAfterADotJoinsTheList() {
        assertThat(FormReader.read("a.lsp", "(a . (b . nil))")).isEqualTo(FormReader.read("a.lsp", "(a b)"));
    }

    @Test
    void aListKnowsItsLineWhateverTheLineEndings() {
        Form.Seq outer =
                (Form.Seq) FormReader.read("a.lsp", "; note\r\n(a\r\n (b))").get(0);

        assertThat(outer.origin()).hasToString("a.lsp:2");
        assertThat(((Form.Seq) outer.get(1)).origin()).hasToString("a.lsp:3");
    }

    @Test
    void anUnclosedListOrStringIsReportedWhereItOpens() {
        assertThatThrownBy(() -> FormReader.read("a.lsp", "1\n(a\n(b)\n")).hasMessage("a.lsp:2: unclosed list");
        assertThatThrownBy(() -> FormReader.read("a.lsp", "(a\n\"b\n)")).hasMessage("a.lsp:2: unclosed string");
    }

    @Test
    void textPastALimitIsRefused() {
        assertThatThrownBy(() -> FormReader.read("a.lsp", "(".repeat(100_000)))
                .hasMessage("a.lsp:1: lists are nested more than 500 deep");
        assertThatThrownBy(() -> FormReader.read("a.lsp", "() ".repeat(1_000_001)))
                .hasMessage("a.lsp:1: the text holds more than 1000000 lists and atoms");
    }
}
