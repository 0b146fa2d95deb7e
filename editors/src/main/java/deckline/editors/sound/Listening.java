package deckline.editors.sound;

import static deckline.psg.chip.Registers.CHANNELS;

import deckline.content.machine.Cue;
import deckline.content.machine.Machine;
import deckline.content.machine.Step;
import deckline.content.machine.Voice;
import deckline.content.machine.score.Passage;
import deckline.content.machine.score.Score;
import deckline.psg.output.AudioOut;
import deckline.psg.track.SoundCall;
import deckline.psg.track.Track;
import deckline.psg.track.TrackPlayer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Plays something that is not yet in any machine, such as a piano key or a file that is about to be imported. */
public final class Listening {
    private Listening() {}

    /** Takes the output for {@code owner}, and sounds up to a second of one step with the other channels silent. */
    public static void step(AudioOut audio, Object owner, Machine machine, int clock, Step step, int channel) {
        List<Voice> voices = new ArrayList<>(Collections.nCopies(CHANNELS, Voice.of(Step.rest(0))));
        voices.set(channel, Voice.of(step.lasting(Math.min(1, step.seconds()))));
        Score score = Score.of(machine, Cue.of("", "", voices), clock).orElseThrow();
        passage(audio, owner, machine.tickMs(), clock, Passage.of(score));
    }

    public static void passage(AudioOut audio, Object owner, int tickMs, int clock, Passage passage) {
        List<Track.Row> rows = passage.rows().stream()
                .map(row -> new Track.Row(Track.RAW, row.register(), row.value(), row.dwell()))
                .toList();
        Track track = new Track(rows.size() - Math.max(1, passage.loopRows()), tickMs, rows);
        TrackPlayer player = new TrackPlayer(clock, (sample, register, value) -> {});
        audio.follow(owner, player);
        audio.send(owner, player, new SoundCall.Define(0, track));
        audio.send(owner, player, new SoundCall.Play(0));
    }
}
