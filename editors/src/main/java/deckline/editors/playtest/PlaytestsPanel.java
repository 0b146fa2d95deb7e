package deckline.editors.playtest;

import deckline.content.asset.AssetRef;
import deckline.content.json.Spelling;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.job.Job;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Views;
import deckline.exporters.check.Checking;
import deckline.exporters.difficulty.Mission;
import deckline.exporters.map.Spot;
import deckline.exporters.playtest.Attempt;
import deckline.exporters.playtest.Ending;
import deckline.exporters.playtest.MissionFigures;
import deckline.exporters.playtest.Playtests;
import deckline.exporters.verdict.Verdicts;
import deckline.exporters.verdict.Yardstick;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.geometry.Insets;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TableView;
import javafx.scene.control.TextArea;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The missions at the left, the chosen one's map in the middle, and its attempts and notes at the right. */
final class PlaytestsPanel extends BorderPane {
    private static final double NARROW = 850;

    private final Workbench bench;
    private final PlaytestModel model;
    private final Job measuring;
    private final Map<Mission, Yardstick> yardsticks = new HashMap<>();
    private final TableView<MissionFigures> table = MissionTable.of(this::yardstick);
    private final MapPane map;
    private final ListView<Entry> entries = new ListView<>();
    private final Label heading = Controls.paragraph("", "muted", "small");
    private final TextArea troubles = new TextArea();
    private final Node notice;
    private final Node nothing;
    private final HBox body;
    private Optional<MissionFigures> shown = Optional.empty();
    private boolean filling;

    PlaytestsPanel(Workbench bench, PlaytestModel model, PlaytestActions actions) {
        this.bench = bench;
        this.model = model;
        measuring = bench.background().job("Playing the bots");
        map = new MapPane(bench);
        nothing = Controls.emptyState(
                Feather.USERS,
                "No playtests yet. Export the cart as a web page and send it to someone. When their file of runs comes back, drop it on this window.",
                actions.bringIn());
        notice = notice();
        body = new HBox(table, map, side(actions));
        table.prefWidthProperty().bind(Bindings.min(400, widthProperty().multiply(0.3)));
        // In a narrow panel the map needs the room more than the last two columns do.
        BooleanBinding roomy = widthProperty().greaterThan(NARROW);
        table.minWidthProperty().bind(Bindings.when(roomy).then(320).otherwise(220));
        table.getColumns().stream()
                .skip(table.getColumns().size() - 2L)
                .forEach(column -> column.visibleProperty().bind(roomy));
        map.setPrefWidth(0);
        HBox.setHgrow(map, Priority.ALWAYS);
        setMinSize(0, 0);
        setCenter(Controls.emptyState(Feather.LOADER, "Reading the playtests…"));

        table.getSelectionModel().selectedItemProperty().addListener((value, before, now) -> {
            if (!filling && now != null) {
                choose(Optional.of(now));
            }
        });
        Views.onActivate(
                table,
                () -> shown.flatMap(MissionFigures::mission).ifPresent(mission -> bench.open(mission.ref(), "")));
        map.picked().addListener((value, before, now) -> list());
        model.playtests().addListener((value, before, now) -> fill());
        model.refusals().addListener((value, before, now) -> tell());
        bench.active().addListener((value, before, now) -> rowOf(now).ifPresent(this::select));
        model.wanted().bind(sceneProperty().isNotNull());
        model.wanted().addListener((value, before, now) -> measuring.cancel());
    }

    private Node notice() {
        troubles.setId("playtest-troubles");
        troubles.setAccessibleText("Playtests that were left out");
        troubles.setEditable(false);
        troubles.setWrapText(true);
        HBox.setHgrow(troubles, Priority.ALWAYS);
        HBox row = Controls.row(
                Controls.severity(true),
                Views.leftByTab(troubles),
                Action.of("Dismiss", () -> {
                            model.refusals().set(List.of());
                            setTop(null);
                        })
                        .button());
        row.setPadding(new Insets(4, 8, 4, 8));
        return row;
    }

    private Node side(PlaytestActions actions) {
        entries.setId("playtest-entries");
        entries.setAccessibleText("Attempts and notes");
        entries.setPlaceholder(Controls.label("Nothing happened here.", "muted"));
        entries.setCellFactory(view -> new Line());
        entries.getSelectionModel().selectedItemProperty().addListener((value, before, now) -> {
            model.chosen().set(Optional.ofNullable(now));
            map.light(Optional.ofNullable(now).flatMap(Entry::spot));
        });
        entries.setContextMenu(new ContextMenu(
                actions.onTheRun().stream().map(Action::menuItem).toArray(MenuItem[]::new)));
        Views.onActivate(entries, actions.watch()::run);
        VBox.setVgrow(entries, Priority.ALWAYS);
        heading.setId("playtest-heading");
        VBox side = new VBox(
                4,
                heading,
                entries,
                Controls.row(actions.watch().button("Watch"), actions.keep().button("Keep as replay")));
        side.setPadding(new Insets(6, 8, 6, 0));
        side.prefWidthProperty().bind(Bindings.min(420, widthProperty().multiply(0.24)));
        side.setMinWidth(220);
        return side;
    }

    private Yardstick yardstick(MissionFigures figures) {
        return figures.mission().map(yardsticks::get).orElse(Yardstick.NONE);
    }

