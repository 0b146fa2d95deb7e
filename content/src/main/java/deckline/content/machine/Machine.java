package deckline.content.machine;

import deckline.content.asset.Asset;
import deckline.content.json.Default;
import deckline.content.json.Help;
import deckline.content.json.Range;
import java.util.List;
import java.util.Optional;

/** A cart's sound: states that play, transitions between them, and cues that play over them. */
public record Machine(
        @Help("The machine's name in the studio.") String name,

        @Default("50")
        @Range(min = 5, max = 255)
        @Help(
                "The track's tick, in milliseconds. Every length is rounded to it. The deck's usual tick is 50; a shorter one gives finer fades and more rows.")
        int tickMs,

        @Help("The states. The cart starts in the first.") List<State> states,
        @Help("The ways from one state to another.") List<Transition> transitions,

        @Help("Short sounds that play over a state, then hand back to it.")
        List<Cue> cues)
        implements Asset {

    /** States and cues are numbered with one byte each in the cart, and 255 means any. */
    public static final int MAX_PARTS = 250;

    public Machine {
        states = List.copyOf(states);
        transitions = List.copyOf(transitions);
        cues = List.copyOf(cues);
    }

    /** The index of the state with that id, or -1. */
    public int indexOf(String stateId) {
        for (int i = 0; i < states.size(); i++) {
            if (states.get(i).id().equals(stateId)) {
                return i;
            }
        }
        return -1;
    }

    public List<String> stateIds() {
        return states.stream().map(State::id).toList();
    }

    /** The transition that ends the state after a time, if it has one. */
    public Optional<Transition> timerOf(String stateId) {
        return transitions.stream()
                .filter(way -> way.isTimed() && way.from().contains(stateId) && indexOf(way.to()) >= 0)
                .findFirst();
    }

    /** A length as a number of ticks, of which there is always at least one. */
    public int ticks(double seconds) {
        return (int) Math.max(1, Math.min(1e8, Math.rint(seconds * 1000 / Math.max(1, tickMs))));
    }
}
