package deckline.content.machine;

import deckline.content.json.Default;
import deckline.content.json.Help;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What plays until a transition fires. A voice with no steps is silent. */
public record State(
        @Help("The state's name, which transitions use.") String id,
        @Default("{}") @Help("The voice on channel A.") Voice a,
        @Default("{}") @Help("The voice on channel B.") Voice b,
        @Default("{}") @Help("The voice on channel C.") Voice c,

        @Help("A song to play, in place of the voices.") @Nullable
        Song song,

        @Help("Where the state sits in the graph. Without this, it is placed for you.") @Nullable
        Spot at)
        implements Part {

    /** A place in the graph. */
    public record Spot(
            @Help("Pixels from the left.") int x,
            @Help("Pixels from the top.") int y) {}

    public static State of(String id, List<Voice> voices) {
        return new State(id, voices.get(0), voices.get(1), voices.get(2), null, null);
    }

    /** Whether it has nothing of its own to play. */
    public boolean isSilent() {
        return (song == null ? Stream.<Part>of(this) : song.patterns().stream())
                .flatMap(part -> part.voices().stream())
                .allMatch(voice -> voice.steps().isEmpty());
    }

    public static State silent(String id) {
        return playing(id, null);
    }

    public static State playing(String id, @Nullable Song song) {
        return new State(id, Voice.SILENT, Voice.SILENT, Voice.SILENT, song, null);
    }
}
