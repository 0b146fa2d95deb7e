package deckline.studio.cli;

import deckline.content.json.BadInputException;
import deckline.engine.container.BadCartException;
import deckline.engine.lisp.value.LispError;
import deckline.exporters.command.Command;
import deckline.exporters.command.Terminal;
import deckline.exporters.command.UsageException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Parses the arguments, runs one command, and turns whatever goes wrong into a message and an exit code. */
public final class Cli {
    private static final String VERSION = "0.3.0";
    private static final String DEBUG_VARIABLE = "DECKLINE_DEBUG";

    /** The order of the help: a designer's day, then the tools. Any other command follows these. */
    private static final List<String> ORDER = List.of(
            "open", "new", "check", "export", "inspect", "play", "flash", "solve", "balance", "cipher", "audio",
            "import", "text", "eject", "lisp");

    private final Terminal terminal;

    public Cli(Terminal terminal) {
        this.terminal = terminal;
    }

    /** @return the exit code */
    public int run(String... arguments) {
        try {
            // Building the parser would add a fifth of a second to the window's start.
            Optional<Command> window = OpenCommand.plain(arguments);
            return window.isPresent()
                    ? window.get().run(terminal)
                    : execute(parser(arguments[0]).parseArgs(arguments));
        } catch (ParameterException e) {
            return wrongUsage(e);
        } catch (BadInputException | BadCartException e) {
            return fail(e.getMessage());
        } catch (LispError e) {
            return fail("The game's rules failed: " + e.explained());
        } catch (IOException e) {
            return fail(describe(e));
        } catch (UncheckedIOException e) {
            return fail(describe(Objects.requireNonNull(e.getCause())));
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
            if (System.getenv(DEBUG_VARIABLE) != null) {
                e.printStackTrace(terminal.err());
            }
            return fail("deckline: internal error: " + e + "\nRun again with " + DEBUG_VARIABLE + "=1 for details.");
        } finally {
            terminal.out().flush();
            terminal.err().flush();
        }
    }

    /** The help, which lists every command. */
    public String usage() {
        return parser("").getUsageMessage(CommandLine.Help.Ansi.OFF);
    }

    /** Reading a command's options is slow, so only the named command is described, if there is one of that name. */
    CommandLine parser(String wanted) {
        CommandSpec root = CommandSpec.create().name("deckline").version("Deckline Studio " + VERSION);
        root.addOption(OptionSpec.builder("-V", "--version")
                .versionHelp(true)
                .description("Show the version.")
                .build());
        root.usageMessage()
                .description(
                        "Deckline Studio designs carts for the KN-86 Deckline. With no command, it opens the studio.")
                .footer(
                        "%nRun 'deckline COMMAND --help' for a command's options.",
                        "Exit code 0 is success, 1 a problem in the input, and 2 wrong usage.");
        CommandLine parser = new CommandLine(root);
        List<ServiceLoader.Provider<Command>> all = ServiceLoader.load(Command.class).stream()
                .sorted(Comparator.comparing(command -> Math.floorMod(ORDER.indexOf(name(command)), ORDER.size() + 1)))
                .toList();
        List<ServiceLoader.Provider<Command>> named =
                all.stream().filter(command -> name(command).equals(wanted)).toList();
        (named.isEmpty() ? all : named).forEach(command -> parser.addSubcommand(command.get()));
        addHelp(parser);
        return parser.setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setUsageHelpWidth(100)
                .setOut(terminal.out())
                .setErr(terminal.err());
    }

    private static String name(ServiceLoader.Provider<Command> command) {
        return command.type().getAnnotation(CommandLine.Command.class).name();
    }

    private static void addHelp(CommandLine command) {
        CommandSpec spec = command.getCommandSpec();
        if (spec.findOption("--help") == null) {
            spec.addOption(OptionSpec.builder("-h", "--help")
                    .usageHelp(true)
                    .description("Show this help.")
                    .build());
        }
        spec.usageMessage().sortOptions(false);
        command.getSubcommands().values().forEach(Cli::addHelp);
    }

    private int execute(ParseResult parsed) throws IOException {
        if (CommandLine.printHelpIfRequested(parsed)) {
            return Command.SUCCESS;
        }
        List<CommandLine> chain = parsed.asCommandLineList();
        CommandLine last = chain.get(chain.size() - 1);
        if (!(last.getCommandSpec().userObject() instanceof Command command)) {
            throw new ParameterException(
                    last,
                    "Name a command: " + String.join(", ", last.getSubcommands().keySet()));
        }
        try {
            Outputs.check(last.getCommandSpec());
            return command.run(terminal);
        } catch (UsageException e) {
            throw new ParameterException(last, e.getMessage(), e);
        }
    }

    private int wrongUsage(ParameterException failure) {
        terminal.err().println(failure.getMessage());
        UnmatchedArgumentException.printSuggestions(failure, terminal.err());
        terminal.err()
                .println("Run '" + failure.getCommandLine().getCommandSpec().qualifiedName() + " --help' for usage.");
        return Command.WRONG_USAGE;
    }

    private static String describe(IOException failure) {
        String file = failure instanceof FileSystemException system ? system.getFile() + ": " : "";
        return file + BadInputException.reason(failure);
    }

    private int fail(@Nullable String message) {
        terminal.err().println(message);
        return Command.BAD_INPUT;
    }
}
