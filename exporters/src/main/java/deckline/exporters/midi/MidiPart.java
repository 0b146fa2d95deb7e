package deckline.exporters.midi;

import deckline.content.json.Spelling;
import deckline.content.machine.Pitch;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;

/**
 * What one track of a MIDI file plays on one of its channels.
 *
 * @param program its General MIDI instrument, from 0
 * @param notes in order of their starts; there is at least one
 */
public record MidiPart(String name, boolean drums, int program, List<Note> notes) {
    /** Times are in seconds. */
    public record Note(double start, double end, int key, int velocity) {}

    double meanKey() {
        return notes.stream().mapToInt(Note::key).average().orElse(0);
    }

    /** For how many seconds any note sounds. */
    double sounding() {
        double total = 0;
        double reached = 0;
        for (Note note : notes) {
            total += Math.max(0, note.end() - Math.max(reached, note.start()));
            reached = Math.max(reached, note.end());
        }
        return total;
    }

    /** How many notes usually sound together. */
    double thickness() {
        return notes.stream().mapToDouble(note -> note.end() - note.start()).sum() / Math.max(1e-9, sounding());
    }

    boolean isBass() {
        return program / 8 == 4 || name.toLowerCase(Locale.ROOT).matches(".*bass(?!oon).*");
    }

    @Override
    public String toString() {
        IntSummaryStatistics keys = notes.stream().mapToInt(Note::key).summaryStatistics();
        return name + " (" + Spelling.count(notes.size(), drums ? "drum hit" : "note")
                + (drums ? "" : ", " + Pitch.note(keys.getMin()) + " to " + Pitch.note(keys.getMax())) + ")";
    }
}
