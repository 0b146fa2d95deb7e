package deckline.studio.cli;

import com.google.auto.service.AutoService;
import deckline.content.asset.AssetKind;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.json.BadInputException;
import deckline.content.project.AssetFile;
import deckline.content.project.ProjectStore;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.check.Checker;
import deckline.exporters.command.Command;
import deckline.exporters.command.Terminal;
import deckline.exporters.command.UsageException;
import deckline.exporters.export.CartExport;
import deckline.exporters.export.CartExport.Kind;
import deckline.exporters.export.ExportRefused;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@AutoService(Command.class)
@CommandLine.Command(name = "export", description = "Write each cart as ID.kn86, as a web page, or as an SDK project.")
public final class ExportCommand implements Command {
    @Parameters(paramLabel = "DIR", description = "The project.")
    private Path folder = Path.of("");

    @Option(names = "--cart", paramLabel = "ID", description = "Only this cart. Without it, every cart.")
    private @Nullable String cart;

    @Option(
            names = "--out",
            paramLabel = "FOLDER",
            required = true,
            description = "Where to write. It is made if need be.")
    private Path out = Path.of("");

    @Option(
            names = "--source",
            description = "Write the folder ID, an SDK project with readable Lisp, in place of ID.kn86.")
    private boolean source;

    @Option(
            names = "--web",
            description = "Write ID.html, one page that plays the cart in a browser, in place of ID.kn86.")
    private boolean web;

    private record Outcome(boolean written, String message, List<Problem> warnings) {}

    /** A cart that is refused does not hold the others back. */
    @Override
    public int run(Terminal terminal) {
        UsageException.require(!(source && web), "Give --source or --web, not both.");
        ProjectStore store = ProjectStore.open(folder);
        Project project = AssetFile.project(store.readAll());
        List<String> ids = cart != null ? List.of(cart) : project.ids(AssetKind.of(Cart.class));
        if (ids.isEmpty()) {
            throw new BadInputException(folder + " has no carts to export; each is a file carts/ID.cart.json");
        }
        CartExport export = new CartExport(new Checker(new CartBuilder()));
        List<Outcome> outcomes = ids.parallelStream()
                .map(id -> export(export, store, project, id))
                .toList();
        outcomes.stream()
                .flatMap(outcome -> outcome.warnings.stream())
                .distinct()
                .forEach(terminal.err()::println);
        outcomes.forEach(outcome -> (outcome.written ? terminal.out() : terminal.err()).println(outcome.message));
        return outcomes.stream().allMatch(Outcome::written) ? SUCCESS : BAD_INPUT;
    }

    private Outcome export(CartExport export, ProjectStore store, Project project, String id) {
        try {
            Kind kind = source ? Kind.SOURCE : web ? Kind.WEB : Kind.CART;
            CartExport.Written written = export.write(project, id, out, kind);
            return new Outcome(true, written.path().toString(), store.withLines(written.warnings()));
        } catch (ExportRefused refused) {
            return new Outcome(false, ExportRefused.describe(id, store.withLines(refused.problems())), List.of());
        } catch (BadInputException e) {
            return new Outcome(false, String.valueOf(e.getMessage()), List.of());
        }
    }
}
