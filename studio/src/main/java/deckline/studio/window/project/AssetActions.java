package deckline.studio.window.project;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetIds;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.cart.Cargo;
import deckline.content.cart.Cart;
import deckline.content.game.GameFile;
import deckline.content.history.Edit;
import deckline.content.json.Records;
import deckline.content.project.AssetFile;
import deckline.content.search.Hit;
import deckline.content.search.Search;
import deckline.editors.kit.bench.Extension;
import deckline.editors.kit.bench.FileDialogs;
import deckline.editors.kit.bench.Room;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.job.Job;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Labels;
import deckline.editors.sound.MidiDialog;
import deckline.exporters.imports.ImportFile;
import deckline.exporters.imports.Imports;
import deckline.studio.window.frame.Sheet;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextArea;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.stage.FileChooser.ExtensionFilter;
import org.jspecify.annotations.Nullable;

/** Importing, renaming, copying and deleting assets. Each is one undo step. */
public final class AssetActions {
    /** Beside the file's text on the clipboard: its path, which gives its kind and id. */
    private static final DataFormat ASSET_PATH = new DataFormat("application/x-deckline-asset-path");

    private static final List<String> ENCODINGS = List.of(
            "windows-1252",
            "windows-1250",
            "windows-1251",
            "x-MacRoman",
            "IBM850",
            "ISO-8859-15",
            "Shift_JIS",
            "UTF-8");

    private final ProjectModel model;
    private final Workbench bench;
    private final Job importing;
    private final List<Extension.Intake> intakes = new CopyOnWriteArrayList<>();

    public AssetActions(ProjectModel model, Workbench bench) {
        this.model = model;
        this.bench = bench;
        importing = bench.background().job("Importing");
    }

    /** Does something to the chosen asset, or says why it cannot be done. */
    public void on(Optional<AssetRef> chosen, Consumer<AssetRef> body) {
        if (chosen.isEmpty() || chosen.get().equals(ProjectSettings.REF)) {
            bench.say("Choose an asset in the tree first");
        } else if (model.has(chosen.get())) {
            body.accept(chosen.get());
        } else {
            bench.say(model.title(chosen.get()) + " is a stock file. Customise it first.");
        }
    }

    public void rename(AssetRef ref) {
        if (ref.kind().type() == GameFile.class) {
            new GameSheets(bench).rename(ref);
            return;
        }
        NameForm form =
                new NameForm(model.now().without(ref), ref, model.now().get(ref).name());
        int uses = Search.uses(model.now(), ref).size();
        form.note(
                uses == 0
                        ? "Nothing uses it."
                        : "It is used in " + (uses == 1 ? "one place" : uses + " places")
                                + ", which will be kept in step.");
        form.ask(bench.window(), "Rename " + model.title(ref), Action.of("Rename", () -> {
            AssetRef renamed = form.ref();
            Object step = new Object();
            if (!renamed.equals(ref)) {
                model.files().edit(Edit.rename(model.now(), ref, renamed.id()), step);
            }
            model.edit(
                    "Rename " + ref.id(),
                    step,
                    project -> project.with(renamed, Records.with(project.get(renamed), "/name", form.name())));
            bench.open(renamed, "");
        }));
    }

    public void duplicate(AssetRef ref) {
        bench.open(model.files().duplicate(ref), "");
    }

    public void copy(AssetRef ref) {
        Clipboard.getSystemClipboard()
                .setContent(Map.of(DataFormat.PLAIN_TEXT, model.files().text(ref), ASSET_PATH, ref.path()));
        bench.say("Copied " + model.title(ref) + ". Paste it into the tree of this project or another.");
    }

    public void cut(AssetRef ref) {
        copy(ref);
        delete(ref);
    }

    /** Adds the asset as it was when it was copied. If its id is taken, it becomes a duplicate. */
    public void paste() {
        Clipboard clipboard = Clipboard.getSystemClipboard();
        Optional<AssetRef> copied = AssetRef.ofPath(String.valueOf(clipboard.getContent(ASSET_PATH)))
                .filter(ref -> !ref.equals(ProjectSettings.REF) && clipboard.hasString());
        if (copied.isEmpty()) {
            bench.say("Cannot paste: the tree takes an asset that was copied in a project's tree");
            return;
        }
        AssetRef ref = copied.get();
        Asset asset = AssetFile.project(Map.of(ref, AssetFile.of(ref, clipboard.getString())))
                .get(ref);
        if (AssetIds.refusal(model.now(), ref).isPresent()) {
            ref = ref.withId(ref.kind().copyId(model.now(), ref.id()));
            asset = ref.kind().copy(asset, model.now(), ref.id());
        }
        model.files()
                .edit(
                        new Edit(
                                "Paste " + ref.id(),
                                Edit.create(model.now(), ref, asset).assets()),
                        null);
        bench.open(ref, "");
    }

