package deckline.editors.machine;

import deckline.content.machine.Pitch;
import java.util.Optional;
import javafx.scene.input.KeyCode;

/** The computer keyboard as a piano, laid out as in trackers: two rows of white keys, each with black keys above. */
final class Piano {
    private static final String LOWER = "ZSXDCVGBHNJM";
    private static final String UPPER = "Q2W3ER5T6Y7UI9O0P";

    private Piano() {}

    /** The key's note, where Z is the C of that octave. */
    static Optional<Pitch> note(KeyCode key, int octave) {
        String letter = key.getName().length() == 1 ? key.getName() : "?";
        int semitones = UPPER.contains(letter) ? 12 + UPPER.indexOf(letter) : LOWER.indexOf(letter);
        return semitones < 0 ? Optional.empty() : Optional.of(Pitch.note(12 * (octave + 1) + semitones));
    }
}
