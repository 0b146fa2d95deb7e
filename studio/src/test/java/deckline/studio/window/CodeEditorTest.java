package deckline.studio.window;

import static deckline.studio.window.StudioDriver.await;
import static deckline.studio.window.StudioDriver.fx;
import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.AssetRef;
import deckline.content.cart.Cart;
import deckline.content.game.GameFile;
import deckline.content.game.Originals;
import deckline.content.game.Stock;
import deckline.content.project.NewGame;
import deckline.engine.deck.Input;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CodeEditorTest {
    private static final AssetRef MAIN = GameFile.ref("probe", GameFile.MAIN);
    private static final AssetRef DRAW = GameFile.ref("probe", "lib/draw.lsp");
    private static final String SOURCE = """
            (include "lib/firmware.lsp")
            (include "lib/draw.lsp")
            (defvar *total* 0)
            (defn share (amount)
              (let half (/ amount 2))
              (if (< 2 *total*) (raise "too much"))
              (set *total* (+ *total* half)) amount)
            (defn game-key (key gesture)
              (share 4)
              (share 0)
              (cell-print 0 1 1 0 (str "TOTAL " *total*)))
            (defn cart-init () (keys-start) (clear-screen))
            (export cart-init)
            """;

    private StudioDriver driver;
    private ProjectWindow window;

    @BeforeEach
    void open(@TempDir Path scratch) {
        driver = StudioDriver.onProject(scratch);
        window = driver.window();
    }

    @AfterEach
    void close() throws IOException {
        driver.close();
    }

    private void start(String source) {
        AssetRef tests = GameFile.ref("probe", "rules.test.lsp");
        driver.run(() -> {
            window.edit(
                    "Add",
                    null,
                    project -> NewGame.add(project.without(AssetRef.of(Cart.class, "small")), "probe", "Probe")
                            .with(MAIN, new GameFile(source))
                            .with(tests, new GameFile("(deftest \"halves\" (share 4) (check-is *total* 2))")));
            window.open(MAIN, "");
        });
    }

    private CodeArea area() {
        return (CodeArea) driver.editor().lookup("#code");
    }

    private String text(AssetRef ref) {
        return ((GameFile) driver.project().get(ref)).text();
    }

    private void caretAfter(String text) {
        driver.run(() -> area().moveTo(area().getText().indexOf(text) + text.length()));
    }

    private void type(String keys) {
        driver.run(() -> keys.chars()
                .forEach(key -> area().fireEvent(new KeyEvent(
                        KeyEvent.KEY_TYPED,
                        Character.toString(key),
                        "",
                        KeyCode.UNDEFINED,
                        false,
                        false,
                        false,
                        false))));
    }

    private void awaitCaret(AssetRef file, String textAtCaret) {
        await(() -> window.active().getValue().orElseThrow().equals(file)
                && area().getText().startsWith(textAtCaret, area().getCaretPosition()));
    }

    private void awaitScreen(String text) {
        await(() -> window.deck()
                .session()
                .frameProperty()
                .get()
                .text()
                .get(1)
                .strip()
                .equals(text));
    }

    private List<String> rows(String selector) {
        ListView<?> list = driver.find(selector);
        return fx(() -> list.getItems().stream().map(String::valueOf).toList());
    }

    @Test
    void typingIsCompletedUnderlinedUndoneAndSavedWithTheFilesOwnLineEnds() {
        String windows = "\uFEFF" + SOURCE.replace("\n", "\r\n");
        start(windows);
        await(() -> area().getStyleOfChar(SOURCE.indexOf("(str") + 1).contains("syntax"));
        caretAfter("(share 0)");
        driver.press(KeyCode.ENTER);
        type("(sha");
        driver.press(KeyCode.ENTER);
        type(" nothing)");
        assertThat(text(MAIN)).isEqualTo(windows.replace("(share 0)", "(share 0)\r\n  (share nothing)"));

        int wrong = fx(() -> area().getText().indexOf("nothing"));
        await(() -> area().getStyleOfChar(wrong).contains("wrong"));
        assertThat(fx(() -> area().getStyleOfChar(wrong - 3))).doesNotContain("wrong");
        assertThat(fx(() -> area().getStyleOfChar(wrong - 7))).contains("matched");
        assertThat(driver.<Label>find("#code-advice").getText()).startsWith("nothing is not defined");

        driver.save();
        assertThat(driver.file(MAIN)).hasContent(text(MAIN));
        driver.act("Undo");
        driver.act("Undo");
        assertThat(text(MAIN)).isEqualTo(windows);
        assertThat(fx(() -> area().getText())).isEqualTo(SOURCE);
    }

    @Test
    void anEditIsReplayedOnTheDeckAndAFaultGoesToItsLineWithItsLocals() {
        start(SOURCE);
        driver.act("Play the game from its start");
        driver.awaitDeck();
        driver.run(() -> window.deck().session().send(Input.parse("eval").get(0)));
        awaitScreen("TOTAL 2");

        await(() -> driver.editor().lookupAll(".cost").stream()
                .anyMatch(cost -> ((Label) cost).getText().matches("\\d+ · (p\\d.*|resident)")));

        driver.act("Go to the editor");
        assertThat(fx(() -> area().isFocused())).isTrue();
        caretAfter("\"TOTAL");
        type("S");
        awaitScreen("TOTALS 2");

        driver.run(() -> {
            window.open(StudioDriver.LESSON, "");
            window.deck().session().send(Input.parse("eval").get(0));
        });
        awaitCaret(MAIN, "(if (< 2 *total*)");
        assertThat(rows("#fault-locals")).containsExactly("Local[name=amount, value=0]", "Local[name=half, value=0]");
        assertThat(fx(() -> area().isFocused())).isFalse();
        assertThat(fx(() -> window.problems().getValue()))
                .anyMatch(problem ->
                        problem.toString().startsWith("games/probe/main.lsp:6: the deck stopped the cart: too much"));
    }

    @Test
    void namesLeadToTheirDefinitionsAndUsesAndTestsFollowAnEdit() {
        start(SOURCE);
        driver.run(() -> window.showPanel("Tests"));
        driver.awaitText("1 test, none failed.");
        caretAfter("(/ amount 2");
        type("0");
        driver.awaitText("halves: got 0.2, not 2");

        caretAfter("(+ *total* ha");
        driver.act("Go to the definition");
        awaitCaret(MAIN, "half (/");
        caretAfter("  (sha");
        driver.act("Find uses of the name");
        assertThat(String.join(" ", rows("#code-uses")))
                .containsSubsequence("main.lsp:4", "main.lsp:9", "main.lsp:10", "rules.test.lsp:1");

        caretAfter("(keys-st");
        driver.act("Go to the definition");
        awaitCaret(GameFile.ref("probe", "lib/firmware.lsp"), "keys-start");
        driver.act("Go back");
        awaitCaret(MAIN, "art)");
    }

    @Test
    void aStockFileIsReadOnlyUntilCustomisedAndALaterStockFileIsShownAsADifference() {
        start(SOURCE);
        String stock = Stock.read("probe", "lib/draw.lsp").orElseThrow();
        driver.run(() -> window.open(DRAW, ""));
        type(";");
        assertThat(driver.project().find(DRAW)).isEmpty();
        assertThat(driver.<TreeView<?>>find("#project-tree")
                        .getSelectionModel()
                        .getSelectedItem()
                        .getValue())
                .isEqualTo(DRAW);

        driver.act("Customise");
        type(";");
        assertThat(text(DRAW)).isEqualTo(";" + stock);

        // As if an earlier studio's draw.lsp had held what prose.lsp does.
        AssetRef record = GameFile.ref("probe", Originals.FILE);
        driver.run(() -> window.edit("Age", null, project -> {
            GameFile both = (GameFile)
                    Originals.eject(project, "probe", List.of("lib/prose.lsp")).get(record);
            return project.with(
                    record,
                    new GameFile(both.text().replaceAll("lib/draw.*\n", "").replace("prose", "draw")));
        }));
        Node notice = fx(() -> driver.editor().lookup("#code-drift"));
        assertThat(notice.isVisible()).isTrue();
        driver.act("Show what the studio changed");
        assertThat(fx(() -> ((ListView<?>) driver.editor().lookup("#difference"))
                        .getItems().stream().map(String::valueOf).toList()))
                .contains("+" + stock.lines().findFirst().orElseThrow());
        driver.act("Mark as up to date");
        assertThat(notice.isVisible()).isFalse();

        driver.act("Go back to the stock file");
        assertThat(driver.project().find(DRAW)).isEmpty();
        assertThat(fx(() -> area().getText())).isEqualTo(stock);
    }

    @Test
    void aGameAndAFileAreMadeAndARenamedFileIsStillIncluded() {
        driver.act("New Game…");
        driver.type("#asset-name", "Probe");
        driver.push("Create");
        await(() -> window.active().getValue().orElseThrow().equals(MAIN));

        driver.act("New Lisp file…");
        driver.type("#asset-file", "lib/draw");
        driver.awaitText("that is a stock file's name");
        driver.type("#asset-file", "parts/extra");
        driver.push("Create");
        await(() -> driver.editor().lookup("#code-unused").isVisible());
        driver.run(() -> window.open(MAIN, ""));
        type("(include \"parts/extra.lsp\")");

        driver.run(() -> window.open(GameFile.ref("probe", "parts/extra.lsp"), ""));
        driver.act("Rename the asset…");
        driver.type("#asset-file", "more.lsp");
        driver.push("Rename");
        assertThat(text(MAIN)).startsWith("(include \"more.lsp\");;;");
        assertThat(text(GameFile.ref("probe", "more.lsp"))).isEmpty();
    }
}
