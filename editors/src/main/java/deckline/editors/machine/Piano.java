package deckline.editors.machine;

import deckline.content.machine.Cue;
import deckline.content.machine.Machine;
import deckline.content.machine.Pitch;
import deckline.content.machine.Step;
import deckline.content.machine.Voice;
import deckline.content.machine.score.Passage;
import deckline.content.machine.score.Score;
import deckline.preview.keys.Keyboard;
import deckline.psg.chip.Registers;
import deckline.psg.output.AudioOut;
import deckline.psg.track.SoundCall;
import deckline.psg.track.Track;
import deckline.psg.track.TrackPlayer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyEvent;

/** The computer keyboard as a piano, laid out as in trackers: two rows of white keys, each with black keys above. */
final class Piano {
    private Piano() {}

    /** The key's note, where the piano's first key is the C of that octave. */
    static Optional<Pitch> note(Keyboard keyboard, KeyEvent key, int octave) {
        return keyboard.semitone(key).map(semitone -> Pitch.note(12 * (octave + 1) + semitone));
    }

    /** Takes the output for {@code owner}, and sounds up to a second of one step with the other channels silent. */
    static void sound(AudioOut audio, Object owner, Machine machine, int clock, Step step, int channel) {
        List<Voice> voices = new ArrayList<>(Collections.nCopies(Registers.CHANNELS, Voice.of(Step.rest(0))));
        voices.set(channel, Voice.of(step.lasting(Math.min(1, step.seconds()))));
        Cue note = Cue.of("", "", voices);
        List<Track.Row> rows = Passage.of(Score.of(machine, note, clock).orElseThrow()).rows().stream()
                .map(row -> new Track.Row(Track.RAW, row.register(), row.value(), row.dwell()))
                .toList();
        TrackPlayer player = new TrackPlayer(clock, (sample, register, value) -> {});
        audio.follow(owner, player);
        audio.send(owner, player, new SoundCall.Define(0, new Track(rows.size() - 1, machine.tickMs(), rows)));
        audio.send(owner, player, new SoundCall.Play(0));
    }
}
