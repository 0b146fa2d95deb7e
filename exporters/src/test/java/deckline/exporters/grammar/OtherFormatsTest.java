package deckline.exporters.grammar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deckline.content.asset.Project;
import deckline.content.grammar.Alternative;
import deckline.content.grammar.Grammar;
import deckline.content.grammar.Symbols;
import deckline.engine.cipher.Item;
import deckline.exporters.imports.Excerpt;
import deckline.exporters.imports.ImportFile;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OtherFormatsTest {
    @TempDir
    Path folder;

    private final List<String> notes = new ArrayList<>();

    private Grammar read(String fileName, String text) throws IOException {
        return read(fileName, text.getBytes(StandardCharsets.UTF_8), null);
    }

    private Grammar read(String fileName, byte[] bytes, Charset encoding) throws IOException {
        ImportFile file = new ImportFile(Files.write(folder.resolve(fileName), bytes), encoding, Excerpt.ANY);
        return (Grammar) new GrammarImporter().read(file, Project.empty(), notes::add);
    }

    /** Every line that a symbol can make. */
    private static List<String> lines(Grammar grammar, String symbol) {
        List<String> lines = new ArrayList<>(grammar.pools().getOrDefault(symbol, List.of()));
        for (Alternative alternative : grammar.productions().getOrDefault(symbol, List.of())) {
            List<String> starts = List.of("");
            for (Item item : alternative.items()) {
                List<String> ends =
                        item instanceof Item.Ref ref ? lines(grammar, ref.name()) : List.of(((Item.Text) item).text());
                starts = starts.stream()
                        .flatMap(start -> ends.stream().map(start::concat))
                        .toList();
            }
            lines.addAll(starts);
        }
        return lines;
    }

    private void assertNoted(String words) {
        if (words == null) {
            assertThat(notes).isEmpty();
        } else {
            assertThat(String.join("\n", notes)).contains(words);
        }
    }

    @Test
    void traceryRulesBecomePoolsAndWeightedProductions() throws IOException {
        Grammar grammar = read("zoo.json", """
                {"origin": ["#bigAnimal# \\\\#1.", "#bigAnimal# \\\\#1.", "{none}"],
                 "bigAnimal": ["yak", "elk"], "subject": "it"}""");
        assertThat(notes).isEmpty();
        assertThat(grammar.pools())
                .isEqualTo(Map.of("zoo/big-animal", List.of("yak", "elk"), "subject", List.of("it")));
        assertThat(grammar.productions())
                .containsEntry(
                        "zoo/origin",
                        List.of(new Alternative(2, "{zoo/big-animal} #1."), new Alternative(1, "{{none}}")))
                .containsEntry("mode-drift", List.of(new Alternative(1, "{zoo/origin}")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "origin":"two #w.s# #v.ed#","w":"fox","v":["walk","try"]    | two foxes walked/two foxes tried |
            "origin":"#w.a.capitalize#","w":["owl","unit"]              | An owl/A unit    |
            "origin":"#p.s#","p":"#w# #w#","w":["spy"]                  | spy spies        |
            "origin":"#p.a#","p":"#o##w#","o":["","big "],"w":"elk"     | an elk/a big elk |
            "origin":"#p.capitalizeAll#","p":"#s##s# of #s#","s":"ka"   | Kaka Of Ka       |
            "origin":"#w.beeSpeak# #n#","w":"x","n":[7,{}]              | x 7              | modifier ".beeSpeak"
            "origin":"#[h:#n#]s#","s":"#h.capitalize# ran","n":"kit"    | Kit ran          | the action "[h:#n#]"
            "origin":"[#set#]#p#","set":["[p:he]","[p:she]"],"p":[]     | he/she           | afresh
            "n":"ann","spare":"#n#","a":"fox","sentence":"#n# saw #a#." | ann saw fox.     | starts from "sentence", which nothing
            """)
    void aTraceryGrammarSaysWhatTracerySays(String rules, String said, String note) throws IOException {
        assertThat(lines(read("t.grammar.json", "{" + rules + "}"), "mode-drift"))
                .containsExactly(said.split("/", -1));
        assertNoted(note);
    }

    @Test
    void aWordThatIsOnlyUsedModifiedTakesRoomOnceAndEndlessModifyingIsRefused() throws IOException {
        Grammar grammar = read("t.json", """
                {"origin": "#w.s# #n.capitalize# #n#", "w": "fox", "n": "Kit"}""");
        assertThat(grammar.pools()).isEqualTo(Map.of("t/w-s", List.of("foxes"), "t/n", List.of("Kit")));
        assertThatThrownBy(() -> read("t.json", "{\"origin\": [\"x\", \"#origin.s#\"]}"))
                .hasMessageContaining("over and over");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            json | ["relay","shadow",7]                                | w=relay/shadow/7 |
            txt  | ["relay", "shadow"]                                 | w=relay/shadow |
            json | {"description":"Some tools","tools":["pick","#1"]}  | tools=pick/#1 | describes the file: "description"
            json | {"tools":[{"id":"a","name":"pick"},{"name":"shim"}]} | tools=pick/shim | took the "name"
            json | [{"kind":"x","tool":"pick"},{"kind":"x","tool":"shim"},{"kind":"x","tool":"saw"}] | w=pick/shim/saw | took the "tool"
            json | {"a":{"gods":["ra"]},"b":{"gods":["odin"]}}         | gods=ra gods-2=odin |
            json | {"pick":"opens locks","shim":"thin"}                | w=pick/shim | took the keys
            json | [{"ra":{"sign":"sun"}},{"set":{"sign":"storm"}}]    | w=ra/set | took the keys
            json | {"sources":["a book"],"year":1,"gods":["ra"]}       | gods=ra | not a list: "year"
            csv  | subject~ice;gate~relay~mesh                         | subject=ice;gate/relay/mesh | kept whole
            csv  | word,pool,weight~ice,ｓｕｂｊｅｃｔ,２                 | subject=ice*2.0 |
            csv  | Tool,tool~pick,steel~shim,brass                     | tool=pick/shim tool-2=steel/brass | its pool is "w/tool-2"
            csv  | sky_blue,Sky Blue,135~brick,Red,203                 | column-1=sky_blue/brick column-2=Sky Blue/Red column-3=135/203 | taken as words
            csv  | My words;~;~Subject;Moods~ice;"cold; wet"~trace;    | subject=ice/trace moods=cold; wet | w.csv:1: left out, as a title
            csv  | word,pool~лиса,звери~сова,птицы                     | words=лиса words-2=сова |
            csv  | word~too late, runner.~relay~gate                   | w=too late, runner./relay/gate | kept whole
            csv  | word,weight~relay,"1,000"~shadow,500                | w=relay*1000.0/shadow*500.0 | read as 1000
            csv  | word,weight~relay,1.250~shadow,50%                  | w=relay*1.25/shadow*0.5 |
            csv  | Weight;Word~0,5;rare~;usual~1,250;often             | w=rare*0.5/usual*1.0/often*1.25 |
            csv  | Tool,Weight~pick,2~total,1~shim,1 000               | w=pick*2.0/total*1.0/shim*1000.0 |
            csv  | word,pool,weight~relay,subject,2~Total,,2           | subject=relay*2.0 | w.csv:3: left out, as a total
            csv  | subject,location~ice,gate~subject,location~Total,1  | subject=ice location=gate | repeat of the header
            txt  | too late, runner.~relay~shadow                      | w=too late, runner./relay/shadow | kept whole
            txt  | too late, runner.~not now, runner.                  | w=too late, runner./not now, runner. | kept whole
            txt  | "run," she said~5" disk                             | w="run," she said/5" disk |
            txt  | ice, gate,~relay                                    | w=ice/gate/relay | split at ","
            txt  | # my words~- ice~- black ice                        | w=ice/black ice | as a comment
            txt  | 11\tice~12\tgate                                    | w=ice/gate | numbers were left out
            txt  | wait…~black – ice~it’s                              | w=wait.../black - ice/it's |
            """)
    void aWordListGivesItsWords(String extension, String text, String pools, String note) throws IOException {
        Grammar grammar = read("w." + extension, text.replace('~', '\n'));
        List<String> found = new ArrayList<>();
        grammar.pools().forEach((name, words) -> found.add(name + "=" + String.join("/", words)));
        grammar.productions().forEach((name, alternatives) -> {
            if (!Symbols.MODES.contains(name)) {
                found.add(alternatives.stream()
                        .map(one -> one.text() + "*" + one.weight())
                        .collect(Collectors.joining("/", name + "=", "")));
            }
        });
        assertThat(String.join(" ", found).replaceAll("(^| )w/", "$1")).isEqualTo(pools);
        assertThat(grammar.productions().get("mode-drift")).hasSameSizeAs(found);
        assertNoted(note);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ice\nblack ice\ncafé",
                "ice, black ice, café",
                "\uFEFFice\r\n\r\n black\u00A0ice \r\ncafe\u0301\r\n",
                "\"ice\";\"black ice\";café",
                "\"ice\"\n\"black ice\"\ncafé",
                "ice\tblack ice\tcafé"
            })
    void aColumnOrARowGivesTheSameWords(String text) throws IOException {
        for (String name : List.of("Subject.txt", "Subject.csv")) {
            assertThat(read(name, text).pools()).isEqualTo(Map.of("subject", List.of("ice", "black ice", "café")));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            word,weight~rare,lots    | w.csv:2: the weight "lots" is not a number
            subject,location,mood    | w.csv:1: it holds no words
            word;weight~rare;1,000   | w.csv:2: the weight "1,000" is ambiguous
            tool,metal,weight~a,b,1  | w.csv:1: it is not clear which column has the words
            """)
    void aSheetThatCouldMeanTwoThingsIsRefusedAtItsLine(String text, String message) {
        assertThatThrownBy(() -> read("w.csv", text.replace('~', '\n'))).hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8, Curaçao,",
        "UTF-8, Iñárritu,",
        "x-UTF-16LE-BOM, café,",
        "UTF-16, café,",
        "windows-1252, café, guessed to be windows-1252",
        "windows-1252, naïve straße, guessed to be windows-1252"
    })
    void textIsReadAsItWasSavedAndAGuessIsNamed(String encoding, String word, String note) throws IOException {
        assertThat(read("w.txt", ("relay\r\n" + word).getBytes(encoding), null)
                        .pools()
                        .get("w/w"))
                .containsExactly("relay", word);
        assertNoted(note);
    }

    @Test
    void jsonMayBeInACodeFence() throws IOException {
        assertThat(read("w.json", "```json\r\n[\"ice\"]\r\n```\r\n").pools()).isEqualTo(Map.of("w/w", List.of("ice")));
    }

    @Test
    void aNamedEncodingIsUsedOrRefused() throws IOException {
        byte[] bytes = "café".getBytes("IBM850");
        assertThat(read("w.txt", bytes, Charset.forName("IBM850")).pools().get("w/w"))
                .containsExactly("café");
        assertThat(notes).isEmpty();
        assertThatThrownBy(() -> read("w.txt", bytes, StandardCharsets.UTF_8))
                .hasMessageContaining("is not UTF-8 text");
    }
}
