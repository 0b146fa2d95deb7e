package deckline.editors.grammar;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.grammar.Grammar;
import deckline.content.json.Spelling;
import deckline.content.replay.Replay;
import deckline.editors.kit.bench.Playback;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.job.Job;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Labels;
import deckline.editors.kit.look.Views;
import deckline.engine.deck.Input;
import deckline.exporters.grammar.VoiceLog;
import deckline.preview.session.DeckSession;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** All that the voice says in the run on the deck, or in a replay. Each line leads to where it was written. */
final class TranscriptPanel extends BorderPane {
    static final int HEIGHT = 260;

    private static final String ON_THE_DECK = "";

    private final EditorContext<Grammar> context;
    private final Playback deck;
    private final Job job;
    private final ComboBox<String> runs = new ComboBox<>();
    private final TableView<VoiceLog.Line> table = new TableView<>();
    private final Label nothing = Controls.paragraph("", "muted");
    private final Label summary = Controls.label("", "muted", "small");

    TranscriptPanel(EditorContext<Grammar> context) {
        this.context = context;
        deck = context.bench().deck();
        job = context.job("Listening to the run");
        runs.setId("transcript-run");
        runs.setAccessibleText("Run");
        runs.setPrefWidth(280);
        runs.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable String id) {
                return id == null || id.equals(ON_THE_DECK)
                        ? "The run on the deck"
                        : Labels.of(context.project().getValue(), AssetRef.of(Replay.class, id));
            }

            @Override
            public String fromString(String text) {
                return text;
            }
        });
        runs.setValue(ON_THE_DECK);
        table.setId("transcript");
        table.setAccessibleText("Transcript");
        table.setPlaceholder(nothing);
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        table.getStyleClass().add("dense");
        column("Key", 130, line -> line.input() == 0 ? "start" : line.input() + "  " + line.key());
        column("Line", 300, VoiceLog.Line::text);
        column("From", 260, VoiceLog.Line::origin);
        Views.onActivate(table, this::openSource);
        HBox tools = Controls.row(runs, summary);
        tools.setPadding(new Insets(4, 8, 4, 8));
        setTop(tools);
        setCenter(table);
        follow();
    }

    /** The deck outlives the editor, so it is listened to only while the panel shows. */
    private void follow() {
        ObservableValue<Boolean> showing = sceneProperty().isNotNull();
        DeckSession session = deck.session();
        Stream.of(
                        session.statusProperty(),
                        session.oledProperty().map(frame -> frame.rows().subList(1, 3)))
                .forEach(changing -> changing.when(showing).addListener((value, before, now) -> {
                    if (ON_THE_DECK.equals(runs.getValue())) {
                        update();
                    }
                }));
        Stream.of(runs.valueProperty(), context.project(), showing)
                .forEach(changing -> changing.addListener((value, before, now) -> Platform.runLater(this::update)));
    }

    private void column(String title, double width, Function<VoiceLog.Line, String> text) {
        TableColumn<VoiceLog.Line, String> column = new TableColumn<>(title);
        column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(text.apply(cell.getValue())));
        column.setPrefWidth(width);
        column.setSortable(false);
        table.getColumns().add(column);
    }

    private void update() {
        if (getScene() == null) {
            return;
        }
        Project project = context.project().getValue();
        List<String> ids = new ArrayList<>(List.of(ON_THE_DECK));
        project.all(Replay.class).forEach((id, replay) -> carrier(replay.cart()).ifPresent(cart -> ids.add(id)));
        if (!ids.equals(runs.getItems())) {
            String chosen = ids.contains(runs.getValue()) ? runs.getValue() : ON_THE_DECK;
            runs.getItems().setAll(ids);
            runs.setValue(chosen);
        }
        project.find(Replay.class, runs.getValue())
                .ifPresentOrElse(
                        replay -> job.start(
                                progress -> VoiceLog.of(
                                        deck.builder(), project, replay, playing -> progress.onCancel(playing::cancel)),
                                this::show,
                                this::fail),
                        () -> askDeck(project));
    }

    private Optional<Cart> carrier(String cartId) {
        return context.project()
                .getValue()
                .find(Cart.class, cartId)
                .filter(cart -> context.ref().id().equals(cart.grammar()));
    }

    private void askDeck(Project project) {
        Playback.Request run = deck.request().getValue().orElse(null);
        Cart cart = run == null ? null : carrier(run.cartId()).orElse(null);
        if (run == null || cart == null) {
            job.cancel();
            clear("Play a cart that carries this grammar, or choose a replay.");
            return;
        }
        Cart played = cart.carrying(run.mission() == null ? null : run.mission().id());
        List<Input> inputs = deck.session().timeline().inputs();
        deck.session().ask((running, symbols) -> running.voice().transcript().lines(), said -> {
            if (ON_THE_DECK.equals(runs.getValue())) {
                job.start(progress -> VoiceLog.of(project, played, said, inputs), this::show, this::fail);
            }
        });
    }

    private void show(List<VoiceLog.Line> lines) {
        nothing.setText("The voice has said nothing yet.");
        long different = lines.stream().map(VoiceLog.Line::text).distinct().count();
        summary.setText(
                lines.isEmpty()
                        ? ""
                        : Spelling.count(lines.size(), "line") + ", " + different
                                + " different. Double-click one, or press Enter, to go to its source.");
        if (!lines.equals(table.getItems())) {
            int selected = table.getSelectionModel().getSelectedIndex();
            boolean grew = lines.size() > table.getItems().size();
            table.getItems().setAll(lines);
            table.getSelectionModel().select(Math.min(selected, lines.size() - 1));
            if (grew && ON_THE_DECK.equals(runs.getValue())) {
                table.scrollTo(lines.size() - 1);
            }
        }
    }

    private void fail(Throwable failure) {
        clear("There is no transcript: " + failure.getMessage());
    }

    private void clear(String why) {
        nothing.setText(why);
        summary.setText("");
        table.getItems().clear();
    }

    private void openSource() {
        Optional.ofNullable(table.getSelectionModel().getSelectedItem())
                .ifPresent(line -> line.source()
                        .ifPresentOrElse(
                                source -> context.bench().open(source.asset(), source.pointer()),
                                () -> context.bench().say("That line is the game's own, or the firmware's.")));
    }
}
