package deckline.studio.lisp;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.exporters.command.Terminal;
import deckline.studio.cli.Cli;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LispCommandTest {
    private static final String DEEP = "(defn down (n) (if (< n 1) 0 (+ 1 (down (- n 1)))))\n(print (down 100))";

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private final Path folder;

    LispCommandTest(@TempDir Path folder) {
        this.folder = folder;
    }

    private int run(String... arguments) {
        Terminal terminal =
                new Terminal(new BufferedReader(new StringReader("")), new PrintWriter(out), new PrintWriter(err));
        return new Cli(terminal).run(arguments);
    }

    private String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    @Test
    void filesShareAContextAndTheirTextIsUtf8Bytes() throws IOException {
        String first = file("a.lsp", "\uFEFF(set word \"café\")\r\n");
        String second = file("b.lsp", "(princ word \" \" (string-length word))");

        assertThat(run("lisp", first, second)).isZero();
        assertThat(out).hasToString("café 5");
    }

    @Test
    void onlyTheMeteredLispHasTheDecksStack() throws IOException {
        String deep = file("deep.lsp", DEEP);

        assertThat(run("lisp", deep)).isEqualTo(1);
        assertThat(err.toString()).startsWith(deep + ":1: gc stack overflow");
        assertThat(run("lisp", deep, "--fast")).isZero();
        assertThat(out).hasToString("100\n");
    }

    @Test
    void casesPrintAsVectors() throws IOException {
        String cases = file("cases.jsonl", """
                {"group": "g", "source": "(set za \\"é\\") za"}

                {"source": "(car za)(car 1)"}
                """);

        assertThat(run("lisp", "--cases", cases)).isZero();
        assertThat(out.toString().lines())
                .containsExactly(
                        "{\"group\": \"g\", \"source\": \"(set za \\\"é\\\") za\", \"value\": \"\\\"é\\\"\", "
                                + "\"evals\": 4, \"stack\": 1, \"objects\": 5}",
                        "{\"source\": \"(car za)(car 1)\", \"error\": \"expected pair, got number\"}");
    }

    @Test
    void aBadCaseIsNamedByLineAndNothingRuns() throws IOException {
        String cases = file("cases.jsonl", "{\"source\": \"1\"}\n{\"text\": \"2\"}\n");

        assertThat(run("lisp", "--cases", cases)).isEqualTo(1);
        assertThat(err.toString()).startsWith(cases + ":2: a case needs a \"source\"");
        assertThat(out).hasToString("");
    }

    @Test
    void prettyPrintedCasesAreRefusedWithTheLayoutThatIsWanted() throws IOException {
        String list = file("list.json", "[\n  {\n    \"source\": \"1\"\n  }\n]\n");
        String spread = file("spread.json", "{\n  \"source\": \"1\"\n}\n");

        assertThat(run("lisp", "--cases", list)).isEqualTo(1);
        assertThat(err.toString()).startsWith(list + ": it is a JSON list, but cases go one to a line");
        assertThat(run("lisp", "--cases", spread)).isEqualTo(1);
        assertThat(err.toString()).contains(spread + ":1: a case must be on one line");
    }

    @Test
    void aMissingFileIsBadInputAndNoFileIsWrongUsage() {
        assertThat(run("lisp", folder.resolve("none.lsp").toString())).isEqualTo(1);
        assertThat(err.toString()).contains("none.lsp: no such file");
        assertThat(run("lisp")).isEqualTo(2);
    }
}
