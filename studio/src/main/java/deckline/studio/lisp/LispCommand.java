package deckline.studio.lisp;

import com.google.auto.service.AutoService;
import deckline.content.json.BadInputException;
import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.Utf8;
import deckline.engine.lisp.eval.Limits;
import deckline.engine.lisp.fast.CodeCache;
import deckline.engine.lisp.value.LispError;
import deckline.exporters.command.Command;
import deckline.exporters.command.Terminal;
import deckline.exporters.command.UsageException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@AutoService(Command.class)
@CommandLine.Command(name = "lisp", description = "Run KEC Lisp files in one context, with no deck primitives.")
public final class LispCommand implements Command {
    /** The size of the largest cart. */
    private static final long LARGEST_FILE = 16L << 20;

    private static final String BYTE_ORDER_MARK = "\uFEFF";

    @Parameters(paramLabel = "FILE", description = "Lisp source, run in order.")
    private List<Path> files = new ArrayList<>();

    @Option(names = "--fast", description = "Compile to JVM bytecode, without the deck's stack and arena limits.")
    private boolean fast;

    @Option(
            names = "--cases",
            paramLabel = "FILE.jsonl",
            description = "Run each line's \"source\" in a fresh context, and print a line of JSON for each.")
    private @Nullable Path cases;

    @Override
    public int run(Terminal terminal) {
        if (files.isEmpty() == (cases == null)) {
            throw new UsageException("Give either Lisp files, or --cases and one file of cases.");
        }
        CodeCache cache = new CodeCache();
        Supplier<Lisp> contexts = () -> fast ? Lisp.fast(cache) : Lisp.metered(Limits.BARE_DECK);
        if (cases == null) {
            runFiles(contexts.get(), terminal.out());
        } else {
            new Cases(cases, contexts, !fast).run(read(cases), terminal.out());
        }
        return SUCCESS;
    }

    private void runFiles(Lisp lisp, PrintWriter out) {
        List<String> sources = files.stream().map(LispCommand::read).toList();
        LineOutput output = new LineOutput(out);
        lisp.setOutput(output);
        try {
            for (int i = 0; i < files.size(); i++) {
                lisp.load(Utf8.bytesOf(files.get(i).toString()), Utf8.bytesOf(sources.get(i)));
            }
        } catch (LispError error) {
            throw new BadInputException(Utf8.textOf(error.describe()), error);
        } finally {
            output.flush();
        }
    }

    private static String read(Path file) {
        try {
            if (Files.size(file) > LARGEST_FILE) {
                throw new BadInputException(file + ": it is over the limit of " + (LARGEST_FILE >> 20) + " MiB");
            }
            String text = Files.readString(file);
            if (text.indexOf(0) >= 0) {
                throw new BadInputException(file + ": it holds a zero byte, so it is not Lisp; save it as UTF-8 text");
            }
            return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
        } catch (IOException e) {
            throw BadInputException.of("cannot read", file, e);
        }
    }
}
