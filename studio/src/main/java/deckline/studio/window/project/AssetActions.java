package deckline.studio.window.project;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.cart.Cart;
import deckline.content.game.GameFile;
import deckline.content.history.Batch;
import deckline.content.history.Edit;
import deckline.content.json.Json;
import deckline.content.json.Records;
import deckline.content.json.Spelling;
import deckline.content.project.AssetFile;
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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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
    /** Beside the files' texts on the clipboard: the same as JSON, each under the path that gives its kind and id. */
    private static final DataFormat ASSETS = new DataFormat("application/x-deckline-assets");

    private record Copied(String path, String text) {}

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
    private final Consumer<List<AssetRef>> select;
    private final Job importing;
    private final List<Extension.Intake> intakes = new CopyOnWriteArrayList<>();

    /** @param select shows some assets as the chosen ones */
    public AssetActions(ProjectModel model, Workbench bench, Consumer<List<AssetRef>> select) {
        this.select = select;
        this.model = model;
        this.bench = bench;
        importing = bench.background().job("Importing");
    }

    /** Does something to the chosen assets, or says why it cannot be done. */
    public void on(List<AssetRef> chosen, Consumer<List<AssetRef>> body) {
        List<AssetRef> assets =
                chosen.stream().filter(ref -> !ref.equals(ProjectSettings.REF)).toList();
        List<AssetRef> own = assets.stream().filter(model::has).toList();
        if (assets.isEmpty()) {
            bench.say("Choose an asset in the tree first");
        } else if (own.isEmpty()) {
            bench.say(model.title(assets.get(0)) + " is a stock file. Customise it first.");
        } else {
            body.accept(own);
        }
    }

    public void rename(List<AssetRef> refs) {
        if (refs.size() == 1) {
            rename(refs.get(0));
        } else {
            bench.say("Assets are renamed one at a time. Choose just one.");
        }
    }

    private void rename(AssetRef ref) {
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

    public void duplicate(List<AssetRef> refs) {
        add(Batch.duplicate(model.now(), refs), "Duplicated ");
    }

    public void copy(List<AssetRef> refs) {
        List<Copied> copied = refs.stream()
                .map(ref -> new Copied(ref.path(), model.files().text(ref)))
                .toList();
        Clipboard.getSystemClipboard()
                .setContent(Map.of(
                        DataFormat.PLAIN_TEXT,
                        copied.stream().map(Copied::text).collect(Collectors.joining("\n")),
                        ASSETS,
                        Json.write(copied)));
        bench.say("Copied " + model.title(refs) + ". Paste into the tree of this project or another.");
    }

    public void cut(List<AssetRef> refs) {
        copy(refs);
        delete(refs);
    }

    /** Adds the assets as they were when they were copied. */
    public void paste() {
        Map<AssetRef, Asset> assets = new LinkedHashMap<>();
        if (Clipboard.getSystemClipboard().getContent(ASSETS) instanceof String json) {
            for (Copied copied : Json.readList(json, Copied.class)) {
                AssetRef.ofPath(copied.path())
                        .filter(ref -> !ref.equals(ProjectSettings.REF))
                        .ifPresent(ref -> assets.put(
                                ref,
                                AssetFile.project(Map.of(ref, AssetFile.of(ref, copied.text())))
                                        .get(ref)));
            }
        }
        if (assets.isEmpty()) {
            bench.say("Cannot paste: the tree takes an asset that was copied in a project's tree");
        } else {
            add(Batch.paste(model.now(), assets), "Pasted ");
        }
    }

    /** One new asset is opened, and several are selected. */
    private void add(Edit edit, String verb) {
        List<AssetRef> added = edit.assets().keySet().stream().sorted().toList();
        model.files().edit(edit, null);
        if (added.size() == 1) {
            bench.open(added.get(0), "");
        } else {
            select.accept(added);
            bench.say(verb + model.title(added));
        }
    }

    public void delete(List<AssetRef> refs) {
        String title = model.title(refs);
        Edit deletion = Batch.delete(model.now(), refs);
        String carts = deletion.assets().keySet().stream()
                .filter(ref -> !refs.contains(ref))
                .sorted()
                .map(model::title)
                .collect(Collectors.joining(" and "));
        model.files().edit(deletion, null);
        Set<AssetRef> gone = Set.copyOf(refs);
        boolean used = model.now()
                .refs()
                .flatMap(ref -> model.now().references(ref).stream())
                .anyMatch(use -> gone.contains(use.target()));
        String them = refs.size() == 1 ? "it" : "them";
        bench.say("Deleted " + title + (carts.isEmpty() ? "" : ", and took " + them + " off " + carts)
                + (used ? ". Problems lists what still uses " + them : "") + ". Undo brings " + them + " back.");
    }

    public void putOnCart(List<AssetRef> refs) {
        Project project = model.now();
        List<String> carts = project.all(Cart.class).entrySet().stream()
                .filter(cart -> !Batch.fitting(project, cart.getValue(), refs).isEmpty())
                .map(Map.Entry::getKey)
                .toList();
        if (carts.isEmpty()) {
            bench.say("Choose missions that a cart of their game does not carry yet");
            return;
        }
        ComboBox<String> cart = Labels.choice(carts, id -> Labels.of(project, AssetRef.of(Cart.class, id)));
        cart.setValue(carts.get(0));
        Form form = new Form();
        form.add("Cart", cart);
        form.ask(
                bench.window(),
                "Put " + model.title(refs) + " on a cart",
                Optional::empty,
                () -> "This adds "
                        + Spelling.count(
                                Batch.fitting(project, project.get(Cart.class, cart.getValue()), refs)
                                        .size(),
                                "mission")
                        + " to the end of its board.",
                Action.of(
                        "Put on the cart",
                        () -> model.files().edit(Batch.load(model.now(), cart.getValue(), refs), null)));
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
