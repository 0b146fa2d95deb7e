package deckline.studio.cli;

import deckline.content.project.ProjectStore;
import deckline.exporters.command.Output;
import deckline.exporters.command.UsageException;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Checks a command's {@link Output} options before it starts work. */
final class Outputs {
    private Outputs() {}

    static void check(CommandSpec command) throws IOException {
        for (OptionSpec option : command.options()) {
            if (option.userObject() instanceof Field field && field.isAnnotationPresent(Output.class)) {
                for (Path file : paths(option)) {
                    check(command, option, resolved(file));
                }
            }
        }
    }

    private static void check(CommandSpec command, OptionSpec output, Path file) throws IOException {
        for (ArgSpec other : command.args()) {
            for (Path path : other.equals(output) ? List.<Path>of() : paths(other)) {
                if (resolved(path).equals(file)) {
                    throw refusal(
                            output,
                            other instanceof OptionSpec option ? "also " + option.longestName() : "the input itself");
                }
            }
        }
        ProjectStore.assetAt(file).ifPresent(ref -> {
            throw refusal(output, "a project's file " + ref);
        });
    }

    private static UsageException refusal(OptionSpec output, String what) {
        return new UsageException(output.longestName() + " is " + what + "; choose another file.");
    }

    private static List<Path> paths(ArgSpec argument) {
        Object value = argument.getValue();
        Stream<?> values = value instanceof Collection<?> several ? several.stream() : Stream.ofNullable(value);
        return values.filter(Path.class::isInstance).map(Path.class::cast).toList();
    }

    private static Path resolved(Path path) throws IOException {
        return Files.isRegularFile(path)
                ? path.toRealPath()
                : path.toAbsolutePath().normalize();
    }
}
