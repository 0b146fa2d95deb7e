package deckline.editors.missions;

import static java.util.Objects.requireNonNullElse;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.asset.Reference;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.replay.Replay;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.job.Job;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Labels;
import deckline.editors.kit.look.Views;
import deckline.exporters.check.Checking;
import deckline.exporters.difficulty.Mission;
import deckline.exporters.verdict.Verdicts;
import deckline.preview.instruments.Tables;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ComboBox;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableView;
import javafx.scene.layout.BorderPane;
import javafx.util.Duration;

/** Every mission of the project as a row, with its common fields and its verdicts. */
final class MissionsPanel extends BorderPane {
    /** Long enough that a drag or a burst of typing starts one round of verdicts. */
    private static final Duration SETTLE = Duration.millis(250);

    private static final String EVERY_GAME = "";

    private final Workbench bench;
    private final Job measuring;
    private final PauseTransition settling = new PauseTransition(SETTLE);
    private final TableView<MissionRow> table = Tables.table("Missions", "The project has no missions yet.");
    private final ComboBox<String> game = Labels.choice(List.of(), this::gameTitle);

    /** They stand still while the panel is hidden. */
    private final ObservableValue<Project> project;

    private final ObservableValue<List<Problem>> problems;
    private Map<AssetRef, MissionRow> rows = new LinkedHashMap<>();
    private List<String> keys = List.of();

    MissionsPanel(Workbench bench) {
        this.bench = bench;
        measuring = bench.background().job("Judging the missions");
        table.setId("missions-table");
        table.setEditable(true);
        table.setFixedCellSize(28);
        table.setColumnResizePolicy(TableView.UNCONSTRAINED_RESIZE_POLICY);
        table.getSelectionModel().setCellSelectionEnabled(true);
        table.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        Views.onActivate(table, () -> {
            if (table.getEditingCell() == null) {
                open();
            }
        });
        game.setId("missions-game");
        game.setAccessibleText("Game");
        game.valueProperty().addListener((value, before, now) -> arrange());
        setTop(Controls.tools(
                game,
                Controls.label(
                        "Double-click a field, or press Enter on it, to change it in every selected row.",
                        "muted",
                        "small"),
                Controls.spacer(),
                Controls.styled(
                        Action.of("Open the mission", this::open)
                                .when(table.getSelectionModel()
                                        .selectedItemProperty()
                                        .isNotNull())
                                .button("Open"),
                        "flat")));
        setCenter(table);
        setMinSize(0, 0);

        ObservableValue<Boolean> showing = sceneProperty().isNotNull();
        settling.setOnFinished(event -> measure());
        project = bench.project().when(showing);
        problems = bench.problems().when(showing);
        project.addListener((value, before, now) -> follow());
        problems.addListener((value, before, now) -> listProblems());
        sceneProperty().addListener((value, before, now) -> measure());
        follow();
    }

    private String gameTitle(String id) {
        return Game.withId(bench.project().getValue(), id).map(Game::title).orElse("All games");
    }

    private void open() {
        MissionRow row = table.getSelectionModel().getSelectedItem();
        if (row != null) {
            bench.open(row.mission().ref(), "");
        }
    }

    private void follow() {
        Project now = project.getValue();
        Map<AssetRef, MissionRow> before = rows;
        rows = new LinkedHashMap<>();
        Map<AssetRef, MissionRow.Berth> berths = new HashMap<>();
        now.all(Cart.class)
                .values()
                .forEach(cart -> IntStream.range(0, cart.missions().size())
                        .forEach(i -> berths.putIfAbsent(
                                cart.mission(cart.missions().get(i)), new MissionRow.Berth(cart.name(), i + 1))));
        for (Mission mission : Verdicts.missions(now)) {
            MissionRow row = before.computeIfAbsent(mission.ref(), ref -> new MissionRow(mission));
            row.follow(mission);
            row.berth().set(berths.getOrDefault(mission.ref(), new MissionRow.Berth("", 0)));
            rows.put(mission.ref(), row);
        }
        List<String> games = Stream.concat(
                        Stream.of(EVERY_GAME),
                        rows.values().stream().map(row -> row.mission().game().id()))
                .distinct()
                .toList();
        if (!games.equals(game.getItems())) {
            String chosen = game.getValue();
            game.getItems().setAll(games);
            game.setValue(chosen != null && games.contains(chosen) ? chosen : EVERY_GAME);
        }
        arrange();
        listProblems();
        measuring.cancel();
        settling.playFromStart();
    }

    /** Rows and columns are replaced only when there are others, so an edit moves nothing under the pointer. */
    private void arrange() {
        String chosen = requireNonNullElse(game.getValue(), EVERY_GAME);
        List<MissionRow> shown = rows.values().stream()
                .filter(row ->
                        chosen.equals(EVERY_GAME) || row.mission().game().id().equals(chosen))
                .toList();
        List<String> common = commonKeys(shown);
        if (!common.equals(keys)) {
            keys = common;
            MissionColumns.fill(table, bench, common, shown);
        }
        if (table.getSortOrder().isEmpty()
                ? !shown.equals(table.getItems())
                : !Set.copyOf(shown).equals(Set.copyOf(table.getItems()))) {
            table.getItems().setAll(shown);
            table.sort();
        }
    }

    /** All the fields of one game, or those that games share. */
    private static List<String> commonKeys(List<MissionRow> shown) {
        Map<String, Set<String>> gamesByKey = new LinkedHashMap<>();
        shown.forEach(row -> row.fields()
                .getValue()
                .keySet()
                .forEach(key -> gamesByKey
                        .computeIfAbsent(key, first -> new HashSet<>())
                        .add(row.mission().game().id())));
        int games = gamesByKey.getOrDefault(MissionField.NAME, Set.of()).size();
        gamesByKey.values().removeIf(having -> having.size() < Math.min(2, games));
        return List.copyOf(gamesByKey.keySet());
    }

    private void listProblems() {
        Project now = project.getValue();
        Map<AssetRef, List<Problem>> byMission = new HashMap<>();
        for (Problem problem : problems.getValue()) {
            problem.asset()
                    .ifPresent(ref -> (ref.kind().type() == Replay.class
                                    ? now.references(ref).stream().map(Reference::target)
                                    : Stream.of(ref))
                            .forEach(subject -> byMission
                                    .computeIfAbsent(subject, first -> new ArrayList<>())
                                    .add(problem)));
        }
        rows.forEach((ref, row) -> row.problems()
                .set(byMission.getOrDefault(ref, List.of()).stream()
                        .sorted(Comparator.comparing(Problem::severity))
                        .toList()));
    }

    /** Those in view go first. */
    private void measure() {
        List<MissionRow> wanted = Stream.concat(table.getItems().stream(), rows.values().stream())
                .distinct()
                .filter(row -> row.measures().get().isEmpty())
                .toList();
        if (getScene() == null || wanted.isEmpty()) {
            measuring.cancel();
            return;
        }
        List<Mission> missions = wanted.stream().map(MissionRow::mission).toList();
        Checking checking = bench.checker().begin(project.getValue(), false);
        measuring.start(
                progress -> {
                    for (int i = 0; i < wanted.size(); i++) {
                        progress.report((double) i / wanted.size());
                        MissionRow row = wanted.get(i);
                        MissionRow.Measures measures = MissionRow.Measures.of(new Verdicts(checking, missions.get(i)));
                        progress.publish(() -> row.measures().set(Optional.of(measures)));
                    }
                    return wanted;
                },
                done -> {});
    }
}
