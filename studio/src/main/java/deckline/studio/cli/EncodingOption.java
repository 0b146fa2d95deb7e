package deckline.studio.cli;

import deckline.content.json.Spelling;
import deckline.exporters.command.Terminal;
import deckline.exporters.command.UsageException;
import deckline.exporters.imports.ImportFile;
import java.nio.charset.Charset;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The encoding of the text files that a command reads. */
public final class EncodingOption {
    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "That of the text files, such as windows-1252. Without it, UTF-8, or else a guess.")
    private @Nullable String encoding;

    public @Nullable Charset charset() {
        try {
            return encoding == null ? null : Charset.forName(encoding);
        } catch (IllegalArgumentException unknown) {
            throw new UsageException("--encoding: there is none called " + Spelling.quote(String.valueOf(encoding))
                    + "; try UTF-8, UTF-16LE, windows-1252 or x-MacRoman.");
        }
    }

    /** Prints an import's notes, and points to this option where an encoding was guessed. */
    public Consumer<String> notesTo(Terminal terminal) {
        return note -> terminal.err().println(note + (ImportFile.isGuess(note) ? " with --encoding" : ""));
    }
}