    private Optional<MissionFigures> rowOf(Optional<AssetRef> mission) {
        return table.getItems().stream()
                .filter(row ->
                        mission.isPresent() && row.mission().map(Mission::ref).equals(mission))
                .findFirst();
    }

    private void select(MissionFigures row) {
        table.getSelectionModel().select(row);
        table.scrollTo(Math.max(0, table.getSelectionModel().getSelectedIndex() - 2));
    }

    private void fill() {
        List<MissionFigures> rows =
                model.playtests().getValue().map(Playtests::missions).orElse(List.of());
        setCenter(rows.isEmpty() ? nothing : body);
        Optional<MissionFigures> same = rows.stream()
                .filter(row -> shown.map(MissionTable::key).equals(Optional.of(MissionTable.key(row))))
                .findFirst();
        filling = true;
        table.getItems().setAll(rows);
        table.sort();
        Optional<MissionFigures> next = same.or(() -> rowOf(bench.active().getValue())
                        .filter(row -> !row.attempts().isEmpty()))
                .or(() -> rows.stream().filter(row -> !row.attempts().isEmpty()).findFirst());
        next.ifPresent(same.isPresent() ? table.getSelectionModel()::select : this::select);
        filling = false;
        yardsticks
                .keySet()
                .retainAll(rows.stream().flatMap(row -> row.mission().stream()).collect(Collectors.toSet()));
        choose(next);
        tell();
    }

    private void tell() {
        List<String> lines = Stream.concat(
                        model.refusals().get().stream(),
                        model.playtests().getValue().stream().flatMap(all -> all.troubles().stream()))
                .toList();
        troubles.setText(String.join("\n", lines));
        troubles.setPrefRowCount(Math.min(3, lines.size()));
        setTop(lines.isEmpty() ? null : notice);
    }

    private void choose(Optional<MissionFigures> figures) {
        shown = figures;
        model.playtests().getValue().ifPresent(all -> map.show(figures, all.project()));
        map.show(figures.map(this::yardstick).orElse(Yardstick.NONE));
        list();
        measure();
    }

    private void list() {
        Optional<Entry> before = model.chosen().get();
        Optional<Spot> spot = map.picked().get();
        entries.getItems().setAll(shown.map(figures -> Entry.of(figures, spot)).orElse(List.of()));
        entries.getItems().stream()
                .filter(entry -> before.filter(entry::matches).isPresent())
                .findFirst()
                .ifPresentOrElse(entries.getSelectionModel()::select, entries.getSelectionModel()::clearSelection);
        heading.setText(map.map()
                .flatMap(known -> known.area(spot.orElse(null)))
                .map(area -> "At " + area.name() + ". Click it again to see all.")
                .or(() -> shown.map(PlaytestsPanel::summary))
                .orElse(""));
    }

    private static String summary(MissionFigures figures) {
        if (figures.attempts().isEmpty()) {
            return "Nobody has tried this mission yet.";
        }
        return Spelling.count(figures.testers(), "tester")
                + (figures.id().isEmpty()
                        ? "."
                        : ": " + figures.count(Ending.WON) + " won, " + figures.count(Ending.LOST) + " lost, "
                                + figures.count(Ending.GAVE_UP, Ending.UNFINISHED) + " gave up.")
                + (figures.olderBuilds() == 0
                        ? ""
                        : " " + figures.olderBuilds() + " from older builds"
                                + (figures.wouldDiffer() == 0
                                        ? "."
                                        : "; " + figures.wouldDiffer() + " would now end differently."));
    }

    /** The bots play the mission in view first, and then the others that have been tried. */
    private void measure() {
        List<Mission> wanted = Stream.concat(
                        shown.stream(),
                        table.getItems().stream().filter(row -> !row.attempts().isEmpty()))
                .flatMap(row -> row.mission().stream())
                .distinct()
                .filter(mission -> !yardsticks.containsKey(mission))
                .toList();
        Playtests all = model.playtests().getValue().orElse(null);
        if (all == null || wanted.isEmpty()) {
            return;
        }
        Checking checking = bench.checker().begin(all.project(), false);
        measuring.start(
                progress -> {
                    for (Mission mission : wanted) {
                        Yardstick measured = Yardstick.of(new Verdicts(checking, mission));
                        progress.publish(() -> {
                            yardsticks.put(mission, measured);
                            table.refresh();
                            shown.ifPresent(figures -> map.show(yardstick(figures)));
                        });
                    }
                    return wanted;
                },
                done -> table.sort());
    }

    private final class Line extends ListCell<Entry> {
        Line() {
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Entry entry, boolean empty) {
            super.updateItem(entry, empty);
            if (entry == null || empty || shown.isEmpty()) {
                setGraphic(null);
                return;
            }
            Label headline = Controls.paragraph(entry.headline(shown.get()));
            String detail = entry.detail(map.map());
            VBox lines = new VBox(headline);
            if (!detail.isEmpty()) {
                lines.getChildren()
                        .add(Controls.paragraph(
                                detail,
                                "small",
                                entry.attempt().today().standing() == Attempt.Standing.DIFFERENT && entry.mark() == null
                                        ? "warning"
                                        : "muted"));
            }
            lines.setPadding(new Insets(
                    3, 0, 3, entry.mark() != null && map.picked().get().isEmpty() ? 14 : 0));
            lines.setPrefWidth(Math.max(120, entries.getWidth() - 36));
            setAccessibleText(headline.getText() + ". " + detail);
            setGraphic(new Group(lines));
        }
    }
}
