package deckline.studio.cli;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.google.auto.service.AutoService;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Game;
import deckline.content.game.GameFile;
import deckline.content.game.GameFolder;
import deckline.content.game.Originals;
import deckline.content.game.Stock;
import deckline.content.json.BadInputException;
import deckline.content.project.AssetFile;
import deckline.content.project.AssetText;
import deckline.content.project.ProjectStore;
import deckline.exporters.command.Command;
import deckline.exporters.command.Refusal;
import deckline.exporters.command.Terminal;
import deckline.exporters.command.UsageException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@AutoService(Command.class)
@CommandLine.Command(name = "eject", description = "Copy a game's stock files into a project, to change them there.")
public final class EjectCommand implements Command {
    private static final int CONTEXT_LINES = 3;

    @Parameters(index = "0", paramLabel = "DIR", description = "The project's folder.")
    private Path folder = Path.of("");

    @Parameters(index = "1", paramLabel = "GAME", description = "The game's id.")
    private String gameId = "";

    @Parameters(
            index = "2..*",
            paramLabel = "FILE",
            description = "Such as main.lsp, game.json or lib/draw.lsp. With none, all of the game's own.")
    private List<String> named = new ArrayList<>();

    @Option(names = "--list", description = "Copy nothing. List the stock files, and mark those that the project has.")
    private boolean list;

    @Option(
            names = "--diff",
            description = "Copy nothing. Show how the stock files have changed since they were copied.")
    private boolean diff;

    @Option(names = "--seen", description = "Copy nothing. Record that those changes have been dealt with.")
    private boolean seen;

    @Override
    public int run(Terminal terminal) {
        UsageException.require(
                Stream.of(list, diff, seen).filter(on -> on).count() < 2, "give only one of --list, --diff and --seen");
        ProjectStore store = ProjectStore.open(folder);
        Project project = AssetFile.project(store.readAll());
        String game = Game.of(project, gameId).id();
        List<String> files = named.stream().map(file -> file.replace('\\', '/')).toList();
        if (list) {
            List<AssetRef> own = GameFolder.refs(project, game);
            Stream.concat(Stock.files(game).stream(), Stock.library().stream())
                    .forEach(file -> terminal.out()
                            .println(file + (own.contains(GameFile.ref(game, file)) ? "  (in the project)" : "")));
        } else if (diff || seen) {
            List<Originals.Drift> drifts = GameFolder.refs(project, game).stream()
                    .filter(ref -> files.isEmpty() || files.contains(GameFile.fileOf(ref)))
                    .flatMap(ref -> Originals.drift(project, ref).stream())
                    .toList();
            settle(store, project, game, drifts, terminal.out());
        } else {
            copy(store, project, game, files.isEmpty() ? List.copyOf(Stock.files(game)) : files, terminal.out());
        }
        return SUCCESS;
    }

    private void settle(
            ProjectStore store, Project project, String game, List<Originals.Drift> drifts, PrintWriter out) {
        if (drifts.isEmpty()) {
            out.println("No stock file has changed since it was copied.");
        } else if (seen) {
            save(
                    store,
                    project,
                    Originals.seen(
                            project,
                            game,
                            drifts.stream()
                                    .map(drift -> GameFile.fileOf(drift.file()))
                                    .toList()));
            drifts.forEach(drift -> out.println(drift.file() + " is marked as up to date"));
        } else {
            for (Originals.Drift drift : drifts) {
                List<String> was = drift.was().lines().toList();
                String path = drift.file().path();
                UnifiedDiffUtils.generateUnifiedDiff(
                                path,
                                path,
                                was,
                                DiffUtils.diff(was, drift.now().lines().toList()),
                                CONTEXT_LINES)
                        .forEach(out::println);
            }
        }
    }

    private static void copy(ProjectStore store, Project project, String game, List<String> files, PrintWriter out) {
        if (files.isEmpty()) {
            throw new BadInputException("games/" + game
                    + " is the project's own; only files of the library, such as lib/draw.lsp, lie beneath it");
        }
        Project ejected = Originals.eject(project, game, files);
        save(store, project, ejected);
        Set<AssetRef> made = ejected.changedSince(project);
        for (String file : files) {
            AssetRef ref = GameFile.ref(game, file);
            out.println(made.contains(ref) ? "Copied " + ref : "Kept " + ref + ", which the project has already");
        }
    }

    private static void save(ProjectStore store, Project before, Project after) {
        Refusal.ofNewerProject(before);
        Map<AssetRef, Optional<String>> texts = new TreeMap<>();
        after.changedSince(before).forEach(ref -> texts.put(ref, after.find(ref).map(AssetText::write)));
        store.write(texts);
    }
}
