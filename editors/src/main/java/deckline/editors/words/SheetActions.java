package deckline.editors.words;

import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.json.BadInputException;
import deckline.content.json.Spelling;
import deckline.editors.kit.bench.FileDialogs;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.job.Job;
import deckline.editors.kit.look.Action;
import deckline.exporters.imports.Excerpt;
import deckline.exporters.imports.ImportFile;
import deckline.exporters.words.CartText;
import deckline.exporters.words.CartTexts;
import deckline.exporters.words.TextSheet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.stage.FileChooser.ExtensionFilter;
import org.kordamp.ikonli.feather.Feather;

/** Takes a cart's texts to a spreadsheet, and back as one undo step. */
public final class SheetActions {
    public final Action export =
            Action.of("Export texts to a spreadsheet…", this::export).icon(Feather.UPLOAD);
    public final Action bringIn =
            Action.of("Import texts from a spreadsheet…", this::choose).icon(Feather.DOWNLOAD);

    /** The last import's warnings, or why it was refused. */
    final StringProperty report = new SimpleStringProperty("");

    private final EditorContext<Cart> context;
    private final Workbench bench;
    private final Job job;
    private final Runnable showTable;

    public SheetActions(EditorContext<Cart> context, Runnable showTable) {
        this.context = context;
        this.showTable = showTable;
        bench = context.bench();
        job = context.job("Importing texts");
    }

    private List<CartText> texts(Project project) {
        return new CartTexts(bench.deck().builder(), project, context.ref().id()).all();
    }

    private void export() {
        Project project = bench.project().getValue();
        FileDialogs.save(
                bench, "texts", context.ref().id() + ".csv", progress -> TextSheet.write(project, texts(project)));
    }

    private void choose() {
        FileDialogs.open(
                        bench.window(),
                        "Import texts",
                        new ExtensionFilter("Spreadsheets saved as CSV", "*.csv", "*.tsv", "*.txt"))
                .ifPresent(this::bringIn);
    }

    void bringIn(Path file) {
        Project project = bench.project().getValue();
        List<String> notes = new ArrayList<>();
        showTable.run();
        job.start(
                progress ->
                        TextSheet.read(new ImportFile(file, null, Excerpt.ANY), project, texts(project), notes::add),
                imported -> {
                    if (!bench.project().getValue().equals(project)) {
                        bringIn(file);
                        return;
                    }
                    bench.edit("Import texts", null, now -> imported.project());
                    bench.say(Spelling.count(imported.changed(), "text") + " changed");
                    tell(String.join("\n", notes), file);
                },
                failure -> tell(
                        failure instanceof IOException unread
                                ? String.valueOf(BadInputException.of("cannot read", file, unread)
                                        .getMessage())
                                : String.valueOf(failure.getMessage()),
                        file));
    }

    private void tell(String lines, Path file) {
        report.set(lines.replace(file.toString(), file.getFileName().toString()));
    }
}
