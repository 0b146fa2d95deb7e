package deckline.content.machine;

import deckline.content.json.Default;
import deckline.content.json.Help;
import deckline.content.json.Range;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A stretch of one voice. With no note, instrument, noise or envelope, it is a rest. */
public record Step(
        @Help("The pitch: a note (C#3, where C4 is middle C), hertz (131 Hz) or a tone period (period 956).") @Nullable
        Pitch note,

        @Default("0.4")
        @Range(min = 0.001, max = Step.MAX_SECONDS)
        @Help("How long the step lasts, in seconds. A song's steps use rows.")
        double seconds,

        @Default("1")
        @Range(min = 1, max = Step.MAX_ROWS)
        @Help("How long the step lasts in a song's pattern, in rows.")
        int rows,

        @Default("") @Help("The instrument, from the machine's own or the kit. With none, the note is steady.")
        String instrument,

        @Default("false") @Help("In a song, lets the note before it sound on, as from one pattern into the next.")
        boolean hold,

        @Default("12") @Range(min = 0, max = 15) @Help("The volume, from 0 to 15. Each step up is about 3 dB.")
        int volume,

        @Range(min = 0, max = 15) @Help("The volume reached by the end of the step.") @Nullable
        Integer fadeTo,

        @Help("The pitch reached by the end of the step.") @Nullable
        Pitch glideTo,

        @Range(min = -48, max = 48) @Help("Semitones from the note, played round and round, such as 0, 4, 7.")
        List<Integer> arpeggio,

        @Default("0.05") @Range(min = 0.001, max = 10) @Help("How long each note of the arpeggio lasts, in seconds.")
        double arpeggioSeconds,

        @Default("0")
        @Range(min = 0, max = 31)
        @Help("The noise period, from 1 (hiss) to 31 (rumble), or 0 for none. The three voices share one noise.")
        int noise,

        @Help("Takes the volume from the chip's envelope, which the three voices share.") @Nullable
        Envelope envelope) {

    public static final int MAX_SECONDS = 600;
    public static final int MAX_ROWS = 24_576;

    public Step {
        arpeggio = List.copyOf(arpeggio);
    }

    /** A steady step. */
    public static Step of(@Nullable Pitch note, double seconds, int volume, int noise, @Nullable Envelope envelope) {
        return new Step(note, seconds, 1, "", false, volume, null, null, List.of(), 0.05, noise, envelope);
    }

    /** A step of a pattern. With no note and no instrument, it is a rest. */
    public static Step played(@Nullable Pitch note, int rows, String instrument, int volume) {
        return new Step(note, 0.4, rows, instrument, false, volume, null, null, List.of(), 0.05, 0, null);
    }

    /** Lets the note before it sound on. */
    public static Step held(int rows) {
        return new Step(null, 0.4, rows, "", true, 12, null, null, List.of(), 0.05, 0, null);
    }

    public static Step rest(double seconds) {
        return of(null, seconds, 12, 0, null);
    }

    public boolean isRest() {
        return note == null && noise == 0 && envelope == null && instrument.isEmpty() && !hold;
    }

    public Step lasting(double newSeconds) {
        return lasting(newSeconds, rows);
    }

    /** For a pattern, where seconds are not used. */
    public Step inRows(int newRows) {
        return lasting(0.4, newRows);
    }

    private Step lasting(double newSeconds, int newRows) {
        return new Step(
                note,
                newSeconds,
                newRows,
                instrument,
                hold,
                volume,
                fadeTo,
                glideTo,
                arpeggio,
                arpeggioSeconds,
                noise,
                envelope);
    }

    public Step transposed(int semitones, int clock) {
        return withPitch(
                note == null ? null : note.transposed(semitones, clock),
                glideTo == null ? null : glideTo.transposed(semitones, clock));
    }

    public Step withPitch(@Nullable Pitch newNote, @Nullable Pitch newGlide) {
        return new Step(
                newNote,
                seconds,
                rows,
                instrument,
                hold,
                volume,
                fadeTo,
                newGlide,
                arpeggio,
                arpeggioSeconds,
                noise,
                envelope);
    }
}
