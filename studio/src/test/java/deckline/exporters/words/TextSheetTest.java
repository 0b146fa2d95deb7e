package deckline.exporters.words;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.json.BadInputException;
import deckline.content.project.Starter;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.imports.Excerpt;
import deckline.exporters.imports.ImportFile;
import deckline.exporters.table.Csv;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextSheetTest {
    private static final Project STARTER = Starter.project();
    private static final CartBuilder BUILDER = new CartBuilder();
    private static final String CART = "ice-breaker";

    @TempDir
    Path folder;

    private final List<String> notes = new ArrayList<>();

    private static List<CartText> texts(Project project) {
        return new CartTexts(BUILDER, project, CART).all();
    }

    private static String wording(Project project, String key) {
        return texts(project).stream()
                .filter(text -> text.key().equals(key))
                .findFirst()
                .orElseThrow()
                .wording(project);
    }

    private TextSheet.Imported read(Project project, byte[] bytes) throws IOException {
        Path file = Files.write(folder.resolve("t.csv"), bytes);
        return TextSheet.read(new ImportFile(file, null, Excerpt.ANY), project, texts(project), notes::add);
    }

    private Project read(String csv) throws IOException {
        return read(STARTER, csv.getBytes(StandardCharsets.UTF_8)).project();
    }

    @Test
    void aSheetHoldsTheGamesTheMissionsAndTheVoicesTextsAndComesBackUnchanged() throws IOException {
        byte[] sheet = TextSheet.write(STARTER, texts(STARTER));

        assertThat(new String(sheet, StandardCharsets.UTF_8))
                .startsWith("\uFEFFkey,source,text,room,note\r\n")
                .contains(
                        "\nbreaker.ghost.name,GHOST,GHOST,12 characters,",
                        "\ncart/ice-breaker/name,",
                        "\nchain/kraken/systems/0/name,",
                        "\ngrammar/ice-breaker/pools/");
        assertThat(read(STARTER, sheet)).isEqualTo(new TextSheet.Imported(STARTER, 0));
        assertThat(notes).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+cmd", "-2", "@SUM(A1)", " =A1", "'=quoted", "'tis", "a \"b\", c;\n\nd"})
    void aTextStaysTextAndComesBackAsItWas(String text) throws IOException {
        Project project = STARTER.with(CART, STARTER.get(Cart.class, CART).withWord("class.red.dossier", text, ""));

        byte[] sheet = TextSheet.write(project, texts(project));

        assertThat(Csv.rows(new String(sheet, StandardCharsets.UTF_8), (line, why) -> new BadInputException(why)))
                .flatMap(Csv.Row::cells)
                .noneMatch(cell -> cell.matches("(?s)\\s*[-=+@].*"));
        assertThat(read(STARTER, sheet).project()).isEqualTo(project);
    }

    @ParameterizedTest
    @ValueSource(strings = {"windows-1252", "UTF-16"})
    void aSheetAsExcelSavesItReadsLikeACleanOne(String encoding) throws IOException {
        String csv =
                "sep=;\r\nLa traduction;;\r\n;;\r\nText;Key ;Source\r\nPrix, déjà payé {credits};BRIEFING.COST;\r\n;turn.cut;\r\n\"Marée.\r\n\r\nFin.\";chain/kraken/briefing;\r\n";

        Project project = read(STARTER, csv.getBytes(Charset.forName(encoding))).project();

        assertThat(project.get(Cart.class, CART).words())
                .isEqualTo(Map.of("briefing.cost", "Prix, déjà payé {credits}"));
        assertThat(wording(project, "chain/kraken/briefing")).isEqualTo("Marée.\n\nFin.");
    }

    @Test
    void aSheetWithErrorsIsRefusedWithEachRowsLine() {
        assertThatThrownBy(
                        () -> read(
                                "key,text\nbriefing.cost,PRIX {prix}\nturn.cut,Привет\nturn.open,A\nturn.open,B\nturn.step,one, two\nturn.wait,#NAME?\n"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(
                        "t.csv:2: the text briefing.cost has no placeholder {prix}; it has {credits}",
                        "t.csv:3: the deck cannot show П",
                        "t.csv:5: line 4 has another text",
                        "t.csv:6: the row has more cells",
                        "t.csv:7: the spreadsheet took the text for a formula");
        assertThatThrownBy(() -> read("key,text\nunit.ip.name,A\n"))
                .hasMessageContaining("was it exported from another?");
        assertThatThrownBy(() -> read("a,b\n")).hasMessageContaining("no row has the headings");
    }

    @Test
    void whatIsOnlyDoubtfulIsImportedWithAWarning() throws IOException {
        Project project = read(
                "key,source,text\nbriefing.cost,,FREE\nturn.cutt,,A\nzone.open,,UNLOCKED\nchain/kraken/name,Squid,Octopus\n");

        assertThat(project.get(Cart.class, CART).words()).containsOnlyKeys("briefing.cost", "zone.open");
        assertThat(String.join("\n", notes))
                .contains(
                        "t.csv:2: warning: the text briefing.cost leaves out {credits}",
                        "t.csv:3: warning: left out, as the cart has no text \"turn.cutt\"; did you mean \"turn.cut\"?",
                        "t.csv:4: warning: the text zone.open will be cut",
                        "t.csv:5: warning: chain/kraken/name has changed since the export, and this replaces \"Kraken\"");
    }

    @Test
    void aRenamedClassTakesItsLetterAndItsSpokenNameAlongHoweverOftenItIsImported() throws IOException {
        byte[] sheet = "key,text\nclass.black.letter,B\nclass.black.name,Undertow\nclass.black.spoken,black ice\n"
                .getBytes(StandardCharsets.UTF_8);

        Project project = read(read(STARTER, sheet).project(), sheet).project();

        assertThat(project.get(Cart.class, CART).words()).containsOnlyKeys("class.black.name");
        assertThat(List.of(wording(project, "class.black.letter"), wording(project, "class.black.spoken")))
                .containsExactly("U", "undertow");
    }
}
