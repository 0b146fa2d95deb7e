package deckline.games.icebreaker.answers;

import deckline.content.json.Records;
import deckline.editors.cart.AnswerRows;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Drawing;
import deckline.editors.kit.look.Views;
import deckline.engine.deck.Launch;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.chain.ChainSystem;
import deckline.games.icebreaker.solver.Answer;
import deckline.games.icebreaker.solver.ChainReport;
import deckline.games.icebreaker.solver.ChainSolver;
import deckline.games.icebreaker.solver.Difficulty;
import deckline.games.icebreaker.solver.Goal;
import deckline.games.icebreaker.solver.Solution;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The Answers tab: each goal's verdict, the bots' win rates, the measured threat and the trace curve. */
final class AnswersPanel extends HBox {
    private static final double STALE_OPACITY = 0.25;

    private final EditorContext<Chain> context;
    private final Answers answers;
    private final Function<Goal, Action> play;
    private final Action watchMindless;
    private final VBox verdicts = new VBox(8);
    private final VBox players = new VBox(3);
    private final TraceChart chart = new TraceChart();
    private final Drawing drawing;

    AnswersPanel(EditorContext<Chain> context, Answers answers, Function<Goal, Action> play, Action watchMindless) {
        super(18);
        this.context = context;
        this.answers = answers;
        this.play = play;
        this.watchMindless = watchMindless;
        drawing = context.drawing(
                "Trace after each cut, for the solution and the bots",
                (g, width, height, palette) -> chart.paint(g, width, height, palette, context.get()));
        drawing.setFocusTraversable(false);
        VBox left = new VBox(8, loadoutField(), verdicts);
        Views.fixWidth(left, 350);
        Views.fixWidth(players, 210);
        setPadding(new Insets(8, 12, 6, 12));
        getChildren().addAll(left, players, drawing);
        answers.status().addListener((value, before, now) -> show());
        context.asset().addListener((value, before, now) -> show());
        show();
    }

    private Node loadoutField() {
        TextField field = new TextField();
        field.setId("answers-loadout");
        field.setPromptText("the cheapest, or type ghost:3,shim:2");
        field.setAccessibleText("Loadout");
        field.textProperty().bindBidirectional(answers.loadout());
        HBox.setHgrow(field, Priority.ALWAYS);
        return Controls.row(
                Controls.label("Loadout", "muted"),
                Controls.explain(field, "Leave it empty to find the cheapest loadout. Type none for no breakers."));
    }

    private void show() {
        Answers.Status status = answers.status().get();
        if (status instanceof Answers.Current current) {
            ChainReport report = current.report();
            verdicts.getChildren().setAll(verdict(Goal.WIN, report.win()), verdict(Goal.PERFECT, report.perfect()));
            AnswerRows.mindless(report.mindless(), context.get().threat(), watchMindless)
                    .ifPresent(warning -> verdicts.getChildren().add(0, warning));
            if (!report.provable() && report.perfect().solution().isEmpty()) {
                verdicts.getChildren().add(Controls.paragraph(ChainSolver.NO_PROOF, "muted", "small"));
            }
            showPlayers(report);
            chart.show(report);
        } else {
            Label note = Controls.paragraph(
                    status instanceof Answers.Unavailable unavailable ? unavailable.reason() : "Solving…", "muted");
            note.setId("answers-note");
            verdicts.getChildren().setAll(note);
        }
        boolean stale = !(status instanceof Answers.Current);
        for (Node figures : new Node[] {players, drawing}) {
            figures.setOpacity(stale ? STALE_OPACITY : 1);
            figures.setDisable(stale);
            figures.setVisible(!(status instanceof Answers.Unavailable));
        }
        drawing.redraw();
    }

    private Node verdict(Goal goal, Answer answer) {
        String name = goal.name().toLowerCase(Locale.ROOT);
        String detail = answer.solution().map(run -> terms(run, context.get())).orElseGet(() -> obstacle(answer));
        Button button = play.apply(goal).button("Play");
        button.setId("answers-play-" + name);
        button.setVisible(answer.solution().isPresent());
        return AnswerRows.verdict("answers-" + name, mark(answer.verdict()), title(goal, answer), detail, button);
    }

