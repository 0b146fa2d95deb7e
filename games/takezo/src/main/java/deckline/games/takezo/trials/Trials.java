package deckline.games.takezo.trials;

import deckline.content.cart.Tuning;
import deckline.editors.kit.bench.FileDialogs;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.job.Inquiry;
import deckline.editors.kit.job.Job;
import deckline.exporters.difficulty.Mission;
import deckline.exporters.table.Table;
import deckline.games.takezo.balance.Balance;
import deckline.games.takezo.balance.Balancer;
import deckline.games.takezo.balance.Trial;
import deckline.games.takezo.match.Recording;
import deckline.games.takezo.match.Setup;
import deckline.games.takezo.scenario.Scenario;
import java.util.List;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The balance run and the grid of opponents for an open scenario, with their settings. An edit withdraws both at once. */
final class Trials {
    /** The grid has twenty cells, so each gets a tenth of the games, but no fewer than this. */
    private static final int FEWEST_A_CELL = 10;

    /** @param strength 0 for the opponent's threat */
    record Settings(int games, int strength, int seed) {}

    private final EditorContext<Scenario> context;
    private final Supplier<Tuning> tuning;
    private final Balancer balancer;
    private final ObjectProperty<Settings> settings;
    private final Settling settling;
    private final Review review;
    private final Inquiry<Trial, Balance> run;
    private final Inquiry<Trial, List<Balance>> grid;
    private final Job replaying;

    Trials(EditorContext<Scenario> context, Supplier<Tuning> tuning, Balancer balancer) {
        this.context = context;
        this.tuning = tuning;
        this.balancer = balancer;
        // A game at threat 4 or 5 takes about a hundred times as long as one at threat 2.
        settings = new SimpleObjectProperty<>(
                new Settings(context.get().opponent().threat() > 3 ? 20 : Trial.USUAL_GAMES, 0, 1));
        run = new Inquiry<>(
                context.job("Playing balance games"),
                trial(1),
                (trial, progress) -> balancer.run(trial, progress::report));
        grid = new Inquiry<>(
                context.job("Playing every opponent"),
                trial(10),
                (trial, progress) -> balancer.grid(trial, progress::report));
        replaying = context.job("Replaying the game");
        settling = new Settling(() -> start(run));
        review = new Review(context, this::setup);
        context.project().addListener((value, before, now) -> follow());
        settings.addListener((value, before, now) -> follow());
    }

    EditorContext<Scenario> context() {
        return context;
    }

    ObjectProperty<Settings> settings() {
        return settings;
    }

    /** Starts the run after each edit. */
    Settling settling() {
        return settling;
    }

    Review review() {
        return review;
    }

    Setup setup() {
        return Setup.of(tuning.get(), context.get());
    }

    Inquiry<Trial, Balance> run() {
        return run;
    }

    Inquiry<Trial, List<Balance>> grid() {
        return grid;
    }

    void start(Inquiry<Trial, ?> inquiry) {
        if (inquiry.question().setup().isSolitaire()) {
            inquiry.refuse("A puzzle: see Answers.");
        } else {
            startIfSound(inquiry);
        }
    }

    void startIfSound(Inquiry<?, ?> inquiry) {
        Mission.errors(
                        context.project().getValue(),
                        context.ref(),
                        context.bench().deck().cartFor(context.ref()))
                .stream()
                .findFirst()
                .ifPresentOrElse(
                        error -> inquiry.refuse("Fix the errors first: " + error.message() + "."), inquiry::start);
    }

    void review(Balance balance, int game) {
        int seed = balance.bouts().get(game).seed();
        replaying.start(
                progress -> balancer.play(balance.trial(), seed),
                played -> review.watch("Game " + (game + 1) + ", at seed " + seed, new Recording(seed, played)));
    }

    void export(String what, Table table) {
        FileDialogs.save(
                context.bench(), "table of " + what, context.ref().id() + "-" + what + ".csv", progress -> table.csv());
    }

    private void follow() {
        grid.pose(trial(10));
        if (run.pose(trial(1)) || !run.failure().isEmpty()) {
            replaying.cancel();
            settling.restart();
        }
    }

    private Trial trial(int divisor) {
        Settings now = settings.get();
        int strength = now.strength() == 0 ? context.get().opponent().threat() : now.strength();
        return new Trial(setup(), Math.max(FEWEST_A_CELL, now.games() / divisor), strength, now.seed());
    }
}
