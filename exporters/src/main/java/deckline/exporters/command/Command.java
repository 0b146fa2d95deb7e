package deckline.exporters.command;

import java.io.IOException;

/**
 * One subcommand. Annotate the class with picocli's {@code @CommandLine.Command(name, description)} and register it
 * with {@code @AutoService(Command.class)}. Bad input is a thrown BadInputException, and wrong usage a {@link
 * UsageException}. The class is loaded for {@code --help}, so it must do no work until it is run.
 */
public interface Command {
    int SUCCESS = 0;
    int BAD_INPUT = 1;
    int WRONG_USAGE = 2;

    /** @return the exit code */
    int run(Terminal terminal) throws IOException;
}
