package deckline.studio.cli;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.AssetRef;
import deckline.content.game.GameFile;
import deckline.content.search.Hit;
import deckline.content.search.Search;
import deckline.content.workspace.OpenProject;
import deckline.exporters.command.Terminal;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A project's own Lisp and definitions, through the commands. */
class OwnLispTest {
    @TempDir
    Path folder;

    private Path project;

    private record Ran(int exit, String text) {}

    @BeforeEach
    void name() {
        project = folder.resolve("project");
    }

    /** DIR stands for the project, and OUT for a folder beside it. */
    private Ran run(String command) {
        StringWriter text = new StringWriter();
        PrintWriter out = new PrintWriter(text);
        int exit = new Cli(new Terminal(new BufferedReader(new StringReader("")), out, out))
                .run(Arrays.stream(command.split(" "))
                        .map(word -> word.replace("DIR", project.toString())
                                .replace("OUT", folder.resolve("out").toString()))
                        .toArray(String[]::new));
        return new Ran(exit, text.toString());
    }

    private String ok(String command) {
        Ran ran = run(command);
        assertThat(ran.exit()).as(ran.text()).isZero();
        return ran.text();
    }

    private String refused(String command) {
        Ran ran = run(command);
        assertThat(ran.exit()).as(ran.text()).isOne();
        assertThat(ran.text()).doesNotContain("internal error");
        return ran.text();
    }

    private void write(String path, String text) throws IOException {
        Files.createDirectories(project.resolve(path).getParent());
        Files.writeString(project.resolve(path), text);
    }

    private void replace(String path, String old, String now) throws IOException {
        String text = Files.readString(project.resolve(path));
        assertThat(text).contains(old);
        write(path, text.replace(old, now));
    }

    private byte[] exported(String cart) throws IOException {
        ok("export DIR --out OUT --cart " + cart);
        return Files.readAllBytes(folder.resolve("out").resolve(cart + ".kn86"));
    }

    private void smallestGame(String body) throws IOException {
        ok("new DIR --empty");
        write("games/tiny/game.json", "{\"format\": 1, \"name\": \"Tiny\"}");
        write(
                "games/tiny/main.lsp",
                "(include \"lib/firmware.lsp\")\n(defn cart-init () (keys-start))\n(export cart-init)\n" + body);
        write("carts/tiny.cart.json", "{\"name\": \"Tiny\", \"game\": \"tiny\", \"cartId\": 7}");
    }

    @Test
    void anOwnGamesTextsGoToASpreadsheetAndComeBackIntoTheCart() throws IOException {
        ok("new DIR --game night-train");
        ok("text export DIR --cart night-train --out OUT.csv");
        Path sheet = folder.resolve("out.csv");
        String exported = Files.readString(sheet);
        Files.writeString(sheet, exported.replace("{all},PACKETS {count} OF {all}", "{all},{every} COLIS"));
        assertThat(refused("text import DIR OUT.csv --cart night-train"))
                .contains("out.csv:2: the text play.score has no placeholder {every}");

        Files.writeString(sheet, exported.replace("{all},PACKETS {count} OF {all}", "{all},{all} COLIS: {count}"));

        assertThat(ok("text import DIR OUT.csv --cart night-train")).contains("1 text changed");
        ok("export DIR --out OUT");
        assertThat(ok("play OUT/night-train.kn86 --text")).containsPattern("\\d+ COLIS: 0");
    }

    @Test
    void aRuleThatRaisesInAnAnalysisIsNamedWithItsPlace() throws IOException {
        ok("new DIR");
        ok("eject DIR takezo rules/play.lsp");
        replace("games/takezo/rules/play.lsp", "(last-unit! unit)", "(last-unit! (car unit))");

        assertThat(refused("balance DIR proxy-fight")).contains("The game's rules failed", "rules/play.lsp");
    }

    @Test
    void aNewGameChecksExportsAndPlays() throws IOException {
        ok("new DIR --game night-train");
        assertThat(ok("check DIR")).contains("games/night-train: 2 tests, 0 failed");
        replace("carts/night-train.cart.json", "\"game\":", "\"tuning\": {\"packets\": 7}, \"game\":");
        exported("night-train");
        assertThat(ok("play OUT/night-train.kn86 --keys pad-6 --text")).contains("PACKETS 0 OF 7");
    }

    @Test
    void aGameNeedsOnlyItsNameAndItsMain() throws IOException {
        smallestGame("(defn game-key (key gesture) (cell-print 1 1 1 0 (str \"key \" key)))");
        ok("check DIR");
        exported("tiny");
        assertThat(ok("play OUT/tiny.kn86 --keys pad-5 --text")).contains("key 5");
    }

    @Test
    void tablesReachTheLispByName() throws IOException {
        smallestGame("""
                (include "lib/tuning.lsp")
                (deftable-words piece-name piece name 12)
                (defn game-key (key gesture)
                  (cell-print 1 1 1 0 (str (piece-name PIECE:ROOK) " " (tuned piece-worth PIECE:ROOK) " " (tuned purse) " "
                                           (= (tuned duel PIECE:ROOK PIECE:PAWN) DUEL:WINS) " "
                                           (= (tuned piece-becomes PIECE:PAWN) PIECE:ROOK) " " PIECE-COUNT)))
                """);
        write("games/tiny/game.json", """
                {"name": "Tiny", "tuning": {"purse": {"standard": 1000, "max": 5000}}, "tables": {
                  "piece": {"first": 1,
                    "columns": {"worth": {"max": 900}, "becomes": {"type": "choice", "rowsOf": "piece", "standard": "rook"}},
                    "rows": {"pawn": {"worth": 100}, "rook": {"name": "Tour", "worth": 500}}},
                  "duel": {"rowsOf": "piece", "columnsOf": "piece", "choices": ["draws", "wins"], "rows": {"rook": {"pawn": "wins"}}}}}
                """);
        replace("carts/tiny.cart.json", "\"game\":", "\"tuning\": {\"rook-worth\": 650}, \"game\":");
        exported("tiny");
        assertThat(ok("play OUT/tiny.kn86 --keys eval --text")).contains("Tour 650 1000 t t 2");
    }

