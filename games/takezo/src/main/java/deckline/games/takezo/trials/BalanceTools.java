package deckline.games.takezo.trials;

import deckline.content.cart.Tuning;
import deckline.editors.kit.bench.Panel;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.job.Inquiry;
import deckline.editors.kit.job.Job;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Drawing;
import deckline.engine.search.Cores;
import deckline.exporters.table.Table;
import deckline.games.takezo.balance.Balance;
import deckline.games.takezo.balance.BalanceTables;
import deckline.games.takezo.balance.Balancer;
import deckline.games.takezo.balance.ScenarioGenerator;
import deckline.games.takezo.balance.Trial;
import deckline.games.takezo.match.Matches;
import deckline.games.takezo.match.Setup;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Square;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.kordamp.ikonli.feather.Feather;

/** What balance runs add to a scenario's editor: four panels, a map of falls, and the generator. */
public final class BalanceTools {
    private static final String ANSWERS = "Answers";
    private static final String BALANCE = "Balance";
    private static final String OPPONENTS = "Opponents";

    private final EditorContext<Scenario> context;
    private final Supplier<Tuning> tuning;
    private final Balancer balancer;
    private final Trials trials;
    private final Answers answers;
    private final Job generating;

    /** @param tuning gives the cart's tuning that applies now */
    public BalanceTools(EditorContext<Scenario> context, Supplier<Tuning> tuning, Matches matches) {
        this.context = context;
        this.tuning = tuning;
        balancer = new Balancer(matches, Cores.all());
        trials = new Trials(context, tuning, balancer);
        answers = new Answers(trials, balancer);
        generating = context.job("Generating scenarios");
    }

    public List<Panel> panels() {
        List<Action> exports = List.of(
                export("Games…", "games", BalanceTables::ofGames),
                export("Where units fell…", "falls", BalanceTables::ofFalls));
        return List.of(
                new Panel(ANSWERS, () -> new AnswersPanel(answers)),
                        new Panel(BALANCE, () -> new BalancePanel(trials, exports)),
                new Panel(OPPONENTS, () -> new OpponentsPanel(trials)),
                        new Panel(Review.PANEL, () -> new ReviewPanel(trials.review())));
    }

    public List<Action> actions() {
        return List.of(
                Action.of("Solve the scenario", () -> {
                    context.bench().showPanel(ANSWERS);
                    answers.start();
                }),
                Action.of("Run balance games", () -> start(BALANCE, trials.run()))
                        .shortcut("Shift+F5"),
                Action.of("Play every opponent", () -> start(OPPONENTS, trials.grid())));
    }

    /** @param picture draws the board of a scenario that is on offer */
    public Action generate(Function<Setup, Drawing.Painter> picture) {
        return Action.of(
                        "Generate a scenario…",
                        () -> new GeneratorDialog(
                                        context, tuning.get(), new ScenarioGenerator(balancer), generating, picture)
                                .show())
                .icon(Feather.SHUFFLE)
                .shortcut("Shortcut+G");
    }

    /** Plays the games, unless that has been done since the last edit. */
    public void run() {
        trials.start(trials.run());
    }

    /** How many units fell on each cell. It is empty while there is no run of the scenario as it stands. */
    public Map<Square, Integer> falls() {
        return trials.run()
                .current()
                .<Map<Square, Integer>>map(found -> found.falls(Side.values()))
                .orElse(Map.of());
    }

    public Review review() {
        return trials.review();
    }

    public void onChange(Runnable listener) {
        trials.run().onChange(listener);
    }

    public void close() {
        trials.settling().close();
        answers.settling().close();
    }

    private void start(String panel, Inquiry<Trial, ?> inquiry) {
        context.bench().showPanel(panel);
        trials.start(inquiry);
    }

    private Action export(String label, String what, Function<Balance, Table> table) {
        return Action.of(
                label, () -> trials.run().current().ifPresent(found -> trials.export(what, table.apply(found))));
    }
}
