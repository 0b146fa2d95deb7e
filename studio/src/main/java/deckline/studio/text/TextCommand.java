package deckline.studio.text;

import com.google.auto.service.AutoService;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.files.AtomicFiles;
import deckline.content.json.Spelling;
import deckline.content.project.AssetFile;
import deckline.content.project.AssetText;
import deckline.content.project.ProjectStore;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.command.Command;
import deckline.exporters.command.Output;
import deckline.exporters.command.Refusal;
import deckline.exporters.command.Terminal;
import deckline.exporters.command.UsageException;
import deckline.exporters.imports.Excerpt;
import deckline.exporters.imports.ImportFile;
import deckline.exporters.words.CartText;
import deckline.exporters.words.CartTexts;
import deckline.exporters.words.TextSheet;
import deckline.studio.cli.EncodingOption;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@AutoService(Command.class)
@CommandLine.Command(
        name = "text",
        description = "Carry all of a cart's texts to a spreadsheet, and back.",
        subcommands = {TextCommand.Export.class, TextCommand.Import.class})
public final class TextCommand implements Command {
    @Override
    public int run(Terminal terminal) {
        throw new UsageException("Say what to do: text export or text import.");
    }

    abstract static class OfCart implements Command {
        @Parameters(index = "0", paramLabel = "DIR", description = "The project's folder.")
        Path folder = Path.of("");

        @Option(names = "--cart", paramLabel = "ID", required = true, description = "The cart's id.")
        String cartId = "";

        /** A file that cannot be read may hold some of the texts, so it is an error. */
        List<CartText> texts(Project project) {
            Refusal.ofAny(
                    folder,
                    project.reachableFrom(AssetRef.of(Cart.class, cartId)).stream()
                            .map(ref -> project.broken().get(ref))
                            .filter(Objects::nonNull)
                            .toList());
            return new CartTexts(new CartBuilder(), project, cartId).all();
        }
    }

    @CommandLine.Command(name = "export", description = "Write every text that a cart can show as CSV.")
    static final class Export extends OfCart {
        @Option(names = "--out", paramLabel = "FILE", required = true, description = "The CSV file to write.")
        @Output
        private Path out = Path.of("");

        @Override
        public int run(Terminal terminal) {
            Project project = ProjectStore.load(folder);
            AtomicFiles.save(out, TextSheet.write(project, texts(project)));
            terminal.out().println(out);
            return SUCCESS;
        }
    }

    @CommandLine.Command(name = "import", description = "Give a cart the wording in a CSV file's column \"text\".")
    static final class Import extends OfCart {
        @Parameters(index = "1", paramLabel = "FILE", description = "A CSV file with the columns key and text.")
        private Path file = Path.of("");

        @Mixin
        private EncodingOption encoding = new EncodingOption();

        @Override
        public int run(Terminal terminal) throws IOException {
            ProjectStore store = ProjectStore.open(folder);
            Project project = AssetFile.project(store.readAll());
            Refusal.ofNewerProject(project);
            TextSheet.Imported imported = TextSheet.read(
                    new ImportFile(file, encoding.charset(), Excerpt.ANY),
                    project,
                    texts(project),
                    encoding.notesTo(terminal));
            Map<AssetRef, Optional<String>> files = new TreeMap<>();
            imported.project()
                    .changedSince(project)
                    .forEach(ref -> files.put(ref, imported.project().find(ref).map(AssetText::write)));
            store.write(files);
            files.keySet().forEach(ref -> terminal.out().println(store.folder().resolve(ref.path())));
            terminal.out().println(Spelling.count(imported.changed(), "text") + " changed");
            return SUCCESS;
        }
    }
}