    @Test
    void mistakesAreNamedWithTheirFileAndLineAndStopTheExport() throws IOException {
        smallestGame("(defn game-key (key gesture)\n  (no-such-thing))");
        assertThat(refused("check DIR")).contains("games/tiny/main.lsp:5: no-such-thing is not defined");
        assertThat(refused("export DIR --out OUT")).contains("games/tiny/main.lsp:5:");
        write("games/tiny/game.json", "{\"name\": \"Tiny\",\n \"tuning\": {\"lives\": {\"standard\": 300}}}");
        assertThat(refused("check DIR")).contains("games/tiny/game.json:2: lives is 300; it must be from 0 to 255");
    }

    @Test
    void aTestThatFailsIsAnErrorAtItsLine() throws IOException {
        ok("new DIR --game probe");
        write("games/probe/more.test.lsp", "(deftest \"sums\"\n  (check-is (+ (collected) 1) 3))");
        assertThat(refused("check DIR")).contains("games/probe/more.test.lsp:2: the test \"sums\" fails: got 1, not 3");
    }

    @Test
    void aMistakeInEachStockGameIsListedAndStopsNoOtherCheck() throws IOException {
        ok("new DIR");
        write("games/ice-breaker/main.lsp", "(oops");
        write("games/takezo/main.lsp", "\n(oops");
        assertThat(refused("check DIR"))
                .contains("games/ice-breaker/main.lsp:1: ", "games/takezo/main.lsp:2: ", "not run, because of errors");
    }

    @Test
    void anEjectedGameGivesTheSameCartUntilItIsChanged() throws IOException {
        ok("new DIR");
        byte[] stock = exported("ice-breaker");
        ok("eject DIR ice-breaker");
        String main = "games/ice-breaker/main.lsp";
        write(main, "\uFEFF" + Files.readString(project.resolve(main)).replace("\n", "\r\n") + "; mine\r\n");
        assertThat(exported("ice-breaker")).isEqualTo(stock);
        replace(main, "; mine", "(defn mine () 86) (export mine)");
        assertThat(ok("eject DIR ice-breaker main.lsp")).contains("Kept");
        assertThat(new String(exported("ice-breaker"), StandardCharsets.ISO_8859_1))
                .contains("mine");
        assertThat(refused("eject DIR ice-breaker ../project.json")).contains("there is no stock file");
    }

    @Test
    void aChangeToTheStockBeneathACopyIsShown() throws IOException {
        ok("new DIR --game probe");
        ok("eject DIR probe lib/draw.lsp lib/voice.lsp");
        replace("games/probe/lib/draw.lsp", "(defn draw-text", "; mine\n(defn draw-text");
        assertThat(ok("check DIR")).doesNotContain("beneath");
        // As if an earlier studio's draw.lsp had been what voice.lsp is today.
        replace("games/probe/stock.lock", "lib/draw.lsp ", "# ");
        replace("games/probe/stock.lock", "lib/voice.lsp ", "lib/draw.lsp ");
        assertThat(ok("check DIR"))
                .contains("games/probe/lib/draw.lsp: warning: the stock file beneath this one has changed");
        assertThat(ok("eject DIR probe --diff"))
                .contains("-(defn voice-start", "+(defn draw-text")
                .doesNotContain("; mine");
        ok("eject DIR probe --seen");
        assertThat(ok("check DIR")).doesNotContain("beneath");
    }

    @Test
    void aLinkOutOfTheProjectIsNotRead() throws IOException {
        smallestGame("(include \"secret.lsp\") (defn game-key (key gesture) nil)");
        Files.createSymbolicLink(
                project.resolve("games/tiny/secret.lsp"), Files.writeString(folder.resolve("private"), "hunter2"));
        assertThat(refused("check DIR"))
                .contains("a link to a file outside the project")
                .doesNotContain("hunter2");
    }

    @Test
    void aGamesFileHasUndoAJournalHistoryAndSearch() throws IOException {
        ok("new DIR --game probe");
        AssetRef main = GameFile.ref("probe", "main.lsp");
        String first = Files.readString(project.resolve(main.path()));
        try (OpenProject open = OpenProject.open(project)) {
            open.edit("Type", null, main, new GameFile("; one\n; needle\n"));
            assertThat(Search.find(open.project(), "NEEDLE", 5))
                    .containsExactly(new Hit(main, GameFile.pointer(2), "; needle"));
        }
        try (OpenProject open = OpenProject.open(project)) {
            open.recover();
            open.save();
            assertThat(project.resolve(main.path())).hasContent("; one\n; needle\n");
            assertThat(open.localHistory().assets()).contains(main);
            open.undo();
            assertThat(open.text(main)).isEqualTo(first);
            open.redo();
            write(main.path(), "; from outside\n");
            open.refresh();
            assertThat(open.project().get(main)).isEqualTo(new GameFile("; from outside\n"));
        }
    }
}
