package deckline.content.grammar;

import deckline.engine.cipher.CipherLine;
import deckline.engine.cipher.Slot;
import deckline.engine.cipher.Utterance;
import deckline.engine.cipher.Voice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The calls that one of a game's events or moments comes to: queue the lines, push the event, then emit.
 *
 * @param lines for {@link CipherLine#say}; an empty one is a silent tick
 * @param eventType the event to push, if any
 * @param emits the ticks still needed to land every line
 */
public record Cue(List<String> lines, @Nullable String eventType, int emits) {
    /** An event, at which the lines of {@code moment} are said. */
    public static Cue ofEvent(String type, Moment moment) {
        return of(moment, type);
    }

    public static Cue ofMoment(String name, Moment moment) {
        return of(moment, moment.affects().isEmpty() ? null : momentType(name));
    }

    /** Makes the calls, as a cart does, for a preview that runs no cart. Returns each tick. */
    public List<Utterance> play(CipherLine deck, Map<Slot, String> slots) {
        List<Utterance> ticks = new ArrayList<>();
        if (!lines.isEmpty()) {
            deck.say(lines);
        }
        if (eventType != null) {
            ticks.add(deck.pushEvent(eventType, slots));
        }
        for (int emit = 0; emit < emits; emit++) {
            ticks.add(deck.emit());
        }
        return ticks;
    }

    /** The event type under which a moment that has affects is remembered. */
    static String momentType(String name) {
        return "moment/" + name;
    }

    private static Cue of(Moment moment, @Nullable String eventType) {
        List<String> lines = new ArrayList<>();
        moment.lines().stream()
                .filter(line -> !line.isBlank())
                .limit(Moment.MAX_LINES)
                .forEach(line -> lines.add(Voice.clip(Spoken.text(line))));
        int emits = Math.max(0, lines.size() - (eventType == null ? 0 : 1));
        lines.addAll(Collections.nCopies(Math.max(0, Math.min(moment.silence(), Moment.MAX_SILENCE)), ""));
        return new Cue(List.copyOf(lines), eventType, emits);
    }
}
