package deckline.games.takezo.trials;

import deckline.content.cart.Tuning;
import deckline.editors.kit.bench.FileDialogs;
import deckline.editors.kit.bench.Playback;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.job.Inquiry;
import deckline.editors.kit.job.Job;
import deckline.editors.kit.job.Progress;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.exporters.difficulty.Mission;
import deckline.exporters.table.Table;
import deckline.games.takezo.balance.Balance;
import deckline.games.takezo.balance.Balancer;
import deckline.games.takezo.balance.Bout;
import deckline.games.takezo.balance.PuzzleAnswer;
import deckline.games.takezo.balance.Trial;
import deckline.games.takezo.match.Setup;
import deckline.games.takezo.scenario.Scenario;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.util.Duration;

/** The balance run and the grid of opponents for an open scenario, with their settings. An edit withdraws both at once. */
final class Trials {
    /** Long enough that a drag or a burst of typing starts one run. */
    private static final Duration SETTLE = Duration.millis(400);

    /** The grid has twenty cells, so each gets a tenth of the games, but no fewer than this. */
    private static final int FEWEST_A_CELL = 10;

    /** @param puzzle is there for a pattern objective */
    record Findings(Balance balance, Optional<PuzzleAnswer> puzzle) {}

    /** @param strength 0 for the opponent's threat */
    record Settings(int games, int strength, int seed) {}

    private final EditorContext<Scenario> context;
    private final Supplier<Tuning> tuning;
    private final Balancer balancer;
    private final ObjectProperty<Settings> settings;
    private final BooleanProperty live = new SimpleBooleanProperty();
    private final PauseTransition settling = new PauseTransition(SETTLE);
    private final Inquiry<Trial, Findings> run;
    private final Inquiry<Trial, List<Balance>> grid;
    private final Job replaying;

    Trials(EditorContext<Scenario> context, Supplier<Tuning> tuning, Balancer balancer) {
        this.context = context;
        this.tuning = tuning;
        this.balancer = balancer;
        // A game at threat 4 or 5 takes about a hundred times as long as one at threat 2.
        settings = new SimpleObjectProperty<>(
                new Settings(context.get().opponent().threat() > 3 ? 20 : Trial.USUAL_GAMES, 0, 1));
        run = new Inquiry<>(context.job("Playing balance games"), trial(1), this::find);
        grid = new Inquiry<>(
                context.job("Playing every opponent"),
                trial(10),
                (trial, progress) -> balancer.grid(trial, progress::report));
        replaying = context.job("Finding the game's keys");
        settling.setOnFinished(event -> start(run));
        context.project().addListener((value, before, now) -> follow());
        settings.addListener((value, before, now) -> follow());
        live.addListener((value, before, now) -> settle());
    }

    EditorContext<Scenario> context() {
        return context;
    }

    ObjectProperty<Settings> settings() {
        return settings;
    }

    /** Whether the run starts by itself after each edit. */
    BooleanProperty live() {
        return live;
    }

    Inquiry<Trial, Findings> run() {
        return run;
    }

    Inquiry<Trial, List<Balance>> grid() {
        return grid;
    }

    void start(Inquiry<Trial, ?> inquiry) {
        if (inquiry.equals(grid) && grid.question().setup().isSolitaire()) {
            grid.refuse("This board has no opposing units, so every opponent is alike.");
            return;
        }
        Mission.errors(
                        context.project().getValue(),
                        context.ref(),
                        context.bench().deck().cartFor(context.ref()))
                .stream()
                .findFirst()
                .ifPresentOrElse(
                        error -> inquiry.refuse("Fix the errors first: " + error.message() + "."), inquiry::start);
    }

    /** Plays a game on the deck, whose timeline can then be scrubbed or saved as a replay. */
    void watch(Trial trial, Bout bout) {
        replaying.start(progress -> balancer.keys(trial, bout), keys -> watch(bout.seed(), keys));
    }

    void watch(int seed, List<Input> keys) {
        Playback deck = context.bench().deck();
        deck.watch(deck.missionRequest(context.ref(), Launch.DEFAULT.withSeed(seed), keys));
    }

    void export(String what, Table table) {
        FileDialogs.save(
                context.bench(), "table of " + what, context.ref().id() + "-" + what + ".csv", progress -> table.csv());
    }

    void close() {
        live.unbind();
        live.set(false);
    }

    private Findings find(Trial trial, Progress progress) {
        Balance balance = balancer.run(trial, progress::report);
        return new Findings(
                balance,
                trial.setup().isPuzzle() ? Optional.of(balancer.solve(trial.setup(), trial.seed())) : Optional.empty());
    }

    private void follow() {
        grid.pose(trial(10));
        if (run.pose(trial(1)) || !run.failure().isEmpty()) {
            replaying.cancel();
            settle();
        }
    }

    private void settle() {
        if (live.get()) {
            settling.playFromStart();
        } else {
            settling.stop();
        }
    }

    private Trial trial(int divisor) {
        Settings now = settings.get();
        int strength = now.strength() == 0 ? context.get().opponent().threat() : now.strength();
        Setup setup = Setup.of(tuning.get(), context.get());
        // With nobody to play against, the search is the answer, and no games are shown.
        int games = setup.isSolitaire() ? 1 : Math.max(FEWEST_A_CELL, now.games() / divisor);
        return new Trial(setup, games, strength, now.seed());
    }
}
