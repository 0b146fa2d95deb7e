package deckline.editors.machine;

import deckline.content.json.Pointers;
import deckline.content.machine.Machine;
import deckline.content.machine.Part;
import deckline.content.machine.Voice;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What is selected in a machine. The roll shows the last of the parts.
 *
 * @param cues whether the parts are cues or states
 * @param transition its index, or -1
 * @param steps of the shown part's voice on {@code channel}; the last is the cursor
 */
record Selection(boolean cues, List<Integer> parts, int transition, int channel, List<Integer> steps) {
    /** The first state that has notes to show. A machine often starts in silence. */
    static Selection opening(Machine machine) {
        int first = IntStream.range(0, machine.states().size())
                .filter(i -> machine.states().get(i).voices().stream()
                        .anyMatch(voice -> !voice.steps().isEmpty()))
                .findFirst()
                .orElse(0);
        return new Selection(false, List.of(first), -1, 0, List.of())
                .within(machine)
                .voiced(machine);
    }

    /** Whatever is at or around a JSON pointer. */
    Selection at(String pointer) {
        List<String> path = Pointers.steps(pointer);
        if (path.size() < 2 || !path.get(1).matches("\\d{1,9}")) {
            return withParts(false, List.of());
        }
        int index = Integer.parseInt(path.get(1));
        if (path.get(0).equals("transitions")) {
            return withTransition(index);
        }
        Selection part = withParts(path.get(0).equals("cues"), List.of(index));
        int voice = path.size() > 2 ? Part.VOICE_KEYS.indexOf(path.get(2)) : -1;
        boolean step = path.size() > 4 && path.get(4).matches("\\d{1,9}");
        return voice < 0 ? part : part.withSteps(voice, step ? List.of(Integer.parseInt(path.get(4))) : List.of());
    }

    Selection withParts(boolean areCues, List<Integer> indices) {
        return new Selection(areCues, indices, -1, channel, List.of());
    }

    Selection withTransition(int index) {
        return new Selection(false, cues ? List.of() : parts, index, channel, List.of());
    }

    Selection withSteps(int onChannel, List<Integer> indices) {
        return new Selection(cues, parts.isEmpty() ? parts : List.of(last(parts)), -1, onChannel, indices);
    }

    /** On a voice that has something to show, if this one has not. */
    Selection voiced(Machine machine) {
        List<Voice> voices = part(machine).map(Part::voices).orElse(List.of());
        int first = IntStream.range(0, voices.size())
                .filter(i -> !voices.get(i).steps().isEmpty())
                .findFirst()
                .orElse(channel);
        return voice(machine).steps().isEmpty() ? new Selection(cues, parts, transition, first, steps) : this;
    }

    /** Without whatever an edit or an undo has removed. */
    Selection within(Machine machine) {
        List<Integer> kept =
                parts.stream().filter(index -> index < all(machine).size()).toList();
        Selection trimmed =
                new Selection(cues, kept, transition < machine.transitions().size() ? transition : -1, channel, steps);
        int count = trimmed.voice(machine).steps().size();
        return new Selection(
                cues,
                kept,
                trimmed.transition,
                channel,
                steps.stream().filter(step -> step < count).toList());
    }

    List<? extends Part> all(Machine machine) {
        return cues ? machine.cues() : machine.states();
    }

    Optional<Part> part(Machine machine) {
        return parts.isEmpty() || last(parts) >= all(machine).size()
                ? Optional.empty()
                : Optional.of(all(machine).get(last(parts)));
    }

    Voice voice(Machine machine) {
        return part(machine).map(part -> part.voices().get(channel)).orElse(Voice.SILENT);
    }

    /** The step that the keyboard acts on, or -1. */
    int cursor() {
        return steps.isEmpty() ? -1 : last(steps);
    }

    String pointerOf(int part) {
        return Pointers.of(cues ? "cues" : "states", part);
    }

    String voicePointer() {
        return pointerOf(last(parts)) + "/" + Part.VOICE_KEYS.get(channel);
    }

    List<String> stepPointers() {
        return steps.stream().map(step -> voicePointer() + "/steps/" + step).toList();
    }

    private static int last(List<Integer> indices) {
        return indices.get(indices.size() - 1);
    }
}
