package deckline.studio.cli;

import com.google.auto.service.AutoService;
import deckline.content.asset.Project;
import deckline.content.project.NewGame;
import deckline.content.project.Starter;
import deckline.exporters.command.Command;
import deckline.exporters.command.Terminal;
import deckline.exporters.command.UsageException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

@AutoService(Command.class)
@CommandLine.Command(name = "new", description = "Make a copy of the starter project.")
public final class NewCommand implements Command {
    @Parameters(paramLabel = "DIR", description = "A new or empty folder.")
    private Path folder = Path.of("");

    @CommandLine.Option(names = "--empty", description = "Leave out the starter's assets.")
    private boolean empty;

    @CommandLine.Option(
            names = "--game",
            paramLabel = "ID",
            description = "Start from a small game of the project's own, in games/ID.")
    private @Nullable String game;

    @Override
    public int run(Terminal terminal) {
        UsageException.require(!empty || game == null, "--empty and --game cannot be used together");
        if (game != null) {
            NewGame.refusal(Project.empty(), game).ifPresent(reason -> {
                throw new UsageException("--game: " + reason);
            });
            Starter.ownGameIn(folder, game);
        } else if (empty) {
            Starter.emptyIn(folder);
        } else {
            Starter.copyTo(folder);
        }
        terminal.out().println("Made a project in " + folder);
        return SUCCESS;
    }
}
