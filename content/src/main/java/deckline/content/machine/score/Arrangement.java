package deckline.content.machine.score;

import deckline.content.machine.Machine;
import deckline.content.machine.Song;
import deckline.content.machine.Step;
import deckline.content.machine.Voice;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a song out as three plain voices. Each step starts on the tick nearest to its true time, so nothing drifts. */
final class Arrangement {
    private final Machine machine;
    private final Song song;
    private final int clock;
    private final double[] starts;
    private final List<Step> steps = new ArrayList<>();
    private @Nullable Integer loop;
    private long written;

    private Arrangement(Machine machine, Song song, int clock) {
        this.machine = machine;
        this.song = song;
        this.clock = clock;
        starts = song.starts();
    }

    static Voice voice(Machine machine, Song song, int channel, int clock) {
        return new Arrangement(machine, song, clock).write(channel);
    }

    private Voice write(int channel) {
        for (int place = 0; place < song.order().size() && written <= Score.MAX_TICKS; place++) {
            if (place == song.loop() && !song.once()) {
                loop = steps.size();
            }
            int rows = song.barsAt(place) * song.rowsPerBar();
            int row = 0;
            for (Step step : song.patternAt(place)
                    .map(bars -> bars.voices().get(channel).steps())
                    .orElse(List.of())) {
                row = Math.min(rows, row + Math.max(1, Math.min(rows, step.rows())));
                add(
                        step.transposed(song.order().get(place).transpose(), clock),
                        starts[place] + row * song.rowSeconds(place));
            }
            add(Step.rest(0), starts[place + 1]);
        }
        if (loop == null || loop == steps.size()) {
            loop = null;
            steps.add(Step.rest(0));
        }
        return new Voice(false, loop, steps);
    }

    /** A step that is over before the next tick is left out. */
    private void add(Step step, double endSeconds) {
        // The nudge makes a time that lies half way between two ticks round the same way in every bar.
        long end = Math.round(endSeconds * 1000 / Math.max(1, machine.tickMs()) + 1e-6);
        if (end <= written) {
            return;
        }
        double seconds = machine.seconds(end - written);
        written = end;
        Step before = steps.isEmpty() ? Step.rest(0) : steps.get(steps.size() - 1);
        if (step.hold() && !steps.isEmpty() && !Integer.valueOf(steps.size()).equals(loop)) {
            steps.set(steps.size() - 1, before.lasting(before.seconds() + seconds));
        } else {
            steps.add((step.hold() ? before : step).lasting(seconds));
        }
    }
}
