package deckline.studio.cipher;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.project.Starter;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.command.Command;
import deckline.exporters.command.Terminal;
import deckline.studio.cli.Cli;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VoiceCommandsTest {
    private final Path folder;
    private final String project;

    private record Run(int exit, String out, String err) {}

    VoiceCommandsTest(@TempDir Path folder) {
        this.folder = folder;
        project = folder.resolve("project").toString();
        Starter.copyTo(Path.of(project));
    }

    private static Run run(String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Terminal terminal =
                new Terminal(new BufferedReader(new StringReader("")), new PrintWriter(out), new PrintWriter(err));
        return new Run(new Cli(terminal).run(arguments), out.toString(), err.toString());
    }

    /** The OLED's current fragment and the one before it, after the keys. */
    private List<String> fragments(String cart, String reputation, String keys) {
        String file = folder.resolve(cart + ".kn86").toString();
        List<String> rows = run("play", file, "--mission", "1", "--rep", reputation, "--keys", keys, "--text")
                .out
                .lines()
                .map(String::strip)
                .toList();
        return rows.subList(76, 78);
    }

    private void build(String cart) throws IOException {
        Files.write(
                folder.resolve(cart + ".kn86"),
                new CartBuilder().build(Starter.project(), cart).bytes());
    }

    @Test
    void cipherPrintsALineATickAndASeedRepeatsThem() {
        Run first = run("cipher", project, "takezo", "--beat", ":idle", "--count", "50", "--seed", "7");
        assertThat(first.out.lines()).hasSize(50).contains("", "one eye. never enough.");
        assertThat(run("cipher", project, "takezo", "--beat", "IDLE", "--count", "50", "--seed", "7"))
                .isEqualTo(first);
    }

    @Test
    void anUnknownBeatIsWrongUsageAndAnUnknownGrammarIsBadInput() {
        assertThat(run("cipher", project, "takezo", "--beat", "lunch").exit).isEqualTo(Command.WRONG_USAGE);
        Run missing = run("cipher", project, "takeso");
        assertThat(missing.exit).isEqualTo(Command.BAD_INPUT);
        assertThat(missing.err).contains("did you mean \"takezo\"?");
    }

    @Test
    void anExportedBlockImportsAsTheSameFile() throws IOException {
        Path block =
                Files.writeString(folder.resolve("copy.txt"), run("cipher", project, "ice-breaker", "--block").out);
        assertThat(run("import", project, block.toString()).exit).isZero();
        assertThat(Path.of(project, "grammars/copy.grammar.json"))
                .hasSameBinaryContentAs(Path.of(project, "grammars/ice-breaker.grammar.json"));
    }

    @Test
    void iceBreakerOrientsANoviceAndMarksACleanEgress() throws IOException {
        build("ice-breaker");
        String system = "cons cons cons car ".repeat(3) + "cons cons cons";
        assertThat(fragments("ice-breaker", "0", "eval info:double")).containsExactly("brute. or slip.", "junk. slow.");
        assertThat(fragments("ice-breaker", "90", "eval info:double")).doesNotContain("junk. slow.");
        assertThat(fragments("ice-breaker", "0", "eval " + String.join(" link ", system, system, system) + " eval"))
                .containsExactly("real ones are awake.", "clean.");
    }

    @Test
    void takezoHintsAtAShapeAndMarksTheWin() throws IOException {
        build("takezo");
        String twoMoves = "car pad-8 pad-8 pad-4 eval car cdr cdr pad-2 pad-6 eval";
        assertThat(fragments("takezo", "40", twoMoves)).containsExactly("shape, complete.", "finance to c2.");
        assertThat(fragments("takezo", "40", twoMoves + " car cdr cdr pad-2 eval"))
                .containsExactly("shape held.", "shape, complete.");
    }

    private String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    @Test
    void aGrammarThatIsTooLargeStillSpeaksAndIsToldWhatToCut() throws IOException {
        String words =
                IntStream.range(0, 1500).mapToObj(n -> "\"word" + n + "\"").collect(Collectors.joining(","));
        run(
                "import",
                project,
                file("big.json", "{\"origin\": \"#many#\", \"many\": [" + words + "], \"spare\": \"x\"}"));
        Run run = run("cipher", project, "big");
        assertThat(run.exit).isZero();
        assertThat(run.out).contains("word");
        assertThat(run.err)
                .containsSubsequence("so cut", "No mode reaches", "big/spare", "in use: \"big/many\"", "1500 words");
    }

    @Test
    void aGrammarWithLinesThatExplodeSaysTheOthersAndNamesTheCause() throws IOException {
        run("import", project, file("boom.json", """
                {"origin": ["calm", "#tale#"], "tale": "#part#.", "part": "%s", "w": "words "}""".formatted("#w#".repeat(100))));
        Run run = run("cipher", project, "boom");
        assertThat(run.exit).isZero();
        assertThat(run.out).contains("calm");
        assertThat(run.err)
                .containsOnlyOnce("explodes")
                .contains("\"boom/part\" explodes", "words words", "would give up on");
    }

    @Test
    void aGrammarWithAMistakeSpeaksAndFails() throws IOException {
        run("import", project, file("lost.json", "{\"origin\": [\"calm\", \"#nowhere#\"]}"));
        Run run = run("cipher", project, "lost");
        assertThat(run.exit).isEqualTo(Command.BAD_INPUT);
        assertThat(run.out).contains("calm");
        assertThat(run.err).contains("undefined symbol");
    }

    @Test
    void theEncodingOptionOverridesTheGuess() throws IOException {
        String file = Files.write(folder.resolve("dos.txt"), "café".getBytes("IBM850"))
                .toString();
        assertThat(run("import", project, file, "--encoding", "cp850").err).isEmpty();
        assertThat(run("cipher", project, "dos").out).contains("café");
        assertThat(run("import", project, file, "--encoding", "dos?").exit).isEqualTo(Command.WRONG_USAGE);
    }
}
