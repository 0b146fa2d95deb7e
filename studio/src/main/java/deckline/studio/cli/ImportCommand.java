package deckline.studio.cli;

import com.google.auto.service.AutoService;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.asset.Validation;
import deckline.content.history.Edit;
import deckline.content.json.BadInputException;
import deckline.content.project.AssetFile;
import deckline.content.project.AssetText;
import deckline.content.project.ProjectStore;
import deckline.exporters.command.Command;
import deckline.exporters.command.Refusal;
import deckline.exporters.command.Terminal;
import deckline.exporters.command.UsageException;
import deckline.exporters.imports.Excerpt;
import deckline.exporters.imports.Imports;
import deckline.exporters.playtest.PlaytestFile;
import deckline.exporters.playtest.PlaytestFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@AutoService(Command.class)
@CommandLine.Command(
        name = "import",
        description =
                "Add testers' runs, another project's asset, a grammar block, Tracery JSON, word list, MIDI file or register dump.")
public final class ImportCommand implements Command {
    @Parameters(index = "0", paramLabel = "DIR", description = "The project.")
    private Path folder = Path.of("");

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "FILE",
            description = "The files. Each one's extension tells its format.")
    private List<Path> files = new ArrayList<>();

    @Mixin
    private EncodingOption encoding = new EncodingOption();

    @Option(
            names = "--from",
            paramLabel = "S",
            description = "Start this many seconds into music. Default: at its first sound.")
    private @Nullable Double from;

    @Option(names = "--seconds", paramLabel = "S", description = "How much music to take. Default: as much as fits.")
    private @Nullable Double seconds;

    @Option(
            names = "--parts",
            paramLabel = "A,B,C",
            description = "A MIDI file's parts for the three channels, such as 2,1+4,- (- is none).")
    private @Nullable String parts;

    @Option(names = "--cart", paramLabel = "ID", description = "The cart that music must fit. Default: every cart.")
    private @Nullable String cart;

    @Override
    public int run(Terminal terminal) {
        ProjectStore store = ProjectStore.open(folder);
        Project project = AssetFile.project(store.readAll());
        Refusal.ofNewerProject(project);
        Map<Boolean, List<Path>> arePlaytests = files.stream().collect(Collectors.partitioningBy(PlaytestFile::isOne));
        List<Path> assets = arePlaytests.getOrDefault(false, List.of());
        List<Path> playtests = arePlaytests.getOrDefault(true, List.of());
        Project imported = assets.isEmpty() ? project : importAssets(store, project, assets, terminal);
        if (playtests.isEmpty()) {
            return SUCCESS;
        }
        PlaytestFolder.Receipt receipt = new PlaytestFolder(store.folder()).add(playtests, imported);
        receipt.refusals().forEach(terminal.err()::println);
        terminal.out().println(receipt.summary());
        return receipt.refusals().isEmpty() ? SUCCESS : BAD_INPUT;
    }

    private Project importAssets(ProjectStore store, Project project, List<Path> sources, Terminal terminal) {
        Edit edit = Imports.read(project, sources, encoding.charset(), excerpt(), encoding.notesTo(terminal));
        Map<AssetRef, Optional<String>> texts = new TreeMap<>();
        edit.assets().forEach((ref, asset) -> texts.put(ref, asset.map(AssetText::write)));
        store.write(texts);
        Project imported = project.with(edit.assets());
        for (AssetRef ref : texts.keySet()) {
            store.withLines(Validation.of(imported, ref)).forEach(terminal.err()::println);
            terminal.out().println(store.folder().resolve(ref.path()));
        }
        return imported;
    }

    private Excerpt excerpt() {
        if ((from != null && !(from >= 0)) || (seconds != null && !(seconds > 0))) {
            throw new UsageException("--from cannot be negative, and --seconds must be more than 0.");
        }
        try {
            return new Excerpt(from, seconds, parts == null ? List.of() : Excerpt.parseParts(parts), cart);
        } catch (BadInputException mistake) {
            throw new UsageException("--parts: " + mistake.getMessage() + ".");
        }
    }
}
