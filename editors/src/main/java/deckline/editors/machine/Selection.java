package deckline.editors.machine;

import static deckline.psg.chip.Registers.CHANNELS;

import deckline.content.json.Pointers;
import deckline.content.machine.Machine;
import deckline.content.machine.Part;
import deckline.content.machine.State;
import deckline.content.machine.Voice;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What is selected in a machine. The roll shows the last of the parts.
 *
 * @param cues whether the parts are cues or states
 * @param transition its index, or -1
 * @param notes indices among the notes that the shown part's sheet has on {@code channel}
 */
record Selection(boolean cues, List<Integer> parts, int transition, int channel, List<Integer> notes) {
    /** The first song, or else the first state that has notes to show. A machine often starts in silence. */
    static Selection opening(Machine machine) {
        List<State> states = machine.states();
        int first = IntStream.concat(
                        IntStream.range(0, states.size())
                                .filter(i -> states.get(i).song() != null),
                        IntStream.range(0, states.size())
                                .filter(i -> !states.get(i).isSilent()))
                .findFirst()
                .orElse(0);
        return new Selection(false, List.of(first), -1, 0, List.of())
                .within(machine)
                .voiced(machine);
    }

    /** The part, transition or voice at or around a JSON pointer. */
    Selection at(String pointer) {
        List<String> path = Pointers.steps(pointer);
        if (path.size() < 2 || !path.get(1).matches("\\d{1,9}")) {
            return withParts(false, List.of());
        }
        int index = Integer.parseInt(path.get(1));
        if (path.get(0).equals("transitions")) {
            return withTransition(index);
        }
        int voice = path.stream()
                .mapToInt(Part.VOICE_KEYS::indexOf)
                .filter(key -> key >= 0)
                .findFirst()
                .orElse(channel);
        return withParts(path.get(0).equals("cues"), List.of(index)).withNotes(voice, List.of());
    }

    Selection withParts(boolean areCues, List<Integer> indices) {
        return new Selection(areCues, indices, -1, channel, List.of());
    }

    Selection withTransition(int index) {
        return new Selection(false, cues ? List.of() : parts, index, channel, List.of());
    }

    Selection withNotes(int onChannel, List<Integer> indices) {
        return new Selection(cues, parts.isEmpty() ? parts : List.of(shown()), -1, onChannel, indices);
    }

    /** On a voice that has something to show, if this one has not. */
    Selection voiced(Machine machine) {
        List<Voice> voices = part(machine).map(Part::voices).orElse(List.of());
        int first = IntStream.concat(IntStream.of(channel), IntStream.range(0, CHANNELS))
                .filter(i -> !voices.isEmpty() && !voices.get(i).steps().isEmpty())
                .findFirst()
                .orElse(channel);
        return new Selection(cues, parts, transition, first, first == channel ? notes : List.of());
    }

    /** Without the parts and the transition that an edit or an undo has removed. */
    Selection within(Machine machine) {
        List<Integer> kept =
                parts.stream().filter(index -> index < all(machine).size()).toList();
        return new Selection(
                cues,
                kept,
                transition < machine.transitions().size() ? transition : -1,
                channel,
                kept.equals(parts) ? notes : List.of());
    }

    List<? extends Part> all(Machine machine) {
        return cues ? machine.cues() : machine.states();
    }

    Optional<Part> part(Machine machine) {
        return parts.isEmpty() || shown() >= all(machine).size()
                ? Optional.empty()
                : Optional.of(all(machine).get(shown()));
    }

    /** The index of the part that the roll shows, or -1. */
    int shown() {
        return parts.isEmpty() ? -1 : parts.get(parts.size() - 1);
    }

    String pointerOf(int part) {
        return Pointers.of(cues ? "cues" : "states", part);
    }
}
