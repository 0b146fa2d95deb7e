package deckline.exporters.grammar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deckline.content.asset.AssetKind;
import deckline.content.asset.Project;
import deckline.content.asset.Validation;
import deckline.content.grammar.Alternative;
import deckline.content.grammar.Grammar;
import deckline.content.json.BadInputException;
import deckline.content.project.AssetText;
import deckline.content.project.ProjectStore;
import deckline.content.project.Starter;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlockTextTest {
    private static String specBlock(String id) throws IOException {
        try (InputStream in = Objects.requireNonNull(BlockTextTest.class.getResourceAsStream(id + ".txt"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private static Reading read(String text) {
        return BlockText.read("in.lsp", "Test", text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ice-breaker", "takezo"})
    void aSpecsBlocksAndTableGiveTheGrammarThatWasTypedFromIt(String id) throws IOException, URISyntaxException {
        Path typed = Path.of(
                getClass().getResource("/deckline/studio/cli/starter-0.2.0").toURI());
        Reading reading = read(specBlock(id));
        assertThat(reading.notes()).isEmpty();
        assertThat(reading.grammar().block(text -> text))
                .isEqualTo(ProjectStore.load(typed).get(Grammar.class, id).block(text -> text));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ice-breaker", "takezo"})
    void exportThenImportChangesNoByte(String id) {
        Grammar grammar = Starter.project().get(Grammar.class, id);
        Reading reading = read(BlockText.write(grammar));
        assertThat(reading.notes()).isEmpty();
        assertThat(AssetText.write(reading.grammar())).isEqualTo(AssetText.write(grammar));
    }

    @Test
    void aWritersTextStaysTextThroughExportAndImport() {
        List<String> words = List.of("\") (evil", "back\\slash", "; no comment", "“it’s”\u00A0− é", "two\nlines", "");
        Grammar grammar = Grammar.of(
                "\"Odd\"",
                Map.of("subject", words, "t/none", List.of()),
                Map.of("t/empty", List.of(), "mode-drift", List.of(new Alternative(0.25, "a{}b {{c}}"))));
        assertThat(read(BlockText.write(grammar)).grammar()).isEqualTo(grammar);
    }

    @Test
    void typographyArrowsAndCommentsReadAsPlainLisp() {
        Reading pasted = read(
                "\uFEFF```lisp\r\n(:subject\u00A0“ice”, ”it’s\") ; words (\r\n(:mode-drift -> (2 “a”))\r\n(:t/x → (0,5 (:subject)))\r\n"
                        + ":mode-biases\r\n((:idle (:drift −0.05)))\r\n```\r\n| Beat | silent |\n|---|---|\n| `:debrief` | +0,1 |");
        assertThat(pasted)
                .isEqualTo(
                        read(
                                "(:subject \"ice\" \"it's\") (:mode-drift (2 \"a\")) (:t/x (0.5 (:subject))) (:idle (:drift -0.05)) (:debrief (:silent 0.1))"));
    }

    @Test
    void whateverIsLeftOutIsListedWithItsLine() {
        Reading reading = read("""
                Vocabulary
                (:subject "ice" trace)
                (:mode-drift (1 "kept.")
                  (often "lost."))
                (:lunch (:drift 0.1))
                (emacs-extend-vocabulary "ice")""");
        assertThat(reading.notes())
                .map(note -> note.substring(0, 8))
                .containsExactly("in.lsp:1", "in.lsp:2", "in.lsp:4", "in.lsp:5", "in.lsp:6");
        assertThat(reading.grammar().productions()).containsEntry("mode-drift", List.of(new Alternative(1, "kept.")));
    }

    @Test
    void brokenLispIsRefusedAtItsLine() {
        assertThatThrownBy(() -> read("\n(:subject \"a\"\n(:object \"b\")"))
                .hasMessageStartingWith("in.lsp:2: the ( that opens here");
        assertThatThrownBy(() -> read("(:subject \"a)")).hasMessageStartingWith("in.lsp:1: a string is not closed");
        assertThatThrownBy(() -> read("(".repeat(100_000))).hasMessageContaining("nested");
        assertThatThrownBy(() -> read("only prose")).hasMessageContaining("no pool or production");
        assertThatThrownBy(() -> read(" ".repeat(300_000))).hasMessageContaining("256 KB");
    }

    @Property(seed = "8", tries = 400)
    void aMutatedBlockGivesAGrammarThatCanBeCheckedAndSavedOrAClearRefusal(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        List<String> junk = List.of(
                "(",
                ")",
                "\"",
                "”",
                "\\",
                ";",
                "\n",
                "\t",
                " . ",
                "nil",
                "()",
                ":",
                "->",
                "1e39",
                "nan",
                "-1",
                "{",
                "|",
                "碁",
                "(:mode-observe)",
                ":type",
                "x".repeat(70));
        StringBuilder text = new StringBuilder(
                random.nextBoolean()
                        ? specBlock("takezo")
                        : BlockText.write(read(specBlock("ice-breaker")).grammar()));
        for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
            int at = random.nextInt(text.length() - 8);
            text.replace(at, at + random.nextInt(3), junk.get(random.nextInt(junk.size())));
        }
        try {
            Grammar grammar = read(text.toString()).grammar();
            Validation.of(Project.empty().with("test", grammar));
            assertThat(AssetText.read(AssetKind.of(Grammar.class), AssetText.write(grammar)))
                    .isEqualTo(grammar);
        } catch (BadInputException refusal) {
            assertThat(refusal).hasMessageStartingWith("in.lsp:");
        }
    }
}
