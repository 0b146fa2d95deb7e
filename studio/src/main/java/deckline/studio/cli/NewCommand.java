package deckline.studio.cli;

import com.google.auto.service.AutoService;
import deckline.content.project.Starter;
import deckline.exporters.command.Command;
import deckline.exporters.command.Terminal;
import java.nio.file.Path;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

@AutoService(Command.class)
@CommandLine.Command(name = "new", description = "Make a copy of the starter project.")
public final class NewCommand implements Command {
    @Parameters(paramLabel = "DIR", description = "A new or empty folder.")
    private Path folder = Path.of("");

    @CommandLine.Option(names = "--empty", description = "Leave out the starter's assets.")
    private boolean empty;

    @Override
    public int run(Terminal terminal) {
        if (empty) {
            Starter.emptyIn(folder);
        } else {
            Starter.copyTo(folder);
        }
        terminal.out().println("Made a project in " + folder);
        return SUCCESS;
    }
}
