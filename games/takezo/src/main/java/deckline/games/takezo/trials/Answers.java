package deckline.games.takezo.trials;

import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.job.Inquiry;
import deckline.editors.kit.look.Action;
import deckline.exporters.difficulty.Mindless;
import deckline.games.takezo.balance.Balancer;
import deckline.games.takezo.match.Recording;
import deckline.games.takezo.match.Setup;
import deckline.games.takezo.scenario.ContractClass;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.solver.Analysis;
import deckline.games.takezo.solver.ScenarioSolver;
import java.util.List;
import javafx.beans.property.SimpleBooleanProperty;
import org.kordamp.ikonli.feather.Feather;

/** What the solver and the mindless strategies make of an open scenario. They run while the Answers panel is showing. */
final class Answers {
    /** A deeper search tries this many times as many moves, and the next as many times more again. */
    private static final int DEEPER = 10;

    private static final long MOST_EFFORT = DEEPER * DEEPER * ScenarioSolver.USUAL_EFFORT;

    record Question(Setup setup, long effort) {}

    private final Trials trials;
    private final Inquiry<Question, Analysis> analysis;
    private final Inquiry<Setup, List<Mindless<Recording>>> mindless;
    private final Settling settling = new Settling(this::start);

    Answers(Trials trials, Balancer balancer) {
        this.trials = trials;
        EditorContext<Scenario> context = trials.context();
        analysis = new Inquiry<>(
                context.job("Solving the scenario"),
                firstQuestion(),
                (question, progress) ->
                        new ScenarioSolver(balancer.matches(), question.effort()).analyse(question.setup()));
        mindless = new Inquiry<>(
                context.job("Playing mindlessly"),
                trials.setup(),
                (setup, progress) -> balancer.mindless(setup, Balancer.MINDLESS_RUNS));
        context.project().addListener((value, before, now) -> follow());
    }

    Inquiry<Question, Analysis> analysis() {
        return analysis;
    }

    Inquiry<Setup, List<Mindless<Recording>>> mindless() {
        return mindless;
    }

    Settling settling() {
        return settling;
    }

    void start() {
        trials.startIfSound(mindless);
        trials.startIfSound(analysis);
    }

    Action deepen() {
        return Action.of("Search ten times as many lines", () -> {
                    analysis.pose(new Question(
                            trials.setup(), DEEPER * analysis.question().effort()));
                    start();
                })
                .when(new SimpleBooleanProperty(analysis.question().effort() < MOST_EFFORT));
    }

    Action studyForcedWin() {
        return Action.of(
                        "Step through the forced win",
                        () -> analysis.current()
                                .flatMap(found -> found.forced().win())
                                .ifPresent(game ->
                                        trials.review().study("The forced win, against the best defence", game)))
                .icon(Feather.LIST);
    }

    Action watchWin() {
        return Action.of(
                        "Play the win on the deck",
                        () -> analysis.current()
                                .flatMap(found -> found.own().win())
                                .ifPresent(game -> trials.review()
                                        .watch(
                                                "The solver's win, at seed " + Analysis.SEED,
                                                new Recording(Analysis.SEED, game))))
                .icon(Feather.PLAY);
    }

    Action watchMindless() {
        return Action.of(
                        "Watch the mindless win",
                        () -> mindless.current()
                                .map(Mindless::best)
                                .ifPresent(best -> best.win()
                                        .ifPresent(win -> trials.review().watch("Won by " + best.strategy(), win))))
                .icon(Feather.EYE);
    }

    /** A long game seldom has a forced win, so it gets a short search until more is asked for. */
    private Question firstQuestion() {
        Setup setup = trials.setup();
        boolean puzzle = setup.isPuzzle()
                || setup.scenario().maxTurns()
                        <= ContractClass.TACTICAL_PUZZLE.turns().max();
        return new Question(setup, ScenarioSolver.USUAL_EFFORT / (puzzle ? 1 : DEEPER));
    }

    private void follow() {
        if (mindless.pose(trials.setup())) {
            analysis.pose(firstQuestion());
            settling.restart();
        } else if (!analysis.failure().isEmpty()) {
            settling.restart();
        }
    }
}
