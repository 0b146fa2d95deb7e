package deckline.exporters.grammar;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.auto.service.AutoService;
import deckline.content.asset.Asset;
import deckline.content.asset.Project;
import deckline.content.files.Folders;
import deckline.content.json.JsonText;
import deckline.exporters.imports.AssetFiles;
import deckline.exporters.imports.ImportFile;
import deckline.exporters.imports.Importer;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Makes a grammar of a Lisp block, Tracery JSON or a word list, and takes another project's asset as it is. */
@AutoService(Importer.class)
public final class GrammarImporter implements Importer {
    private static final Pattern LISP_LINE = Pattern.compile("(?m)^\\h*+['‘’]?\\((\\h*+\\()?\\h*+(:\\w|cipher-)");
    private static final Pattern FENCE = Pattern.compile("(?m)^\\h*+```\\w*+\\h*+$");
    private static final Pattern JSON_START = Pattern.compile("\\s*+(\\[\\s*+)?[\\[{]\\s*+\"");

    @Override
    public String description() {
        return "an asset, a grammar block, Tracery JSON or a word list";
    }

    @Override
    public List<String> extensions() {
        return List.of("lsp", "lisp", "md", "json", "txt", "csv", "tsv");
    }

    @Override
    public Asset read(ImportFile file, Project project, Consumer<String> notes) throws IOException {
        // Text copied from a chat or a page often comes in Markdown's code fences.
        String text = FENCE.matcher(file.text(notes)).replaceAll("");
        String fileName = Folders.name(file.path());
        String extension = fileName.substring(fileName.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        boolean json = extension.equals("json")
                || (extension.equals("txt") && JSON_START.matcher(text).lookingAt());
        return (json ? AssetFiles.read(file.path(), text) : Optional.<Asset>empty()).orElseGet(() -> {
            Reading reading = read(json ? "json" : extension, file.path().toString(), Folders.stem(file.path()), text);
            reading.notes().forEach(notes);
            return reading.grammar();
        });
    }

    private static Reading read(String format, String source, String name, String text) {
        return switch (format) {
            case "json" -> json(source, name, Reading.plain(source, text));
            case "csv", "tsv" -> WordSheet.read(source, name, text);
            case "txt" ->
                LISP_LINE.matcher(text).find()
                        ? BlockText.read(source, name, text)
                        : WordLines.read(source, name, text);
            default -> BlockText.read(source, name, text);
        };
    }

    private static Reading json(String source, String name, String text) {
        JsonNode root = JsonText.parse(text);
        Notes notes = new Notes(source);
        return Tracery.isGrammar(root)
                ? Tracery.read(name, root, notes, JsonText.lines(text))
                : JsonWords.read(name, root, notes, JsonText.lines(text));
    }
}
