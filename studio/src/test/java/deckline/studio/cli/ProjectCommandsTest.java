package deckline.studio.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.files.Folders;
import deckline.content.json.Json;
import deckline.content.json.JsonText;
import deckline.content.project.ProjectStore;
import deckline.engine.container.Container;
import deckline.engine.profile.DeviceProfile;
import deckline.exporters.command.Terminal;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectCommandsTest {
    @TempDir
    Path folder;

    private record Result(int code, String out, String err) {}

    /** A word that starts with @ is a path in the test's folder. */
    private Result answering(String input, String line) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Terminal terminal =
                new Terminal(new BufferedReader(new StringReader(input)), new PrintWriter(out), new PrintWriter(err));
        int code = new Cli(terminal)
                .run(Stream.of(line.split(" "))
                        .map(word -> word.startsWith("@")
                                ? folder.resolve(word.substring(1)).toString()
                                : word)
                        .toArray(String[]::new));
        return new Result(code, out.toString(), err.toString());
    }

    private Result run(String line) {
        return answering("", line);
    }

    @Test
    void theStarterProjectOfTheLastReleasePassesCheckAndItsReplaysCanBeRenewed() throws Exception {
        Path frozen = Path.of(getClass().getResource("starter-0.2.0").toURI());
        ProjectStore.create(folder.resolve("p"), ProjectStore.load(frozen));
        Result check = run("check @p");
        assertThat(check.code()).as(check.out()).isZero();
        assertThat(check.out()).contains("of 24 end as saved");

        List<String> ids = List.of("three-stones-win", "proxy-fight-win");
        for (String id : ids) {
            Path file = folder.resolve("p/replays/" + id + ".replay.json");
            Files.writeString(file, Files.readString(file).replaceFirst("\"keys\": \".*\"", "\"keys\": \"cdr\""));
        }
        Result renew = run("renew @p " + String.join(" ", ids));
        assertThat(renew.code()).as(renew.err()).isZero();
        assertThat(renew.out().lines()).hasSize(2).allMatch(line -> line.contains("a new run of"));
    }

    @Test
    void anEmptyProjectIsOneSoundFile() {
        assertThat(run("new @p --empty").code()).isZero();
        assertThat(run("check @p").out()).contains("1 file checked: 0 errors, 0 warnings");
    }

    @Test
    void aCartWithAnAccentedIdStillOpensAndExports() throws IOException {
        assumeTrue("UTF-8".equals(System.getProperty("sun.jnu.encoding")), "file names here are ASCII");
        run("new @p");
        Files.move(folder.resolve("p/carts/ice-breaker.cart.json"), folder.resolve("p/carts/café.cart.json"));
        assertThat(run("export @p --cart café --out @o").code()).isZero();
        assertThat(folder.resolve("o/café.kn86")).isNotEmptyFile();
    }

    @Test
    void aNewProjectIsExportedAndFlashedAndAnotherCartIsReplacedOnlyOnAYes() throws IOException {
        Path card = Files.createDirectory(folder.resolve("card"));
        assertThat(run("new @p").code()).isZero();
        assertThat(run("export @p --cart ice-breaker --out @o").out().strip()).endsWith("ice-breaker.kn86");
        Files.write(card.resolve("other.kn86"), Container.write(7, "OTHER", "nil", DeviceProfile.Cartridge.DEFAULT));

        Result unanswered = run("flash @o/ice-breaker.kn86 --to @card");
        assertThat(unanswered.code()).isEqualTo(1);
        assertThat(unanswered.err())
                .contains("Replace other.kn86 (cart id 0x00000007, OTHER")
                .contains("Nothing was written");
        assertThat(Folders.list(card)).containsExactly(card.resolve("other.kn86"));

        assertThat(answering("y\n", "flash @o/ice-breaker.kn86 --to @card").code())
                .isZero();
        assertThat(card.resolve("ice-breaker.kn86")).hasSameBinaryContentAs(folder.resolve("o/ice-breaker.kn86"));
        assertThat(run("flash --restore --to @card --yes").code()).isZero();
        assertThat(run("flash --list --to @card").out())
                .startsWith("cart    other.kn86")
                .contains("backup  ice-breaker.kn86.2.bak");
    }

    @Test
    void anErrorFailsTheCheckAndTheExportWithItsFileAndLine() throws IOException {
        ProjectStore.create(
                folder.resolve("p"), Project.empty().with("c", Cart.of("C", "ice-breaker", List.of("lost"))));

        Result check = run("check @p --json");
        assertThat(check.code()).isEqualTo(1);
        JsonNode problem = JsonText.parse(check.out()).at("/problems/0");
        assertThat(Json.read(problem, Problem.class))
                .isEqualTo(new Problem(
                        Problem.Severity.ERROR,
                        "carts/c.cart.json",
                        "/missions/0",
                        7,
                        "there is no chain \"lost\" in chains/"));

        Result export = run("export @p --out @o");
        assertThat(export.code()).isEqualTo(1);
        assertThat(export.err()).startsWith("carts/c.cart.json:7: there is no chain");
        assertThat(folder.resolve("o")).doesNotExist();
    }

    @Test
    void importingAddsEveryFileOrNone() throws IOException {
        ProjectStore.create(folder.resolve("p"), Project.empty());
        Files.writeString(folder.resolve("Words.txt"), "relay\nshadow\n");
        Files.writeString(folder.resolve("photo.jpg"), "");
        assertThat(run("import @p @Words.txt @photo.jpg").err())
                .contains("photo.jpg: its extension is not one that the studio reads");
        assertThat(folder.resolve("p/grammars")).doesNotExist();
        assertThat(run("import @p @Words.txt @Words.txt").out()).contains("words.grammar.json", "words-2.grammar.json");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            chekc                      | 2 | deckline check
            check                      | 2 | Missing required parameter: 'DIR'
            export @p                  | 2 | --out
            flash @a.kn86              | 2 | Name the card with --to
            check @absent              | 1 | is not a project: there is no such folder
            flash @absent.kn86 --to @. | 1 | absent.kn86: no such file
            """)
    void aMistakeGetsAMessageOnStandardErrorAndItsExitCode(String line, int code, String message) {
        Result result = run(line);
        assertThat(result.code()).isEqualTo(code);
        assertThat(result.err()).contains(message).doesNotContain("Exception");
        assertThat(result.out()).isEmpty();
    }

    @Test
    void helpVersionAndCompletionGoToStandardOutput() {
        assertThat(run("--help").out()).containsSubsequence("new", "check", "export", "flash", "import");
        assertThat(run("flash --help").out()).contains("--restore");
        assertThat(run("--version").out()).startsWith("Deckline Studio ");
        assertThat(run("completion").out()).contains("complete -F", "--restore");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            play @in --screen @in                       | --screen is the input itself
            play @in --gif @p/../in                     | --gif is the input itself
            play @in --wav @out --screen @out           | --screen is also --wav
            audio convert @in --out @in                 | --out is the input itself
            balance @p s --csv @p/project.json          | --csv is a project's file project.json
            difficulty @p c --csv @p/chains/c.chain.json | --csv is a project's file chains/c.chain.json
            """)
    void noCommandWritesOverWhatItReads(String line, String message) throws IOException {
        run("new @p --empty");
        Path input = Files.writeString(folder.resolve("in"), "mine");
        assertThat(run(line).err()).startsWith(message);
        assertThat(input).hasContent("mine");
    }
}
