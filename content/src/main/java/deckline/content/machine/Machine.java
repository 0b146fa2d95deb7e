package deckline.content.machine;

import deckline.content.asset.Asset;
import deckline.content.json.Default;
import deckline.content.json.Help;
import deckline.content.json.Range;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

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

        @Help("Short sounds that play on events, over a state or in front of it.")
        List<Cue> cues,

        @Help("Instruments of the machine's own, besides the kit's.")
        List<Instrument> instruments)
        implements Asset {

    /** States and cues are numbered with one byte each in the cart, and 255 means any. */
    public static final int MAX_PARTS = 250;

    public Machine {
        states = List.copyOf(states);
        transitions = List.copyOf(transitions);
        cues = List.copyOf(cues);
        instruments = List.copyOf(instruments);
    }

    /** A machine of one state. */
    public static Machine of(String name, int tickMs, State state) {
        return new Machine(name, tickMs, List.of(state), List.of(), List.of(), List.of());
    }

    /** The machine's own instrument of that name, or else the kit's, or else one that changes nothing. */
    public Instrument instrument(String id) {
        return id.isEmpty()
                ? Instrument.NONE
                : allInstruments()
                        .filter(each -> each.id().equals(id))
                        .findFirst()
                        .orElse(Instrument.NONE);
    }

    public List<String> instrumentIds() {
        return allInstruments().map(Instrument::id).distinct().toList();
    }

    public List<String> drumIds() {
        return Stream.concat(Instrument.KIT.stream(), instruments.stream())
                .map(Instrument::id)
                .distinct()
                .filter(id -> instrument(id).drum())
                .toList();
    }

    private Stream<Instrument> allInstruments() {
        return Stream.concat(instruments.stream(), Instrument.KIT.stream());
    }

    /** Whether a cart can hold its states and cues, whatever else is wrong with it. */
    public boolean isPlayable() {
        return !states.isEmpty() && Math.max(states.size(), cues.size()) <= MAX_PARTS;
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

    public double seconds(long ticks) {
        return ticks * tickMs / 1000.0;
    }

    /** A length as a number of ticks, of which there is always at least one. */
    public int ticks(double seconds) {
        return (int) Math.max(1, Math.min(1e8, Math.rint(seconds * 1000 / Math.max(1, tickMs))));
    }
}
