package deckline.studio.window;

import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.json.BadInputException;
import deckline.content.json.Spelling;
import deckline.editors.kit.bench.FileDialogs;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.job.Job;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.exporters.export.CartExport;
import deckline.exporters.export.CartExport.Kind;
import deckline.exporters.export.ExportRefused;
import deckline.studio.window.frame.Mishaps;
import deckline.studio.window.frame.Sheet;
import deckline.studio.window.settings.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Writes the chosen carts into a folder, through the same gate as the export command. */
final class ExportSheet {
    private static final String FOLDER = "export.folder.";
    private static final int MOST_REASONS = 4;

    private record Outcome(String message, boolean written, List<Problem> reasons) {}

    private final Workbench bench;
    private final Settings settings;
    private final Job job;
    private final Map<String, CheckBox> carts = new LinkedHashMap<>();
    private final TextField folder = new TextField();
    private final ToggleGroup kinds = new ToggleGroup();
    private final VBox results = new VBox(6);
    private final Sheet sheet;

    private ExportSheet(Workbench bench, Settings settings) {
        this.bench = bench;
        this.settings = settings;
        job = bench.background().job("Exporting");
        VBox form = new VBox(8, Controls.heading("Carts"));
        bench.project().getValue().all(Cart.class).forEach((id, cart) -> {
            CheckBox box = new CheckBox(cart.name() + "  (" + id + ")");
            box.setId("export-" + id);
            box.setMnemonicParsing(false);
            box.setSelected(true);
            carts.put(id, box);
            form.getChildren().add(box);
        });
        folder.setId("export-folder");
        folder.setAccessibleText("Folder");
        folder.setText(settings.text(
                FOLDER + bench.folder(),
                bench.folder().toAbsolutePath().resolve("out").toString()));
        HBox.setHgrow(folder, Priority.ALWAYS);
        Action browse = Action.of(
                "Browse…",
                () -> FileDialogs.folder(folder.getScene().getWindow(), "Export into", bench.folder())
                        .ifPresent(chosen -> folder.setText(chosen.toString())));
        VBox choices = new VBox(
                8,
                Controls.heading("As"),
                choice(Kind.CART, "A .kn86 file, for a deck's card"),
                choice(Kind.WEB, "A web page: one file that anyone can play in a browser"),
                choice(Kind.SOURCE, "A folder of readable Lisp, for the makers' SDK"));
        results.setId("export-results");
        ScrollPane scroll = new ScrollPane(results);
        scroll.setFitToWidth(true);
        scroll.setPrefHeight(110);
        say("Each cart is checked and tried on the deck first. Unsaved edits are included.");
        sheet = new Sheet(
                bench.window(),
                "Export",
                form,
                choices,
                new VBox(8, Controls.heading("Folder"), Controls.row(folder, browse.button())),
                scroll);
    }

    static void show(Workbench bench, Settings settings) {
        ExportSheet export = new ExportSheet(bench, settings);
        export.sheet
                .staying(
                        Action.of("Export", export::start)
                                .when(export.job.running().not()),
                        export.job::cancel)
                .show("Close");
    }

    private Node choice(Kind kind, String label) {
        RadioButton button = new RadioButton(label);
        button.setId("as-" + kind.name().toLowerCase(Locale.ROOT));
        button.setUserData(kind);
        button.setToggleGroup(kinds);
        button.setSelected(kind == Kind.CART);
        return button;
    }

    private void say(String text) {
        results.getChildren().setAll(Controls.paragraph(text, "muted"));
    }

    private void start() {
        List<String> ids = carts.entrySet().stream()
                .filter(cart -> cart.getValue().isSelected())
                .map(Map.Entry::getKey)
                .toList();
        if (ids.isEmpty() || folder.getText().isBlank()) {
            say(
                    carts.isEmpty()
                            ? "The project has no carts. Make one with File > New > Cart."
                            : "Choose at least one cart, and a folder.");
            return;
        }
        Project project = bench.project().getValue();
        CartExport gate = new CartExport(bench.checker());
        String typed = folder.getText().strip();
        Path base = bench.folder();
        Kind kind = (Kind) kinds.getSelectedToggle().getUserData();
        settings.put(FOLDER + base, typed);
        report(List.of(), ids.get(0));
        job.start(
                progress -> {
                    List<Outcome> outcomes = new ArrayList<>();
                    for (int i = 0; i < ids.size() && !progress.cancelled(); i++) {
                        String id = ids.get(i);
                        List<Outcome> sofar = List.copyOf(outcomes);
                        progress.publish(() -> report(sofar, id));
                        outcomes.add(export(gate, project, id, base.resolve(typed), kind));
                    }
                    return outcomes;
                },
                this::report,
                failure -> report(List.of(new Outcome(Mishaps.sentence(failure), false, List.of()))));
    }

    private Outcome export(CartExport gate, Project project, String id, Path out, Kind kind) {
        try {
            CartExport.Written written = gate.write(project, id, out, kind);
            String warned = written.warnings().isEmpty()
                    ? ""
                    : ", with " + Spelling.count(written.warnings().size(), "warning") + ":";
            return new Outcome("Wrote " + written.path() + warned, true, written.warnings());
        } catch (ExportRefused refused) {
            return new Outcome(id + " was not exported. Choose a reason to go to it:", false, refused.problems());
        } catch (BadInputException refusal) {
            return new Outcome(Mishaps.sentence(refusal), false, List.of());
        }
    }

    private void report(List<Outcome> outcomes, String next) {
        report(outcomes);
        results.getChildren().add(Controls.paragraph("Checking and building " + next + "… Closing stops it.", "muted"));
    }

    private void report(List<Outcome> outcomes) {
        results.getChildren().clear();
        for (Outcome outcome : outcomes) {
            Label line = Controls.paragraph(outcome.message());
            line.setGraphic(
                    outcome.written() && outcome.reasons().isEmpty()
                            ? Controls.icon(Feather.CHECK_CIRCLE, "good")
                            : Controls.severity(!outcome.written()));
            line.setGraphicTextGap(8);
            results.getChildren().add(line);
            outcome.reasons().stream().limit(MOST_REASONS).map(this::link).forEach(results.getChildren()::add);
        }
    }

    private Node link(Problem reason) {
        Hyperlink link = new Hyperlink(reason.toString());
        link.setWrapText(true);
        link.setMnemonicParsing(false);
        link.setMinHeight(Region.USE_PREF_SIZE);
        link.setOnAction(event -> {
            sheet.close();
            reason.asset().ifPresent(asset -> bench.open(asset, reason.pointer()));
        });
        return link;
    }
}
