package deckline.exporters.picture;

import deckline.content.json.BadInputException;
import deckline.engine.container.Container;
import deckline.engine.deck.Deck;
import deckline.engine.deck.DeckListener;
import deckline.engine.deck.Engine;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.engine.profile.DeviceProfile;
import java.util.ArrayList;
import java.util.List;

/** Plays a run and keeps every frame of it, those of animations included, with how long each was shown. */
public final class Film implements DeckListener {
    private static final int MAX_SHOTS = 4000;
    private static final int LAST_SHOT_MS = 2500;

    /** After the last key the voice may have lines queued. It is given this many turns of this long. */
    private static final int VOICE_TURNS = 25;

    private static final int VOICE_TURN_MS = 400;

    public record Shot(Still still, long millis) {}

    private final Deck deck;
    private final List<Shot> shots = new ArrayList<>();
    private final boolean withOled;
    private long lastCut;

    public Film(Container cart, DeviceProfile profile, Launch launch, boolean withOled) {
        this.withOled = withOled;
        deck = new Deck(cart, profile, launch, Engine.METERED, this);
    }

    /** Stops {@link #shoot} from another thread. */
    public void cancel() {
        deck.cancel();
    }

    /** @throws BadInputException if the run has more than 4,000 different frames */
    public List<Shot> shoot(List<Input> inputs) {
        deck.boot();
        cut();
        for (Input input : inputs) {
            deck.play(input);
            cut();
        }
        for (int turn = 0;
                withOled
                        && turn < VOICE_TURNS
                        && !deck.voice()
                                .frame()
                                .rows()
                                .equals(deck.voice().settled().rows());
                turn++) {
            deck.pass(VOICE_TURN_MS);
            cut();
        }
        lengthenLast(LAST_SHOT_MS);
        return List.copyOf(shots);
    }

    @Override
    public void presented() {
        cut();
    }

    private void cut() {
        Still still = new Still(deck.frame(), withOled ? deck.voice().frame() : null);
        if (!shots.isEmpty()) {
            lengthenLast(deck.millis() - lastCut);
        }
        lastCut = deck.millis();
        if (shots.isEmpty() || !shots.get(shots.size() - 1).still().equals(still)) {
            shots.add(new Shot(still, 0));
        }
        if (shots.size() > MAX_SHOTS) {
            throw new BadInputException("the run has more than 4,000 frames, the limit for a GIF; use fewer keys");
        }
    }

    private void lengthenLast(long millis) {
        Shot last = shots.remove(shots.size() - 1);
        shots.add(new Shot(last.still(), last.millis() + millis));
    }
}
