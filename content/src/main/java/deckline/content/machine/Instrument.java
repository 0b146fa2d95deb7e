package deckline.content.machine;

import deckline.content.files.Bundled;
import deckline.content.json.Default;
import deckline.content.json.Help;
import deckline.content.json.Json;
import deckline.content.json.Range;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a note changes as it sounds. Each sequence starts again with each note. */
public record Instrument(
        @Help("The name by which steps use it. It takes the place of the kit's instrument of that name.")
        String id,

        @Default("0.02")
        @Range(min = 0.005, max = 10)
        @Help("How long each number of a sequence lasts, in seconds. It is at least one tick.")
        double frameSeconds,

        @Default("")
        @Help(
                "Volumes from 0 to 15, where 15 is the note's own, such as 15 13*3 | 12 11. A star repeats a number, and what follows the bar loops.")
        Sequence volume,

        @Default("") @Help("Semitones from the note, such as | 0 4 7 for a major chord.")
        Sequence arpeggio,

        @Default("")
        @Help("What is added to the tone period, so that more is lower. Multiples of 256 take the least room.")
        Sequence pitch,

        @Default("") @Help("Noise periods from 1 (hiss) to 31 (rumble), or 0 for none.")
        Sequence noise,

        @Default("0")
        @Range(min = 0, max = 200)
        @Help("How far the vibrato swings each way, in cents. It takes a row for every tick.")
        int vibratoCents,

        @Default("0.16") @Range(min = 0.02, max = 2) @Help("How long one wave of the vibrato takes, in seconds.")
        double vibratoSeconds,

        @Default("0.3") @Range(min = 0, max = 10) @Help("How long a note sounds before its vibrato starts, in seconds.")
        double vibratoDelay,

        @Help("Takes the volume from the chip's envelope, which cues then cannot use.") @Nullable
        Envelope envelope,

        @Default("false")
        @Help("Tunes a repeating envelope to the note, and plays it in place of the tone: a buzz bass.")
        boolean buzz,

        @Default("false") @Help("Its steps need no note, and so are never transposed.")
        boolean drum,

        @Help("The pitch of a step that has none. A drum without one is noise alone.") @Nullable
        Pitch note) {

    /** Leaves a step as it is written. */
    public static final Instrument NONE = Json.read("{\"id\": \"\"}", Instrument.class);

    /** The instruments that every machine can use. */
    public static final List<Instrument> KIT =
            List.copyOf(Json.readList(Bundled.read("deckline/sound/kit.json").orElseThrow(), Instrument.class));

    public List<Sequence> sequences() {
        return List.of(volume, arpeggio, pitch, noise);
    }
}
