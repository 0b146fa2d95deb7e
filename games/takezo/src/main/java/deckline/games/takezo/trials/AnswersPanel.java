package deckline.games.takezo.trials;

import deckline.editors.cart.AnswerRows;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.job.Inquiry;
import deckline.editors.kit.job.RunButton;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Views;
import deckline.exporters.difficulty.Mindless;
import deckline.games.takezo.match.Recording;
import deckline.games.takezo.match.Routine;
import deckline.games.takezo.scenario.ContractClass;
import deckline.games.takezo.solver.Analysis;
import deckline.games.takezo.solver.Answer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The Answers tab: whether a win can be forced, whether the scenario's own opponent can be beaten, and how mindlessly. */
final class AnswersPanel extends HBox {
    private final Answers answers;
    private final VBox verdicts = new VBox(8);
    private final VBox strategies = new VBox(3);

    AnswersPanel(Answers answers) {
        this.answers = answers;
        RunControls.styled(this);
        setSpacing(24);
        setHgrow(verdicts, Priority.ALWAYS);
        verdicts.setMinSize(0, 0);
        verdicts.setMaxWidth(720);
        getChildren().addAll(verdicts, Views.fixWidth(strategies, 220));
        answers.settling().live().bind(sceneProperty().isNotNull());
        answers.analysis().onChange(this::show);
        answers.mindless().onChange(this::show);
        show();
    }

    private void show() {
        Inquiry<Answers.Question, Analysis> analysis = answers.analysis();
        verdicts.getChildren().setAll(analysis.current().map(this::verdicts).orElseGet(() -> List.of(waiting())));
        int threat = analysis.question().setup().scenario().opponent().threat();
        answers.mindless()
                .current()
                .flatMap(all -> AnswerRows.mindless(Mindless.best(all), threat, answers.watchMindless()))
                .ifPresent(warning -> verdicts.getChildren().add(0, warning));
        strategies.getChildren().clear();
        answers.mindless().latest().ifPresent(this::showStrategies);
        RunControls.markStale(strategies, answers.mindless().current().isEmpty());
    }

    private Node waiting() {
        Inquiry<Answers.Question, Analysis> analysis = answers.analysis();
        Label note = Controls.paragraph(
                !analysis.failure().isEmpty()
                        ? analysis.failure()
                        : analysis.job().running().get() ? "Solving…" : "Not solved yet",
                "muted");
        note.setId("answers-note");
        return analysis.failure().isEmpty()
                ? Controls.row(
                        RunButton.of(
                                "answers-run",
                                "Solve",
                                analysis.job(),
                                new SimpleBooleanProperty(true),
                                answers::start),
                        note)
                : note;
    }

    private List<Node> verdicts(Analysis analysis) {
        List<Node> rows = new ArrayList<>(List.of(forced(analysis)));
        if (!analysis.setup().isSolitaire()) {
            Answer own = analysis.own();
            Button play = answers.watchWin().button("Play");
            play.setId("answers-play");
            play.setVisible(own.win().isPresent());
            String detail = switch (own.verdict()) {
                case SOLVED ->
                    "With its luck at seed " + Analysis.SEED
                            + ". The opponent on the deck does not always find the best defence.";
                case IMPOSSIBLE -> "Every line was tried against its replies.";
                case NOT_FOUND ->
                    "Neither the bots nor the search won at seed " + Analysis.SEED + ". There may still be a way.";
            };
            rows.add(AnswerRows.verdict(
                    "answers-own", mark(own.verdict(), true), analysis.againstItsOwn(), detail, play));
        }
        if (!analysis.caveat().isEmpty()) {
            rows.add(Controls.paragraph(analysis.caveat(), "muted", "small"));
        }
        answers.analysis()
                .earlier()
                .filter(before -> !before.setup().equals(analysis.setup())
                        && !before.headline().equals(analysis.headline()))
                .ifPresent(before ->
                        rows.add(Controls.label("Before the edit: " + before.headline() + ".", "muted", "small")));
        return rows;
    }

    private Node forced(Analysis analysis) {
        Answer forced = analysis.forced();
        boolean alone = analysis.setup().isSolitaire();
        Button button = forced.win().isEmpty()
                ? answers.deepen().button("Search deeper")
                : alone
                        ? answers.watchWin().button("Play")
                        : answers.studyForcedWin().button("Step through");
        button.setId("answers-forced-button");
        button.setVisible(forced.verdict() != Answer.Verdict.IMPOSSIBLE);
        String detail = forced.win()
                .map(game -> analysis.openings().orElse("") + (alone ? " " : " With the best defence: ")
                        + String.join(", ", game.notation()) + ".")
                .orElse(String.format(Locale.ROOT, "The search tried %,d moves.", forced.states()));
        boolean needed = alone || analysis.setup().scenario().contractClass() == ContractClass.TACTICAL_PUZZLE;
        return AnswerRows.verdict(
                "answers-forced", mark(forced.verdict(), needed), analysis.headline(), detail, button);
    }

    /** @param needed whether the scenario is at fault without such a win. Most are meant to have no forced one */
    private static Node mark(Answer.Verdict verdict, boolean needed) {
        return switch (verdict) {
            case SOLVED -> Controls.icon(Feather.CHECK_CIRCLE, "good");
            case IMPOSSIBLE -> needed ? Controls.icon(Feather.X_OCTAGON, "error") : Controls.icon(Feather.INFO);
            case NOT_FOUND -> needed ? Controls.icon(Feather.HELP_CIRCLE, "warning") : Controls.icon(Feather.INFO);
        };
    }

    private void showStrategies(List<Mindless<Recording>> all) {
        strategies.getChildren().add(Controls.heading("Mindless wins"));
        for (int i = 0; i < all.size(); i++) {
            Mindless<Recording> each = all.get(i);
            strategies
                    .getChildren()
                    .add(AnswerRows.winRate(
                            Fields.words(Routine.values()[i]), each.winRate(), "Wins by " + each.describe() + "."));
        }
    }
}
