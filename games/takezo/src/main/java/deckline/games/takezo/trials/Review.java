package deckline.games.takezo.trials;

import deckline.editors.kit.bench.Playback;
import deckline.editors.kit.editor.EditorContext;
import deckline.engine.deck.Launch;
import deckline.games.takezo.match.Playout;
import deckline.games.takezo.match.Recording;
import deckline.games.takezo.match.Setup;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Takezo;
import deckline.preview.session.DeckSession;
import deckline.preview.session.Timeline;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The game that is being stepped through, if any. The board shows its position while the Review panel is showing. */
public final class Review {
    static final String PANEL = "Review";

    /** No tuning can ask for more reputation than this, so the cart's analysis tools are all unlocked. */
    private static final int LEGEND = 255;

    /** @param seed with which a deck plays the same game, if the defence was the scenario's own opponent */
    record Subject(String title, Setup setup, Playout game, OptionalInt seed) {}

    /** A position of the game as a scenario, with the move that led to it. */
    public record Frame(Scenario scenario, Playout.Ply last) {}

    private final EditorContext<Scenario> context;
    private final Supplier<Setup> setup;
    private final ObjectProperty<Optional<Subject>> subject = new SimpleObjectProperty<>(Optional.empty());
    private final IntegerProperty moves = new SimpleIntegerProperty();
    private final BooleanProperty showing = new SimpleBooleanProperty();
    private final ObservableValue<Optional<Frame>> frame =
            Bindings.createObjectBinding(this::now, subject, moves, showing);

    Review(EditorContext<Scenario> context, Supplier<Setup> setup) {
        this.context = context;
        this.setup = setup;
        context.project().addListener((value, before, now) -> {
            if (subject.get().filter(open -> !open.setup().equals(setup.get())).isPresent()) {
                moves.set(0);
                subject.set(Optional.empty());
            }
        });
    }

    /** Empty while the board is the scenario's own, which can be edited. */
    public ObservableValue<Optional<Frame>> frame() {
        return frame;
    }

    /** Gives the board back to editing. The game stays in the panel. */
    public void leave() {
        moves.set(0);
    }

    ObservableValue<Optional<Subject>> subject() {
        return subject;
    }

    /** How many of the game's moves have been made on the board. */
    ReadOnlyIntegerProperty moves() {
        return moves;
    }

    BooleanProperty showing() {
        return showing;
    }

    /** Also plays the game on the deck, whose timeline can then be scrubbed or saved as a replay. */
    void watch(String title, Recording recording) {
        open(new Subject(title, setup.get(), recording.game(), OptionalInt.of(recording.seed())));
        Playback deck = context.bench().deck();
        deck.watch(deck.missionRequest(
                context.ref(), launch(recording.seed()), recording.game().keys()));
    }

    /** For a game whose defence the deck would not play. */
    void study(String title, Playout game) {
        open(new Subject(title, setup.get(), game, OptionalInt.empty()));
        goTo(1);
    }

    private void open(Subject game) {
        moves.set(0);
        subject.set(Optional.of(game));
        context.bench().showPanel(PANEL);
    }

    void goTo(int made) {
        subject.get().ifPresent(open -> {
            moves.set(Math.max(0, Math.min(open.game().plies().size(), made)));
            open.seed().ifPresent(seed -> turnDeck(open.game(), seed));
        });
    }

    /** The deck answers a move at once, so for one of the operator's it stops at the key before, with the move ready. */
    private void turnDeck(Playout game, int seed) {
        int made = moves.get();
        boolean answered = made > 0
                && game.after(made - 1).toMove() == Side.OPERATOR
                && game.after(made).toMove() == Side.OPPONENT
                && made < game.plies().size();
        DeckSession session = context.bench().deck().session();
        Timeline run = session.timeline();
        if (run.launch().seed() == seed
                && new Timeline(run.launch(), run.steps(), run.steps().size())
                        .inputs()
                        .equals(game.keys())) {
            session.seek(game.keys(made).size() - (answered ? 1 : 0));
        }
    }

    private static Launch launch(int seed) {
        return Launch.DEFAULT.withSeed(seed).withReputation(LEGEND);
    }

    private Optional<Frame> now() {
        int made = moves.get();
        return subject.get()
                .filter(open -> showing.get() && made > 0)
                .map(open -> new Frame(
                        open.game()
                                .after(made)
                                .toScenario(
                                        open.setup().scenario(),
                                        "",
                                        open.setup().number(Takezo.FULL_HEALTH)),
                        open.game().plies().get(made - 1)));
    }
}
