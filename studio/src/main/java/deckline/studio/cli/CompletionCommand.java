package deckline.studio.cli;

import com.google.auto.service.AutoService;
import deckline.exporters.command.Command;
import deckline.exporters.command.Terminal;
import picocli.AutoComplete;
import picocli.CommandLine;

@AutoService(Command.class)
@CommandLine.Command(name = "completion", description = "Print a completion script for bash or zsh.")
public final class CompletionCommand implements Command {
    @Override
    public int run(Terminal terminal) {
        terminal.out().print(AutoComplete.bash("deckline", new Cli(terminal).parser("")));
        return SUCCESS;
    }
}
