package deckline.games.takezo.trials;

import deckline.content.cart.Game;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Views;
import deckline.games.takezo.match.Move;
import deckline.games.takezo.match.Playout;
import deckline.games.takezo.match.Position;
import deckline.games.takezo.match.Result;
import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Takezo;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The Review tab: how a game ended and why, and its moves, each with the score after it. Choosing one shows it. */
final class ReviewPanel extends StackPane {
    private final Review review;
    private final Label title = Controls.paragraph("", "muted", "small");
    private final Label outcome = Controls.paragraph("");

    /** A row is how many moves have been made. */
    private final TableView<Integer> table = new TableView<>();

    ReviewPanel(Review review) {
        this.review = review;
        RunControls.styled(this);
        review.showing().bind(sceneProperty().isNotNull());
        outcome.setId("review-outcome");
        Node steps = Controls.row(
                step("Start", Feather.SKIP_BACK, -Short.MAX_VALUE),
                step("Previous move", Feather.CHEVRON_LEFT, -1),
                step("Next move", Feather.CHEVRON_RIGHT, 1),
                step("End", Feather.SKIP_FORWARD, Short.MAX_VALUE));
        VBox side = Views.fixWidth(new VBox(6, title, outcome, steps), 230);
        HBox.setHgrow(table, Priority.ALWAYS);
        HBox game = new HBox(14, side, moveTable());
        Node empty = Controls.emptyState(
                Feather.FILM,
                "Choose a game in Balance, or a win in Answers, to step through it here and on the board.");
        getChildren()
                .addAll(
                        Views.shownWhile(game, review.subject().map(Optional::isPresent)),
                        Views.shownWhile(empty, review.subject().map(Optional::isEmpty)));
        review.subject().subscribe(subject -> subject.ifPresentOrElse(this::show, table.getItems()::clear));
        review.moves().subscribe(made -> follow(made.intValue()));
    }

    private Node step(String label, Feather icon, int by) {
        Button button = Action.of(label, () -> review.goTo(review.moves().get() + by))
                .icon(icon)
                .iconButton();
        button.setId("review-" + label.toLowerCase(Locale.ROOT).replace(' ', '-'));
        return button;
    }

    private Node moveTable() {
        table.setId("review-moves");
        table.setAccessibleText("Moves");
        table.setMinSize(0, 0);
        table.setFixedCellSize(22);
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        column("Turn", 45, (ply, after) -> Integer.toString(ply.before().turn()));
        column("Side", 75, (ply, after) -> Fields.words(ply.before().toMove()));
        column("Move", 200, this::describe);
        column("Shares", 60, (ply, after) -> score(after::shares));
        column("Units", 60, (ply, after) -> score(side -> after.pieces(side).size()));
        column("Health", 80, (ply, after) -> score(after::health));
        table.getSelectionModel().selectedItemProperty().addListener((value, before, now) -> {
            if (now != null && now != review.moves().get()) {
                review.goTo(now);
            }
        });
        return Controls.explain(table, "The score after each move gives the operator's figure first.");
    }

    private void column(String name, double width, BiFunction<Playout.Ply, Position, String> text) {
        TableColumn<Integer, String> column = new TableColumn<>(name);
        column.setSortable(false);
        column.setPrefWidth(width);
        column.setMaxWidth(100 * width);
        column.setCellValueFactory(row -> new SimpleStringProperty(review.subject()
                .getValue()
                .map(Review.Subject::game)
                .filter(game -> row.getValue() <= game.plies().size())
                .map(game -> text.apply(game.plies().get(row.getValue() - 1), game.after(row.getValue())))
                .orElse("")));
        table.getColumns().add(column);
    }

    private String describe(Playout.Ply ply, Position after) {
        Move move = ply.move();
        Game game = review.subject().getValue().orElseThrow().setup().game();
        String mover = ply.before()
                .piece(move.unit())
                .map(piece -> Takezo.name(game, Takezo.UNITS, piece.type()) + " ")
                .orElse("");
        String effect = move.kind() != Move.Kind.STRIKE
                ? ""
                : after.piece(move.target())
                        .map(hurt -> ", leaves " + hurt.health())
                        .orElse(", takes it");
        return mover + move.notation(ply.before()) + effect;
    }

    private static String score(ToIntFunction<Side> figure) {
        return figure.applyAsInt(Side.OPERATOR) + " : " + figure.applyAsInt(Side.OPPONENT);
    }

    private void show(Review.Subject subject) {
        Playout game = subject.game();
        Result result = game.end().result();
        title.setText(subject.title());
        outcome.setText(Fields.words(result) + " on turn " + game.end().turn() + ": "
                + game.ending().reason(result, subject.setup().scenario().objective()) + ". It pays " + game.payout()
                + ".");
        table.getSelectionModel().clearSelection();
        table.getItems()
                .setAll(IntStream.rangeClosed(1, game.plies().size()).boxed().toList());
        table.refresh();
        table.scrollTo(0);
    }

    private void follow(int made) {
        if (made == 0) {
            table.getSelectionModel().clearSelection();
        } else if (table.getSelectionModel().getSelectedIndex() != made - 1) {
            table.getSelectionModel().select(made - 1);
            table.scrollTo(Math.max(0, made - 3));
        }
    }
}
