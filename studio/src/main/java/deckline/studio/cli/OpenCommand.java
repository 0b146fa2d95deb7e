package deckline.studio.cli;

import com.google.auto.service.AutoService;
import deckline.exporters.command.Command;
import deckline.exporters.command.Terminal;
import deckline.studio.window.Launcher;
import java.io.File;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** Opens the window. It names no JavaFX class itself, so that the other commands never load the toolkit. */
@AutoService(Command.class)
@CommandLine.Command(name = "open", description = "Open the studio.")
public final class OpenCommand implements Command {
    @CommandLine.Parameters(
            arity = "0..1",
            paramLabel = "DIR",
            description = "A project's folder, or a .kn86 file to play. Without one, the last project opens.")
    private @Nullable Path path;

    /** The command, if the arguments are so plain that the parser, which is slow to start, can be done without. */
    public static Optional<Command> plain(String... arguments) {
        if (arguments.length > 2 || (arguments.length > 0 && !arguments[0].equals("open"))) {
            return Optional.empty();
        }
        OpenCommand command = new OpenCommand();
        if (arguments.length == 2) {
            if (arguments[1].startsWith("-") || !new File(arguments[1]).exists()) {
                return Optional.empty();
            }
            command.path = Path.of(arguments[1]);
        }
        return Optional.of(command);
    }

    @Override
    public int run(Terminal terminal) {
        boolean needsX = !System.getProperty("os.name").matches("(?i)(windows|mac).*")
                && System.getProperty("glass.platform") == null;
        if (needsX && Objects.toString(System.getenv("DISPLAY"), "").isEmpty()) {
            terminal.err()
                    .println(
                            "There is no display, so the studio's window cannot open. Run it from a desktop, or with ssh -X.");
            terminal.err().println("Every other command works without one:\n");
            terminal.err().print(new Cli(terminal).usage());
            return BAD_INPUT;
        }
        Launcher.run(Optional.ofNullable(path));
        return SUCCESS;
    }
}
