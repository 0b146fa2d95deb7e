package deckline.studio.window.project;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetIds;
import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.history.Edit;
import deckline.content.json.Records;
import deckline.content.search.Search;
import deckline.editors.kit.Action;
import deckline.editors.kit.Controls;
import deckline.editors.kit.Job;
import deckline.editors.kit.Workbench;
import deckline.exporters.imports.Imports;
import deckline.studio.window.frame.Sheet;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser;

/** Creating, importing, renaming, duplicating and deleting assets. Each is one undo step. */
public final class AssetActions {
    private final ProjectModel model;
    private final Workbench bench;
    private final Job importing;

    public AssetActions(ProjectModel model, Workbench bench) {
        this.model = model;
        this.bench = bench;
        importing = bench.background().job("Importing");
    }

    public void create(AssetKind<?> kind) {
        TextField name = new TextField();
        TextField id = new TextField();
        name.textProperty().addListener((value, before, now) -> {
            if (id.getText().equals(AssetIds.suggest(model.now(), kind, before))
                    || id.getText().isEmpty()) {
                id.setText(AssetIds.suggest(model.now(), kind, now));
            }
        });
        name.setText("New " + kind.noun());
        CheckBox listed = new CheckBox();
        Optional<String> cartId = bench.deck().cartFor(new AssetRef(kind, ""));
        cartId.ifPresent(
                cart -> listed.setText("Add it to the missions of " + model.title(AssetRef.of(Cart.class, cart))));
        listed.setMnemonicParsing(false);
        listed.setSelected(true);
        ask(
                "New " + kind.noun(),
                "Create",
                model.now(),
                kind,
                name,
                id,
                cartId.<Node>map(cart -> listed).stream().toList(),
                () -> {
                    AssetRef ref = new AssetRef(kind, id.getText().strip());
                    Edit made = Edit.create(
                            model.now(), ref, kind.blank(name.getText().strip()));
                    model.edit(
                            made.label(),
                            null,
                            project -> cartId.filter(cart -> listed.isSelected())
                                    .map(cart -> project.with(
                                            cart, Records.with(project.get(Cart.class, cart), "/missions/-", ref.id())))
                                    .orElse(project)
                                    .with(made.assets()));
                    bench.open(ref, "");
                });
    }

    public void rename(AssetRef ref) {
        Asset asset = model.now().get(ref);
        TextField name = new TextField(asset.name());
        TextField id = new TextField(ref.id());
        int uses = Search.uses(model.now(), ref).size();
        Label note = Controls.paragraph(
                uses == 0
                        ? "Nothing uses it."
                        : "A new id is followed in the " + (uses == 1 ? "one place" : uses + " places")
                                + " where it is used.",
                "muted");
        ask(
                "Rename " + model.title(ref),
                "Rename",
                model.now().without(ref),
                ref.kind(),
                name,
                id,
                List.of(note),
                () -> {
                    AssetRef renamed = ref.withId(id.getText().strip());
                    Object step = new Object();
                    if (!renamed.equals(ref)) {
                        model.files().edit(Edit.rename(model.now(), ref, renamed.id()), step);
                    }
                    model.edit(
                            "Rename " + ref.id(),
                            step,
                            project ->
                                    project.with(renamed, Records.with(project.get(renamed), "/name", name.getText())));
                    bench.open(renamed, "");
                });
    }

    public void duplicate(AssetRef ref) {
        bench.open(model.files().duplicate(ref), "");
    }

    public void delete(AssetRef ref) {
        String title = model.title(ref);
        int uses = Search.uses(model.now(), ref).size();
        model.files().delete(ref);
        bench.say("Deleted " + title + (uses == 0 ? "" : ", which is still in use") + ". Undo brings it back.");
    }

    public void chooseImports() {
        FileChooser chooser = new FileChooser();
        chooser.setTitle("Import");
        List<FileChooser.ExtensionFilter> filters = Imports.importers().stream()
                .map(importer -> new FileChooser.ExtensionFilter(
                        importer.description(),
                        importer.extensions().stream()
                                .flatMap(ending -> Stream.of("*." + ending, "*." + ending.toUpperCase(Locale.ROOT)))
                                .toList()))
                .toList();
        chooser.getExtensionFilters()
                .add(new FileChooser.ExtensionFilter(
                        "Everything that can be imported",
                        filters.stream()
                                .flatMap(filter -> filter.getExtensions().stream())
                                .toList()));
        chooser.getExtensionFilters().addAll(filters);
        Optional.ofNullable(chooser.showOpenMultipleDialog(bench.window()))
                .ifPresent(files -> importFiles(files.stream().map(File::toPath).toList()));
    }

    public void importFiles(List<Path> files) {
        Project project = model.now();
        List<String> notes = new CopyOnWriteArrayList<>();
        importing.start(progress -> Imports.read(project, files, notes::add), edit -> {
            model.files().edit(edit, null);
            edit.assets().keySet().forEach(ref -> bench.open(ref, ""));
            bench.say(edit.label());
            if (!notes.isEmpty()) {
                TextArea list = new TextArea(String.join("\n", notes));
                list.setEditable(false);
                list.setWrapText(true);
                list.setAccessibleText("Notes on the import");
                new Sheet(bench.window(), "Imported, with notes", list).show("Close");
            }
        });
    }

    private void ask(
            String title,
            String verb,
            Project others,
            AssetKind<?> kind,
            TextField name,
            TextField id,
            List<Node> more,
            Runnable done) {
        ObservableValue<Optional<String>> refusal =
                id.textProperty().map(text -> AssetIds.refusal(others, new AssetRef(kind, text.strip())));
        Label verdict = Controls.paragraph("", "muted");
        verdict.setId("asset-verdict");
        verdict.setMinHeight(32);
        verdict.setAlignment(Pos.TOP_LEFT);
        id.textProperty().subscribe(text -> {
            verdict.setText(refusal.getValue().orElse("Saved as " + kind.path(text.strip())));
            verdict.setGraphic(refusal.getValue().isPresent() ? Controls.severity(true) : null);
        });
        VBox form = new VBox(6, labelled("Name", name), name, labelled("Id", id), id, verdict);
        form.getChildren().addAll(more);
        new Sheet(bench.window(), title, form)
                .main(Action.of(verb, done).when(refusal.map(Optional::isEmpty)))
                .show("Cancel");
        name.requestFocus();
        name.selectAll();
    }

    private static Label labelled(String text, TextField field) {
        Label label = Controls.label(text, "muted");
        label.setLabelFor(field);
        field.setId("asset-" + text.toLowerCase(Locale.ROOT));
        field.setAccessibleText(text);
        return label;
    }
}
