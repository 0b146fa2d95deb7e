package deckline.studio.window.safety;

import deckline.content.asset.AssetRef;
import deckline.content.project.Version;
import deckline.content.workspace.OpenProject;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.job.Job;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.DiffView;
import deckline.studio.window.frame.Sheet;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;

/** Earlier saves of every asset, deleted ones too, with what restoring each would change. */
public final class HistorySheet {
    static final DateTimeFormatter WHEN =
            DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM).withZone(ZoneId.systemDefault());

    private record Entry(Version version) {
        @Override
        public String toString() {
            return WHEN.format(version.time());
        }
    }

    private HistorySheet() {}

    public static void show(OpenProject files, Workbench bench, Optional<AssetRef> wanted) {
        bench.background()
                .job("Reading the local history")
                .start(
                        progress ->
                                files.localHistory().assets().stream().sorted().toList(),
                        assets -> show(files, bench, wanted, assets));
    }

    private static void show(OpenProject files, Workbench bench, Optional<AssetRef> wanted, List<AssetRef> assets) {
        if (assets.isEmpty()) {
            bench.say("There is no local history yet. Each save adds to it.");
            return;
        }
        ComboBox<AssetRef> asset = new ComboBox<>(FXCollections.observableArrayList(assets));
        asset.setAccessibleText("Asset");
        ListView<Entry> versions = Controls.styled(new ListView<>(), "boxed");
        versions.setId("history-versions");
        versions.setAccessibleText("Saved versions");
        versions.setMinWidth(220);
        versions.setPrefSize(220, 340);
        DiffView difference = new DiffView();
        ObservableValue<Entry> chosen = versions.getSelectionModel().selectedItemProperty();
        chosen.addListener((value, before, entry) -> {
            if (entry != null) {
                difference.compare(
                        files.text(entry.version().asset()), entry.version().text());
            }
        });
        Job reading = bench.background().job("Reading the local history");
        asset.valueProperty().addListener((value, before, ref) -> {
            versions.getItems().clear();
            reading.start(progress -> files.localHistory().versions(ref), saved -> {
                String now = files.text(ref);
                versions.getItems().setAll(saved.stream().map(Entry::new).toList());
                versions.getItems().stream()
                        .filter(entry -> !entry.version().text().equals(now))
                        .findFirst()
                        .ifPresentOrElse(
                                versions.getSelectionModel()::select, versions.getSelectionModel()::selectFirst);
            });
        });
        asset.setValue(wanted.filter(assets::contains).orElse(assets.get(0)));
        Action restore = Action.of("Restore", () -> {
            files.restore(chosen.getValue().version());
            bench.open(asset.getValue(), "");
        });
        new Sheet(
                        bench.window(),
                        "Local history",
                        Controls.row(
                                asset,
                                Controls.label(
                                        "Restoring removes the lines marked − and adds those marked +.", "muted")),
                        Controls.styled(new HBox(10, versions, difference), "wide"))
                .main(restore.when(chosen.map(entry -> true).orElse(false)))
                .show("Close");
    }
}