    /** Carts let go of it, so that they still play. Anything else that uses it shows a problem. */
    public void delete(AssetRef ref) {
        String title = model.title(ref);
        Edit deletion = Edit.delete(ref);
        String carts = Search.uses(model.now(), ref).stream()
                .map(Hit::asset)
                .filter(user -> user.kind().type() == Cart.class)
                .distinct()
                .map(model::title)
                .collect(Collectors.joining(" and "));
        Object step = new Object();
        model.edit(deletion.label(), step, project -> Cargo.unloaded(project, ref));
        model.files().edit(deletion, step);
        bench.say("Deleted " + title
                + (carts.isEmpty() ? "" : ", and took it off " + carts)
                + (Search.uses(model.now(), ref).isEmpty() ? "" : ". Problems lists what still uses it")
                + ". Undo brings it back.");
    }

    public void chooseImports() {
        List<ExtensionFilter> filters = Imports.importers().stream()
                .map(importer -> new ExtensionFilter(
                        importer.description(),
                        importer.extensions().stream()
                                .flatMap(ending -> Stream.of("*." + ending, "*." + ending.toUpperCase(Locale.ROOT)))
                                .toList()))
                .toList();
        ExtensionFilter any = new ExtensionFilter(
                "Everything that can be imported",
                filters.stream()
                        .flatMap(filter -> filter.getExtensions().stream())
                        .toList());
        List<Path> files = FileDialogs.openMany(
                bench.window(),
                "Import",
                Stream.concat(Stream.of(any), filters.stream()).toArray(ExtensionFilter[]::new));
        if (!files.isEmpty()) {
            importFiles(files);
        }
    }

    public void addIntake(Extension.Intake intake) {
        intakes.add(intake);
    }

    /** Each file goes to the extension that knows it, or else becomes an asset. */
    public void importFiles(List<Path> files) {
        bench.background()
                .job("Importing")
                .start(
                        progress -> files.stream()
                                .collect(Collectors.groupingBy(file -> intakes.stream()
                                        .filter(intake -> intake.knows().test(file))
                                        .findFirst())),
                        sorted -> sorted.forEach((intake, its) -> intake.map(Extension.Intake::take)
                                .orElse(this::importAssets)
                                .accept(its)));
    }

    private void importAssets(List<Path> files) {
        if (files.size() == 1 && MidiDialog.reads(files.get(0))) {
            MidiDialog.open(bench, files.get(0), Optional.empty(), Room.forTrack(bench), choice -> {
                Project before = model.now();
                importing.start(
                        progress -> Imports.read(before, files, null, choice.excerpt(), note -> {}),
                        edit -> adopt(edit, new Object()));
            });
        } else {
            importFiles(model.now(), files, null, new Object());
        }
    }

    private void adopt(Edit edit, Object step) {
        model.files().edit(edit, step);
        edit.assets().keySet().forEach(ref -> bench.open(ref, ""));
        bench.say(edit.label());
    }

    /** Reading the files again in another encoding gives the same ids, and joins the same undo step. */
    private void importFiles(Project before, List<Path> files, @Nullable Charset encoding, Object step) {
        List<String> notes = new CopyOnWriteArrayList<>();
        importing.start(progress -> Imports.read(before, files, encoding, notes::add), edit -> {
            adopt(edit, step);
            if (notes.stream().anyMatch(ImportFile::isGuess)) {
                ComboBox<String> other = Labels.choice(
                        ENCODINGS.stream().filter(Charset::isSupported).toList(), name -> name);
                other.setId("import-encoding");
                other.setAccessibleText("Encoding");
                other.setPromptText("Another encoding");
                new Sheet(bench.window(), "Imported, with notes", noteList(notes), other)
                        .also(Action.of(
                                        "Read it again",
                                        () -> importFiles(before, files, Charset.forName(other.getValue()), step))
                                .when(other.valueProperty().isNotNull()))
                        .show("Close");
            } else if (!notes.isEmpty()) {
                new Sheet(bench.window(), "Imported, with notes", noteList(notes)).show("Close");
            }
        });
    }

    private static TextArea noteList(List<String> notes) {
        TextArea list = new TextArea(String.join("\n", notes));
        list.setEditable(false);
        list.setWrapText(true);
        list.setAccessibleText("Notes on the import");
        return list;
    }
}
