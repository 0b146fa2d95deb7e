package deckline.editors.level;

import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.cart.Tuning;
import deckline.content.game.Level;
import deckline.content.json.Records;
import deckline.editors.kit.bench.Playback;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.job.Inquiry;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.engine.deck.Input;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.difficulty.Mission;
import deckline.exporters.level.LevelAnswer;
import deckline.exporters.level.LevelSolver;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Whether the level can be won, and in how few moves. It is worked out again after each edit. */
final class LevelAnswers {
    /** A level without its name, under its cart's tuning, and the first error that would make an answer misleading. */
    private record Question(Level level, Optional<Tuning> tuning, Optional<String> error) {}

    private final EditorContext<Level> context;
    private final Inquiry<Question, LevelAnswer> inquiry;
    private final BooleanProperty won = new SimpleBooleanProperty();
    private final Label headline = Controls.label("", "headline");
    private final Label detail = Controls.paragraph("", "muted");
    private final Action watch;

    LevelAnswers(EditorContext<Level> context) {
        this.context = context;
        CartBuilder builder = context.bench().deck().builder();
        inquiry = new Inquiry<>(
                context.job("Solving the level"),
                question(),
                (asked, progress) ->
                        LevelSolver.solve(builder, asked.level(), asked.tuning().orElseThrow(), true));
        watch = Action.of("Watch the shortest win", this::watch)
                .icon(Feather.EYE)
                .shortcut("Shift+F5")
                .when(won);
        inquiry.onChange(this::show);
        context.project().addListener((value, before, now) -> {
            if (inquiry.pose(question())) {
                ask();
            }
        });
        ask();
    }

    Action watching() {
        return watch;
    }

    Node panel() {
        headline.setId("level-answer");
        return Controls.styled(new VBox(Controls.row(headline, watch.button("Watch")), detail), "analysis");
    }

    private Question question() {
        Project project = context.project().getValue();
        Optional<String> cartId = context.bench().deck().cartFor(context.ref());
        Optional<Tuning> tuning = Game.withId(project, context.get().game())
                .map(game -> cartId.map(id -> Tuning.of(game, project.get(Cart.class, id)))
                        .orElseGet(() -> Tuning.standard(game)));
        Optional<String> error = Mission.errors(project, context.ref(), cartId).stream()
                .findFirst()
                .map(Problem::message);
        return new Question(Records.with(context.get(), "/name", ""), tuning, error);
    }

    private void ask() {
        inquiry.question().error().ifPresentOrElse(inquiry::refuse, inquiry::start);
    }

    private void show() {
        Optional<LevelAnswer> answer = inquiry.current();
        won.set(answer.filter(found -> found.verdict() == LevelAnswer.Verdict.SOLVED)
                .isPresent());
        headline.setText(
                answer.map(LevelAnswer::headline).orElse(inquiry.failure().isEmpty() ? "Solving…" : "Not known"));
        detail.setText(answer.map(LevelAnswers::explain).orElseGet(() -> sentence(inquiry.failure())));
    }

    private static String explain(LevelAnswer answer) {
        return switch (answer.verdict()) {
            case SOLVED -> "No win is shorter. Its keys are: " + Input.print(answer.keys());
            case IMPOSSIBLE -> "Every position that can be reached was tried, and none is a win.";
            case UNKNOWN -> sentence(answer.reason());
        };
    }

    private static String sentence(String reason) {
        return reason.isEmpty() ? "" : "There is no answer, because " + reason + ".";
    }

    private void watch() {
        Playback deck = context.bench().deck();
        inquiry.current()
                .ifPresent(answer -> deck.watch(deck.missionRequest(context.ref(), deck.launch(), answer.keys())));
    }
}
