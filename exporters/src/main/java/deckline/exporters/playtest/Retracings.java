package deckline.exporters.playtest;

import deckline.content.asset.Project;
import deckline.engine.playtest.RunLog;
import deckline.engine.profile.DeviceProfile;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.replay.Replayer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;

/** Remembers how each run last played, so that an edit to sound, voice or another cart plays nothing again. Any thread may use it. */
public final class Retracings {
    private record Known(String build, DeviceProfile profile, Retracing retracing) {}

    private final Map<Run, Known> known = new ConcurrentHashMap<>();

    /** Plays runs on one project's carts. The answer is empty if the cart cannot be built, or no longer has the run's mission. */
    BiFunction<Run, TestedCart, Optional<Retracing>> on(Project project, CartBuilder builder, List<Run> runs) {
        known.keySet().retainAll(Set.copyOf(runs));
        Replayer replayer = new Replayer(builder, project);
        return (run, cart) -> cart.replay(run, "", 0)
                .filter(start -> cart.trouble().isEmpty())
                .map(start -> replayer.onDeck(start, (deck, image) -> {
                    String build = RunLog.build(image.container());
                    Known last = known.get(run);
                    if (last == null
                            || !last.build().equals(build)
                            || !last.profile().equals(project.profile())) {
                        last = new Known(build, project.profile(), Retracing.of(run, cart, deck, image));
                        known.put(run, last);
                    }
                    return last.retracing();
                }));
    }
}
