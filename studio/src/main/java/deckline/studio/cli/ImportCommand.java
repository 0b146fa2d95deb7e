package deckline.studio.cli;

import com.google.auto.service.AutoService;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.asset.Validation;
import deckline.content.history.Edit;
import deckline.content.json.Spelling;
import deckline.content.project.AssetFile;
import deckline.content.project.AssetText;
import deckline.content.project.ProjectStore;
import deckline.exporters.command.Command;
import deckline.exporters.command.Refusal;
import deckline.exporters.command.Terminal;
import deckline.exporters.command.UsageException;
import deckline.exporters.imports.ImportFile;
import deckline.exporters.imports.Imports;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@AutoService(Command.class)
@CommandLine.Command(
        name = "import",
        description = "Add another project's asset, a grammar block, Tracery JSON, word list or register dump.")
public final class ImportCommand implements Command {
    @Parameters(index = "0", paramLabel = "DIR", description = "The project.")
    private Path folder = Path.of("");

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "FILE",
            description = "The files. Each one's extension tells its format.")
    private List<Path> files = new ArrayList<>();

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "That of the text files, such as windows-1252. Without it, UTF-8, or else a guess.")
    private @Nullable String encoding;

    @Override
    public int run(Terminal terminal) {
        ProjectStore store = ProjectStore.open(folder);
        Project project = AssetFile.project(store.readAll());
        Refusal.ofNewerProject(project);
        Edit edit = Imports.read(
                project,
                files,
                charset(),
                note -> terminal.err().println(note + (ImportFile.isGuess(note) ? " with --encoding" : "")));
        Map<AssetRef, Optional<String>> texts = new TreeMap<>();
        edit.assets().forEach((ref, asset) -> texts.put(ref, asset.map(AssetText::write)));
        store.write(texts);
        Project imported = project.with(edit.assets());
        for (AssetRef ref : texts.keySet()) {
            store.withLines(Validation.of(imported, ref)).forEach(terminal.err()::println);
            terminal.out().println(store.folder().resolve(ref.path()));
        }
        return SUCCESS;
    }

    private @Nullable Charset charset() {
        try {
            return encoding == null ? null : Charset.forName(encoding);
        } catch (IllegalArgumentException unknown) {
            throw new UsageException("--encoding: there is none called " + Spelling.quote(String.valueOf(encoding))
                    + "; try UTF-8, UTF-16LE, windows-1252 or x-MacRoman.");
        }
    }
}
