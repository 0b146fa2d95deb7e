package deckline.games.takezo.trials;

import deckline.editors.kit.field.Fields;
import deckline.editors.kit.job.Inquiry;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Drawing;
import deckline.editors.kit.look.Pen;
import deckline.editors.kit.look.Views;
import deckline.games.takezo.balance.Balance;
import deckline.games.takezo.balance.Bout;
import deckline.games.takezo.balance.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The Balance tab: the settings of a run, its results, its lengths, where units fell, and its games. */
final class BalancePanel extends VBox {
    private static final List<Integer> GAME_COUNTS = List.of(20, 50, Trial.USUAL_GAMES, 1000, 5000);

    private final Trials trials;
    private final Inquiry<Trial, Balance> run;
    private final Label note = Controls.label("", "muted");
    private final ListView<Bout> games = new ListView<>();
    private final HBox figures = new HBox(14);
    private final MenuButton export = new MenuButton("CSV", new FontIcon(Feather.DOWNLOAD));
    private final Node empty = Controls.emptyState(
            Feather.BAR_CHART_2,
            "A run plays this scenario many times against a bot, and shows who wins, how fast, and where units fall.");
    private final List<Drawing> charts = new ArrayList<>();

    BalancePanel(Trials trials, List<Action> exports) {
        this.trials = trials;
        run = trials.run();
        RunControls.styled(this);
        note.setId("balance-note");
        exports.forEach(action -> export.getItems().add(action.menuItem()));
        CheckBox live =
                Controls.explain(new CheckBox("Live"), "Run again after each edit, while this panel is showing.");
        live.setId("balance-live");
        live.setMinWidth(USE_PREF_SIZE);
        live.setSelected(true);
        trials.settling()
                .live()
                .bind(live.selectedProperty().and(sceneProperty().isNotNull()));
        export.setMinWidth(USE_PREF_SIZE);
        HBox bar = Controls.row(
                settings(),
                live,
                RunControls.of("balance-run", trials, run),
                note,
                Controls.spacer(),
                Controls.styled(export, "flat"));
        figures.getChildren()
                .addAll(
                        chart("Wins, draws and losses, with 95% intervals", 270, true, BalanceCharts::rates),
                        chart("The turns on which games ended", 150, true, BalanceCharts::lengths),
                        chart("Where units fell", 110, false, BalanceCharts::falls),
                        gameList());
        figures.setId("balance-figures");
        figures.setMinHeight(0);
        setVgrow(figures, Priority.ALWAYS);
        getChildren().addAll(bar, figures, empty);
        run.onChange(this::show);
        show();
    }

    private Node settings() {
        ChoiceBox<Integer> count = new ChoiceBox<>(FXCollections.observableArrayList(GAME_COUNTS));
        count.setValue(trials.settings().get().games());
        ChoiceBox<String> strength =
                new ChoiceBox<>(FXCollections.observableArrayList("As threat", "1", "2", "3", "4", "5"));
        strength.getSelectionModel().selectFirst();
        SeedField seed = new SeedField("balance-seed");
        Runnable apply = () -> trials.settings()
                .set(new Trials.Settings(
                        count.getValue(), strength.getSelectionModel().getSelectedIndex(), seed.seed()));
        Stream.of(count.valueProperty(), strength.getSelectionModel().selectedIndexProperty(), seed.textProperty())
                .forEach(setting -> setting.addListener((value, before, now) -> apply.run()));
        count.setId("balance-games");
        count.setPrefWidth(68);
        strength.setPrefWidth(94);
        HBox row = Controls.row(
                RunControls.labelled("Games", count, "More games give narrower intervals."),
                RunControls.labelled(
                        "Bot",
                        strength,
                        "The strength of the bot that plays the operator, on the scale of threat levels."),
                RunControls.labelled("Seed", seed, "The same seed always gives the same games."));
        row.setMinWidth(USE_PREF_SIZE);
        return row;
    }

    private Drawing chart(String name, double width, boolean grows, Consumer<BalanceCharts> paint) {
        Drawing drawing = new Drawing(
                name,
                trials.context().bench().theme(),
                (g, w, h, palette) -> run.latest()
                        .ifPresent(
                                found -> paint.accept(new BalanceCharts(new Pen(g, palette), w, h, found, before()))));
        drawing.setFocusTraversable(false);
        Views.fixWidth(drawing, width);
        charts.add(drawing);
        HBox.setHgrow(drawing, grows ? Priority.ALWAYS : Priority.NEVER);
        return Controls.explain(drawing, name + ".");
    }

    private Node gameList() {
        games.setId("balance-list");
        games.setAccessibleText("Games");
        games.setMinSize(150, 0);
        games.setPrefSize(190, 0);
        games.setPlaceholder(new Label());
        games.setCellFactory(list -> new ListCell<>() {
            @Override
            protected void updateItem(Bout bout, boolean empty) {
                super.updateItem(bout, empty);
                setText(
                        empty
                                ? null
                                : (getIndex() + 1) + ".  " + Fields.words(bout.result()) + " on turn " + bout.turns());
                setGraphic(empty ? null : new FontIcon(Feather.PLAY));
            }
        });
        games.setOnMouseClicked(event -> watch());
        games.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                watch();
            }
        });
        return Controls.explain(games, "Click a game, or press Enter, to review it move by move.");
    }

    private void watch() {
        Bout bout = games.getSelectionModel().getSelectedItem();
        if (bout != null) {
            run.current()
                    .ifPresent(found ->
                            trials.review(found, games.getSelectionModel().getSelectedIndex()));
        }
    }

    private void show() {
        Optional<Balance> latest = run.latest();
        boolean stale = run.current().isEmpty();
        note.setText(note());
        Controls.explain(note, note.getText());
        RunControls.markStale(figures, stale);

        include(figures, latest.isPresent());
        include(empty, latest.isEmpty());
        List<Bout> bouts = latest.map(found -> found.bouts()).orElse(List.of());
        if (!games.getItems().equals(bouts)) {
            games.getItems().setAll(bouts);
        }
        export.setDisable(stale);
        charts.forEach(Drawing::redraw);
    }

    private static void include(Node node, boolean included) {
        node.setManaged(included);
        node.setVisible(included);
    }

    private String note() {
        if (run.current().isPresent()) {
            Balance balance = run.current().get();
            return balance.bouts().size() + " games, " + balance.differentGames() + " of them different";
        }
        if (!run.failure().isEmpty()) {
            return run.failure();
        }
        return run.job().running().get() ? "Playing…" : run.latest().isPresent() ? "Out of date" : "Not played yet";
    }

    /** The run before an edit, if it was made with the same settings and so can be compared. */
    private Optional<Balance> before() {
        return run.latest().flatMap(now -> run.earlier().filter(now::isAnEditOf));
    }
}
