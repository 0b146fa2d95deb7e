package deckline.exporters.grammar;

import com.google.auto.service.AutoService;
import deckline.content.asset.Asset;
import deckline.content.asset.AssetKind;
import deckline.content.asset.Project;
import deckline.content.files.Folders;
import deckline.content.grammar.Grammar;
import deckline.content.json.JsonText;
import deckline.content.project.AssetText;
import deckline.exporters.imports.Importer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Makes a grammar of a Lisp block, Tracery JSON or a word list. */
@AutoService(Importer.class)
public final class GrammarImporter implements Importer {
    private static final String LISP_LINE = "(?m)^\\uFEFF?\\h*+['‘’]?\\((\\h*+\\()?\\h*+(:\\w|cipher-)";

    @Override
    public String description() {
        return "a grammar block, Tracery JSON or a word list";
    }

    @Override
    public List<String> extensions() {
        return List.of("lsp", "lisp", "md", "json", "txt", "csv", "tsv");
    }

    @Override
    public Asset read(Path file, Project project, Consumer<String> notes) throws IOException {
        String source = file.toString();
        // No character takes more than four bytes.
        if (Files.size(file) > 4L * Reading.MAX_CHARACTERS) {
            throw Reading.tooLarge(source);
        }
        String text = Files.readString(file);
        String fileName = Folders.name(file);
        String name = Folders.stem(file);
        Reading reading =
                switch (fileName.substring(fileName.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
                    case "json" -> json(source, name, text);
                    case "csv", "tsv" -> WordLists.readCsv(source, name, text);
                    case "txt" -> plainText(source, name, text);
                    default -> BlockText.read(source, name, text);
                };
        reading.notes().forEach(notes);
        return reading.grammar();
    }

    private static Reading plainText(String source, String name, String text) {
        if (Pattern.compile(LISP_LINE).matcher(text).find()) {
            return BlockText.read(source, name, text);
        }
        boolean json = Pattern.compile("\\uFEFF?\\s*+\\{\\s*+\"").matcher(text).lookingAt();
        return json ? json(source, name, text) : WordLists.readText(source, name, text);
    }

    /** A file of another project has a format number, which no Tracery rule can be. */
    private static Reading json(String source, String name, String text) {
        return JsonText.parse(Reading.plain(source, text)).path("format").isNumber()
                ? new Reading(AssetText.read(AssetKind.of(Grammar.class), text), List.of())
                : Tracery.read(source, name, text);
    }
}
