package deckline.content.machine.rules;

import static deckline.psg.chip.Registers.CHANNELS;

import deckline.content.machine.Cue;
import deckline.content.machine.Machine;
import deckline.content.machine.Pitch;
import deckline.content.machine.Song;
import deckline.content.machine.State;
import deckline.content.machine.Voice;
import deckline.content.machine.score.Pluck;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What a new machine starts as: an empty song, and for each of its game's events a cue that will play over music. */
final class Template {
    private static final int TICK_MS = 20;

    /** Events whose names say what they mean, with the deck's own pitches where it has one. The first match wins. */
    private static final List<Effect> EFFECTS = List.of(
            new Effect("move|step|plan", "1100 Hz", 0.06),
            new Effect("select|confirm|menu", "1500 Hz", 0.14),
            new Effect("refuse|cancel|wasted", "400 Hz", 0.2),
            new Effect("win|victory|success", "E6", 1.2),
            new Effect("lose|defeat|lockout|abandon", "A2", 1.2));

    /** Any other event takes the next note of a scale in which no two clash. */
    private static final List<String> SCALE = List.of("A4", "C5", "D5", "E5", "G5", "A5", "C6", "D6", "E4", "G4");

    /** For a machine that does not yet know its game. */
    private static final List<String> USUAL_EVENTS = List.of("move", "select", "refuse");

    /** These call for a tune, and not a blip. */
    private static final Set<String> MUSICAL_EVENTS = Set.of("title", "story", "ending");

    private record Effect(String events, String note, double seconds) {}

    private Template() {}

    static Machine of(String name, List<String> events) {
        List<Cue> cues = new ArrayList<>();
        List<String> answered = (events.isEmpty() ? USUAL_EVENTS : events)
                .stream()
                        .filter(event -> !MUSICAL_EVENTS.contains(event))
                        .limit(Machine.MAX_PARTS)
                        .toList();
        for (String event : answered) {
            Effect effect = EFFECTS.stream()
                    .filter(known -> event.matches(known.events()))
                    .findFirst()
                    .orElseGet(() -> new Effect(event, SCALE.get(cues.size() % SCALE.size()), 0.3));
            cues.add(Cue.of(
                    event,
                    event,
                    Voice.of(Pluck.step(Pitch.parse(effect.note()), effect.seconds()))
                            .aloneOn(CHANNELS - 1)));
        }
        return new Machine(name, TICK_MS, List.of(State.playing("start", Song.blank())), List.of(), cues, List.of());
    }
}
