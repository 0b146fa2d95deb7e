package deckline.exporters.playtest;

import deckline.engine.deck.Input;
import java.util.ArrayList;
import java.util.List;

/** How long a tester took over their keys. */
final class Pace {
    /** A pause is a hesitation from this long, if it is also several times the attempt's usual one. */
    private static final long SHORTEST_MILLIS = 8000;

    private static final int TIMES_THE_USUAL = 4;
    /** After this long the tester had left, so it is neither a hesitation nor time played. */
    private static final long AWAY_MILLIS = 300_000;

    /** The wait before a key, which began after so many inputs. */
    record Pause(int after, long millis) {}

    private final Run run;
    private final List<Input> inputs;

    Pace(Run run) {
        this.run = run;
        inputs = run.inputs();
    }

    List<Input> inputs() {
        return inputs;
    }

    /** From after one input to after another. */
    long millis(int from, int to) {
        return pauses(from, to).stream().mapToLong(Pause::millis).sum();
    }

    List<Pause> hesitations(Run.Go attempt) {
        List<Pause> pauses = pauses(attempt.from(), attempt.to());
        long[] sorted = pauses.stream().mapToLong(Pause::millis).sorted().toArray();
        long least =
                Math.max(SHORTEST_MILLIS, sorted.length < 2 ? 0 : TIMES_THE_USUAL * sorted[(sorted.length - 1) / 2]);
        // Writing a note is not being stuck.
        return pauses.stream()
                .filter(pause -> pause.millis() >= least)
                .filter(pause -> run.notes().stream().noneMatch(note -> note.after() == pause.after()))
                .toList();
    }

    /** Beats come by themselves, so a pause runs on through them. */
    private List<Pause> pauses(int from, int to) {
        List<Pause> pauses = new ArrayList<>();
        int after = from;
        for (int at = from; at < to; at++) {
            if (inputs.get(at) != Input.Event.BEAT || at == to - 1) {
                long millis =
                        run.times().get(at) - (after == 0 ? 0 : run.times().get(after - 1));
                if (millis < AWAY_MILLIS) {
                    pauses.add(new Pause(after, millis));
                }
                after = at + 1;
            }
        }
        return pauses;
    }
}
