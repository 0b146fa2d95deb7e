package deckline.benchmarks.deck;

import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.replay.Replay;
import deckline.engine.deck.Input;
import deckline.engine.deck.Key;
import deckline.engine.deck.Launch;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * One start of a cart, and the inputs that follow.
 *
 * @param mission its id, or "" from the mission board
 * @param saved whether the inputs are a saved replay's, and not random
 */
record Session(String mission, Launch launch, List<Input> inputs, boolean saved) {
    private static final int RANDOM_INPUTS = 40;

    /** Enough to unlock every mission. */
    private static final int REPUTATION = 99;

    /** Each replay of the cart's, and seeded random inputs in each mission and from the board. */
    static List<Session> of(Project project, String cartId) {
        List<String> missions = project.get(Cart.class, cartId).missions();
        List<Session> sessions = new ArrayList<>();
        for (Replay replay : project.all(Replay.class).values()) {
            if (replay.cart().equals(cartId)) {
                String mission = replay.mission() == null ? "" : replay.mission();
                sessions.add(new Session(mission, replay.launch(missions.indexOf(mission) + 1), replay.inputs(), true));
            }
        }
        for (int number = 0; number <= missions.size(); number++) {
            Launch launch = Launch.DEFAULT.withMission(number).withReputation(REPUTATION);
            Random random = new Random(number);
            sessions.add(new Session(
                    number == 0 ? "" : missions.get(number - 1),
                    launch.withSeed(number + 2),
                    Stream.generate(() -> anyInput(random)).limit(RANDOM_INPUTS).toList(),
                    false));
        }
        return sessions;
    }

    /** The keys that play a game come up more often than those that open its menus. */
    private static Input anyInput(Random random) {
        List<Input> playing = Input.parse("eval eval cons cons car cdr cdr back beat info:double");
        return random.nextBoolean()
                ? playing.get(random.nextInt(playing.size()))
                : Input.tap(Key.values()[random.nextInt(Key.values().length)]);
    }
}
