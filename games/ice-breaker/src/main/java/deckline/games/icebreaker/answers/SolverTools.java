package deckline.games.icebreaker.answers;

import deckline.content.cart.Tuning;
import deckline.editors.kit.bench.Panel;
import deckline.editors.kit.bench.Playback;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.job.Job;
import deckline.editors.kit.look.Action;
import deckline.engine.deck.Launch;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.solver.ChainGenerator;
import deckline.games.icebreaker.solver.ChainReport;
import deckline.games.icebreaker.solver.ChainSolver;
import deckline.games.icebreaker.solver.Goal;
import deckline.games.icebreaker.solver.Solution;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.Node;
import org.kordamp.ikonli.feather.Feather;

/** What the solver adds to a chain's editor: the Answers panel, playing a solution, and the generator. */
public final class SolverTools {
    private final EditorContext<Chain> context;
    private final Supplier<Tuning> tuning;
    private final ChainSolver solver;
    private final Answers answers;
    private final Job generating;
    private final Function<Chain, Node> sketch;

    /**
     * @param tuning gives the cart's tuning that applies now
     * @param sketch draws a chain small, for the generator's list
     */
    public SolverTools(EditorContext<Chain> context, Supplier<Tuning> tuning, Function<Chain, Node> sketch) {
        this.context = context;
        this.tuning = tuning;
        this.sketch = sketch;
        solver = new ChainSolver(context.bench().deck().builder());
        answers = new Answers(context, tuning, solver);
        generating = context.job("Generating chains");
    }

    public Panel panel() {
        return new Panel("Answers", () -> new AnswersPanel(context, answers, this::play, watchMindless()));
    }

    public List<Action> actions() {
        return List.of(play(Goal.WIN).shortcut("Shift+F5"), play(Goal.PERFECT), watchMindless(), generate());
    }

    public Action generate() {
        return Action.of(
                        "Generate a chain…",
                        () -> new GeneratorDialog(context, tuning.get(), new ChainGenerator(solver), generating, sketch)
                                .show())
                .icon(Feather.SHUFFLE)
                .shortcut("Shortcut+G");
    }

    public void close() {
        answers.close();
    }

    private Action play(Goal goal) {
        return Action.of(
                        goal == Goal.WIN ? "Play the winning run" : "Play the perfect run",
                        () -> solution(goal).ifPresent(this::watch))
                .icon(Feather.PLAY)
                .when(answers.status().map(status -> solution(goal).isPresent()));
    }

    private Action watchMindless() {
        return Action.of(
                        "Watch the mindless win",
                        () -> report().flatMap(found -> found.mindless().win()).ifPresent(this::watch))
                .icon(Feather.EYE)
                .when(answers.status()
                        .map(status -> report().flatMap(
                                        found -> found.mindless().win())
                                .isPresent()));
    }

    private void watch(Solution run) {
        Playback deck = context.bench().deck();
        deck.watch(deck.missionRequest(context.ref(), Launch.DEFAULT, run.keys()));
    }

    private Optional<Solution> solution(Goal goal) {
        return report().flatMap(found -> (goal == Goal.WIN ? found.win() : found.perfect()).solution());
    }

    private Optional<ChainReport> report() {
        return answers.status().get() instanceof Answers.Current current
                ? Optional.of(current.report())
                : Optional.empty();
    }
}
