package deckline.editors.machine;

import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.content.machine.Instrument;
import deckline.content.machine.Machine;
import deckline.content.machine.Step;
import deckline.content.machine.Voice;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Changes to a machine's instruments. Changing one of the kit's gives the machine its own of that name. */
final class InstrumentEdits {
    private InstrumentEdits() {}

    /** The index of the machine's own instrument of that name, or -1. */
    static int indexOf(Machine machine, String id) {
        return machine.instruments().stream().map(Instrument::id).toList().indexOf(id);
    }

    static Machine put(Machine machine, Instrument instrument) {
        int index = indexOf(machine, instrument.id());
        return Records.with(machine, "/instruments/" + (index < 0 ? "-" : String.valueOf(index)), instrument);
    }

    static Machine set(Machine machine, String id, String pointer, @Nullable Object value) {
        return put(machine, Records.with(machine.instrument(id), pointer, value));
    }

    /** Its notes go back to the kit's instrument of that name, or to none if the kit has no such thing. */
    static Machine remove(Machine machine, String id) {
        Machine without = Records.with(machine, "/instruments/" + indexOf(machine, id), null);
        return without.instrumentIds().contains(id) ? without : playing(without, id, "");
    }

    static Machine rename(Machine machine, String id, String name) {
        if (name.isBlank() || (!name.equals(id) && machine.instrumentIds().contains(name))) {
            throw new IllegalArgumentException(
                    name.isBlank() ? "an instrument needs a name" : "another instrument has that name");
        }
        Machine own = put(machine, machine.instrument(id));
        return playing(Records.with(own, Pointers.of("instruments", indexOf(own, id), "id"), name), id, name);
    }

    private static Machine playing(Machine machine, String id, String other) {
        Map<String, Voice> voices = new HashMap<>();
        Records.walk(machine, (pointer, field, value) -> {
            if (value instanceof Voice voice) {
                List<Step> steps = voice.steps().stream()
                        .map(step -> step.instrument().equals(id) ? Records.with(step, "/instrument", other) : step)
                        .toList();
                voices.put(pointer, new Voice(voice.keep(), voice.loop(), steps));
            }
        });
        Machine changed = machine;
        for (Map.Entry<String, Voice> voice : voices.entrySet()) {
            changed = Records.with(changed, voice.getKey(), voice.getValue());
        }
        return changed;
    }
}
