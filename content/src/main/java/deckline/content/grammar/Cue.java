package deckline.content.grammar;

import deckline.engine.cipher.CipherLine;
import deckline.engine.cipher.Utterance;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The calls that some lines come to: queue them, push an event if there is one, and tick until they are said.
 *
 * @param lines as they are written; an empty one is a silent tick
 * @param spoken how many of them come before the silent ones
 */
public record Cue(List<String> lines, int spoken) {
    public static Cue of(List<String> written, int silence) {
        List<String> lines = new ArrayList<>();
        written.stream().filter(line -> !line.isBlank()).limit(Moment.MAX_LINES).forEach(lines::add);
        int spoken = lines.size();
        lines.addAll(Collections.nCopies(Math.max(0, Math.min(silence, Moment.MAX_SILENCE)), ""));
        return new Cue(List.copyOf(lines), spoken);
    }

    /** The event type under which a moment is remembered, if it has affects. */
    public static Optional<String> type(String name, Moment moment) {
        return moment.affects().isEmpty() ? Optional.empty() : Optional.of("moment/" + name);
    }

    /** Makes the calls, as a cart does, for a preview that runs no cart. Returns each tick. */
    public List<Utterance> play(CipherLine deck, Authored authored, Optional<String> eventType) {
        List<Utterance> ticks = new ArrayList<>();
        deck.say(lines.stream().map(authored::example).map(Spoken::text).toList());
        eventType.ifPresent(type -> ticks.add(deck.pushEvent(type, Map.of())));
        while (ticks.size() < spoken) {
            ticks.add(deck.emit());
        }
        return ticks;
    }
}
