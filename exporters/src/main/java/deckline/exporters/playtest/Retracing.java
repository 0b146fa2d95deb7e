package deckline.exporters.playtest;

import deckline.engine.deck.CartFault;
import deckline.engine.deck.Deck;
import deckline.engine.deck.Input;
import deckline.engine.playtest.RunLog;
import deckline.engine.search.Interrupts;
import deckline.exporters.replay.Replayer;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A run as it plays on the project's cart today.
 *
 * @param endings one for each of the run's attempts, or empty where the keys no longer start that mission
 */
record Retracing(Trace trace, List<Optional<Ending>> endings, boolean faulted) {
    /** No cart needs longer than this between keys to notice that time has passed. */
    private static final long LONGEST_GAP_MILLIS = 60_000;

    static Retracing of(Run run, TestedCart cart, Deck deck, Replayer.Image image) {
        List<String> missions = image.missions();
        RunLog log = new RunLog(
                run.id(),
                image.container(),
                missions,
                run.launch()
                        .withMission(cart.contract(run)
                                .map(id -> missions.indexOf(id) + 1)
                                .orElse(0)));
        int played = 0;
        int faultAt = Integer.MAX_VALUE;
        try {
            log.boot(deck);
            for (Input input : run.inputs()) {
                Interrupts.checkpoint();
                deck.pass(Math.min(LONGEST_GAP_MILLIS, run.times().get(played++) - deck.millis()));
                log.send(deck, input);
            }
        } catch (CartFault fault) {
            faultAt = played;
        }
        NavigableMap<Integer, RunLog.Attempt> byStart = new TreeMap<>();
        log.attempts().forEach(attempt -> byStart.put(attempt.from(), attempt));
        List<Optional<Ending>> endings = new ArrayList<>();
        for (Run.Go then : run.attempts()) {
            boolean stopped = faultAt <= then.to();
            // A new story page may start the mission a key later.
            // An ending that comes only after the attempt's own keys is the work of those that followed it.
            endings.add(byStart.subMap(then.from(), true, Math.max(then.from(), then.to() - 1), true).values().stream()
                    .findFirst()
                    .filter(now -> now.mission()
                            == (missions.isEmpty() ? then.mission() : missions.indexOf(cart.missionOf(then)) + 1))
                    .map(now -> Ending.of(now.to() > then.to() ? null : now.outcome(), stopped)));
        }
        return new Retracing(new Trace(log.places(), log.falls()), endings, faultAt != Integer.MAX_VALUE);
    }
}
