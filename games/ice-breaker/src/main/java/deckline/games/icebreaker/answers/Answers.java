package deckline.games.icebreaker.answers;

import deckline.content.asset.Problem;
import deckline.content.cart.Game;
import deckline.content.cart.Tuning;
import deckline.content.json.BadInputException;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.job.Job;
import deckline.exporters.difficulty.Mission;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.chain.ChainSystem;
import deckline.games.icebreaker.solver.ChainReport;
import deckline.games.icebreaker.solver.ChainSolver;
import deckline.games.icebreaker.solver.Loadout;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.util.Duration;

/** Keeps the solver's report in step with a chain. An edit withdraws the old report at once. */
final class Answers {
    /** Long enough that a drag or a burst of typing starts one search. */
    private static final Duration SETTLE = Duration.millis(150);

    sealed interface Status {}

    record Working() implements Status {}

    record Unavailable(String reason) implements Status {}

    record Current(ChainReport report) implements Status {}

    private final EditorContext<Chain> context;
    private final Supplier<Tuning> tunings;
    private final ChainSolver solver;
    private final Job job;
    private final PauseTransition settling = new PauseTransition(SETTLE);
    private final StringProperty loadout = new SimpleStringProperty("");
    private final ReadOnlyObjectWrapper<Status> status = new ReadOnlyObjectWrapper<>(new Working());
    /** Everything that the status depends on. Names and texts are not among them. */
    private List<?> inputs = List.of();

    Answers(EditorContext<Chain> context, Supplier<Tuning> tunings, ChainSolver solver) {
        this.context = context;
        this.tunings = tunings;
        this.solver = solver;
        job = context.job("Solving the chain");
        job.running().addListener((value, was, running) -> {
            // A finished run delivers its report straight after this. A cancelled one never does.
            if (!running && status.get() instanceof Working && !isSettling()) {
                unavailable("The search was cancelled. It starts again with the next edit.");
            }
        });
        settling.setOnFinished(event -> start());
        context.project().addListener((value, before, now) -> follow());
        loadout.addListener((value, before, now) -> follow());
        follow();
    }

    ReadOnlyObjectProperty<Status> status() {
        return status.getReadOnlyProperty();
    }

    /** As typed, such as {@code ghost:3}. Blank asks for the cheapest. */
    StringProperty loadout() {
        return loadout;
    }

    void close() {
        settling.stop();
    }

    private void follow() {
        Chain chain = context.get();
        List<?> now = List.of(
                chain.systems().stream().map(ChainSystem::zones).toList(),
                chain.payout(),
                chain.breakers(),
                chain.tuning(),
                tunings.get(),
                loadout.get());
        if (!now.equals(inputs) || status.get() instanceof Unavailable) {
            inputs = now;
            status.set(new Working());
            settling.playFromStart();
            job.cancel();
        }
    }

    private void start() {
        Optional<Problem> error = Mission.errors(
                        context.project().getValue(),
                        context.ref(),
                        context.bench().deck().cartFor(context.ref()))
                .stream()
                .findFirst();
        if (error.isPresent()) {
            unavailable("Answers need a chain with no errors: " + error.get().message() + ".");
            return;
        }
        Chain chain = context.get();
        Tuning tuning = tunings.get();
        String typed = loadout.get();
        job.start(
                progress -> solver.report(chain, tuning, parse(typed, tuning.game())),
                report -> status.set(new Current(report)),
                failure -> unavailable("No answer: " + failure.getMessage() + "."));
    }

    private static Optional<Loadout> parse(String typed, Game game) {
        try {
            return typed.isBlank() ? Optional.empty() : Optional.of(Loadout.parse(typed, game));
        } catch (IllegalArgumentException e) {
            throw new BadInputException(String.valueOf(e.getMessage()), e);
        }
    }

    private boolean isSettling() {
        return settling.getStatus() == Animation.Status.RUNNING;
    }

    private void unavailable(String reason) {
        status.set(new Unavailable(reason));
    }
}
