package deckline.engine.cipher;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Something that happened, as the voice remembers it. */
public record Event(String type, List<Affect> affects, Map<Slot, String> slots) {
    public Event {
        affects = List.copyOf(affects);
        slots = Collections.unmodifiableMap(new TreeMap<>(slots));
    }

    public Affect strongest() {
        return affects.isEmpty() ? Affect.ROUTINE : Collections.max(affects);
    }
}
