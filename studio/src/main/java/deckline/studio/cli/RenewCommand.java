package deckline.studio.cli;

import com.google.auto.service.AutoService;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.project.AssetText;
import deckline.content.project.ProjectStore;
import deckline.content.replay.Replay;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.command.Command;
import deckline.exporters.command.Terminal;
import deckline.exporters.replay.Renewer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

@AutoService(Command.class)
@CommandLine.Command(
        name = "renew",
        description = "Find new winning runs for saved replays that no longer end as they did.")
public final class RenewCommand implements Command {
    @Parameters(index = "0", paramLabel = "DIR", description = "The project.")
    private Path folder = Path.of("");

    @Parameters(
            index = "1..*",
            paramLabel = "REPLAY",
            description = "The id of a replay. Without any, all that were saved under another version of the rules.")
    private List<String> ids = List.of();

    /** A replay that cannot be renewed is left as it is, and does not hold the others back. */
    @Override
    public int run(Terminal terminal) {
        Project project = ProjectStore.load(folder);
        List<String> wanted = ids.isEmpty() ? Renewer.outdated(project) : ids;
        wanted.forEach(id -> project.get(Replay.class, id));
        if (wanted.isEmpty()) {
            terminal.out()
                    .println("Every replay was saved under its game's present rules. Name one to renew it anyway.");
        }
        Renewer renewer = new Renewer(new CartBuilder(), project);
        ProjectStore store = ProjectStore.open(folder);
        boolean all = true;
        for (String id : wanted) {
            Renewer.Renewal renewal = renewer.renew(id);
            AssetRef ref = AssetRef.of(Replay.class, id);
            renewal.replay()
                    .filter(replay -> !replay.equals(project.get(ref)))
                    .ifPresent(replay -> store.write(Map.of(ref, Optional.of(AssetText.write(replay)))));
            (renewal.replay().isPresent() ? terminal.out() : terminal.err()).println(ref + ": " + renewal.report());
            all &= renewal.replay().isPresent();
        }
        return all ? SUCCESS : BAD_INPUT;
    }
}