    private static Node mark(Answer.Verdict verdict) {
        return switch (verdict) {
            case SOLVED -> Controls.icon(Feather.CHECK_CIRCLE, "good");
            case IMPOSSIBLE -> Controls.icon(Feather.X_OCTAGON, "error");
            case UNAFFORDABLE, NOT_FOUND -> Controls.icon(Feather.HELP_CIRCLE, "warning");
        };
    }

    private String title(Goal goal, Answer answer) {
        String subject = goal == Goal.WIN ? "win" : "perfect run";
        return switch (answer.verdict()) {
            case SOLVED ->
                (goal == Goal.WIN ? "Winnable" : "Perfect run possible")
                        + answer.solution()
                                .map(run -> ": nets " + run.credits())
                                .orElse("");
            case IMPOSSIBLE ->
                "A " + subject + " is impossible" + (answers.loadout().get().isBlank() ? "" : " with this loadout");
            case UNAFFORDABLE ->
                String.format(Locale.ROOT, "No %s with %,d credits", subject, Launch.DEFAULT.credits());
            case NOT_FOUND -> "No " + subject + " found";
        };
    }

    /** What a run carries, and what that costs. */
    static String terms(Solution run, Chain chain) {
        return run.loadout().breakers().isEmpty()
                ? "Needs nothing bought. The contract posts " + chain.payout() + "."
                : "Needs " + run.loadout().describe() + ", costing " + run.price() + " of the " + chain.payout()
                        + " posted.";
    }

    private String obstacle(Answer answer) {
        if (answer.needs().isPresent()) {
            return String.format(
                    Locale.ROOT,
                    "There is one that spends %,d credits.",
                    answer.needs().getAsInt());
        }
        return answer.verdict() != Answer.Verdict.NOT_FOUND
                ? "Proved. The best runs end in " + systemName(answer.system()) + "."
                : String.format(
                        Locale.ROOT,
                        "There may be one. The search got as far as %s, in %,d positions.",
                        systemName(answer.system()),
                        answer.states());
    }

    private void showPlayers(ChainReport report) {
        players.getChildren().setAll(threat(report.difficulty()), Controls.heading("Bots that win"));
        report.players()
                .forEach((player, runs) -> players.getChildren()
                        .add(AnswerRows.winRate(Fields.words(player), runs.winRate(), player.help())));
        players.getChildren()
                .add(AnswerRows.winRate(
                        "Mindless",
                        report.mindless().winRate(),
                        "The best of the strategies that never look at the ICE: "
                                + report.mindless().describe() + "."));
        report.failingSystem().ifPresent(system -> {
            Hyperlink link = new Hyperlink(Math.round(100.0 * report.lossesIn(system) / report.losses())
                    + "% of losses: " + systemName(system));
            link.setId("answers-failing");
            link.setPadding(Insets.EMPTY);
            link.setOnAction(event -> context.bench().open(context.ref(), "/systems/" + system));
            players.getChildren()
                    .add(Controls.explain(
                            link, "The system where most lost runs of the rushing and careful bots end."));
        });
        int measured = report.difficulty().threat();
        if (measured != context.get().threat()) {
            players.getChildren().add(1, relabel(measured));
        }
    }

    private Node relabel(int threat) {
        Hyperlink link = new Hyperlink("Label it threat " + threat);
        link.setId("answers-relabel");
        // It vanishes once used, and would take the keyboard with it.
        link.setFocusTraversable(false);
        link.setPadding(Insets.EMPTY);
        link.setOnAction(event -> context.edit("Change threat", chain -> Records.with(chain, "/threat", threat)));
        return Controls.explain(link, "Sets the contract's threat to what the bots measure.");
    }

    private Node threat(Difficulty difficulty) {
        int label = context.get().threat();
        Label text = Controls.label(String.format(Locale.ROOT, "Plays as threat %.1f", difficulty.level())
                + (difficulty.threat() == label ? "" : ", not " + label));
        text.setId("answers-threat");
        text.setStyle("-fx-font-weight: bold");
        text.setGraphic(difficulty.threat() == label ? null : Controls.severity(false));
        return Controls.explain(text, "Measured by five bots, from careful to rushing, under the cart's tuning.");
    }

    private String systemName(int system) {
        List<String> names =
                context.get().systems().stream().map(ChainSystem::name).toList();
        // Pasted systems often share a name.
        return system < names.size() && Collections.frequency(names, names.get(system)) == 1
                ? names.get(system)
                : "system " + (system + 1);
    }
}
