package deckline.content.machine.score;

import static deckline.psg.chip.Registers.CHANNELS;

import deckline.content.machine.Cue;
import deckline.content.machine.Machine;
import deckline.content.machine.Part;
import deckline.content.machine.Song;
import deckline.content.machine.State;
import deckline.content.machine.Transition;
import deckline.psg.chip.Registers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Three voices, tick by tick.
 *
 * @param ticks for each tick, a sound for each channel
 * @param loopStart the tick that follows the last; for something played once, the number of ticks
 * @param open the channels that cues may be written to as it plays, as a bit for each
 */
public record Score(List<List<Sound>> ticks, int loopStart, int open) {
    public static final Score SILENCE = new Score(List.of(Collections.nCopies(CHANNELS, Sound.SILENT)), 0, 0);

    /** Twenty minutes at the usual tick. Past this a score is not worked out. */
    public static final int MAX_TICKS = 24_000;

    /** The most ticks that one row can wait. */
    static final int MAX_DWELL = 255;

    /** A state and its timed successors, or nothing if together they pass {@link #MAX_TICKS}. */
    public static Optional<Score> of(Machine machine, State state, int clock) {
        List<State> chain = chain(machine, state);
        return ofChain(machine, chain, clock).map(score -> {
            Score whole = state.song() == null ? score : score.withShortestLoop();
            return new Score(whole.ticks, whole.loopStart, whole.openChannels(machine, chain));
        });
    }

    private static Optional<Score> ofChain(Machine machine, List<State> chain, int clock) {
        State last = chain.get(chain.size() - 1);
        Optional<Transition> back = machine.timerOf(last.id());
        List<List<Sound>> ticks = new ArrayList<>();
        if (back.isEmpty()) {
            boolean fits = appendTimed(machine, chain.subList(0, chain.size() - 1), clock, ticks);
            return fits ? settle(machine, Line.of(machine, last, clock), clock, ticks) : Optional.empty();
        }
        int turn = chain.indexOf(machine.states().get(machine.indexOf(back.get().to())));
        List<State> cycle = chain.subList(turn, chain.size());
        // A voice that is kept on entering the cycle sounds differently the first time round.
        boolean keeps = cycle.get(0).voices().stream().anyMatch(voice -> voice.keep());
        boolean fits = appendTimed(machine, keeps ? chain : chain.subList(0, turn), clock, ticks);
        int loopStart = ticks.size();
        return fits && appendTimed(machine, cycle, clock, ticks)
                ? Optional.of(new Score(ticks, loopStart, 0))
                : Optional.empty();
    }

    /** A cue, which lasts as long as its longest voice. A shorter voice falls silent at its end. */
    public static Optional<Score> of(Machine machine, Cue cue, int clock) {
        List<Line> lines = Line.of(machine, cue, clock);
        long length = lines.stream().mapToLong(Line::length).max().orElse(0);
        if (length > MAX_TICKS) {
            return Optional.empty();
        }
        List<List<Sound>> ticks = new ArrayList<>();
        for (int tick = 0; tick <= length; tick++) {
            List<Sound> sounds = new ArrayList<>();
            for (Line line : lines) {
                sounds.add(line.length() == 0 ? Sound.UNTOUCHED : tick < line.length() ? line.at(tick) : Sound.SILENT);
            }
            ticks.add(sounds);
        }
        return Optional.of(new Score(ticks, ticks.size(), 0));
    }

    /** The state, then each state that a timer leads to, until one has none or comes round again. */
    public static List<State> chain(Machine machine, State first) {
        List<State> chain = new ArrayList<>();
        Optional<State> next = Optional.of(first);
        while (next.isPresent() && !chain.contains(next.get())) {
            chain.add(next.get());
            next = machine.timerOf(next.get().id())
                    .map(timer -> machine.states().get(machine.indexOf(timer.to())));
        }
        return chain;
    }

    /** The state that this one counts as, for events. */
    public static State settled(Machine machine, State state) {
        List<State> chain = chain(machine, state);
        return chain.get(chain.size() - 1);
    }

    /** Whether anything is to be done at this tick. Most ticks only repeat the one before. */
    public boolean changesAt(int tick) {
        List<Sound> now = ticks.get(tick);
        return tick == 0
                || !now.equals(ticks.get(tick - 1))
                || now.get(0).strikes()
                || now.get(1).strikes()
                || now.get(2).strikes();
    }

    /** What the voices do beneath a cue. A steady one sounds on; one that moves rests, since the track cannot move it. */
    public Score beneathCue() {
        List<List<Sound>> loop = ticks.subList(loopStart, ticks.size());
        List<Sound> sounds = new ArrayList<>();
        for (int i = 0; i < CHANNELS; i++) {
            int channel = i;
            Sound first = loop.get(0).get(channel);
            sounds.add(loop.stream().allMatch(tick -> tick.get(channel).equals(first)) ? first : Sound.SILENT);
        }
        return new Score(List.of(sounds), 1, 0);
    }

    /** Whether starting its loop again would go unheard. */
    public boolean isStill() {
        return IntStream.range(loopStart + 1, ticks.size()).noneMatch(this::changesAt);
    }

    /** The channels that never sound, as a bit for each. A kept one may be sounding. */
    public int silentChannels() {
        return IntStream.range(0, CHANNELS)
                .filter(channel ->
                        ticks.stream().allMatch(tick -> tick.get(channel).equals(Sound.SILENT)))
                .map(channel -> 1 << channel)
                .sum();
    }

    private int openChannels(Machine machine, List<State> chain) {
        List<Sound> first = ticks.get(0);
        boolean keepsEnvelope = IntStream.range(0, CHANNELS)
                .filter(channel -> first.get(channel).equals(Sound.UNTOUCHED))
                .anyMatch(channel ->
                        machine.states().stream().anyMatch(other -> mayUseEnvelope(machine, other, channel)));
        if (keepsEnvelope || ticks.stream().anyMatch(tick -> tick.stream().anyMatch(Sound::usesEnvelope))) {
            return 0;
        }
        Song song = chain.get(0).song();
        boolean lends = chain.size() == 1 && song != null && song.lend() != Song.Lent.NONE;
        int silent = silentChannels();
        return song != null && lends && silent == 0 ? 1 << song.lend().ordinal() : silent;
    }

    private static boolean mayUseEnvelope(Machine machine, State state, int channel) {
        Song song = state.song();
        return (song == null ? Stream.<Part>of(state) : song.patterns().stream())
                .flatMap(part -> part.voices().get(channel).steps().stream())
                .anyMatch(step -> step.envelope() != null
                        || machine.instrument(step.instrument()).envelope() != null);
    }

    /** An order that plays the same thing twice over needs it only once. */
    private Score withShortestLoop() {
        int length = ticks.size() - loopStart;
        int longest = isStill() ? 0 : length / 2;
        for (int turn = 2; turn <= longest; turn++) {
            if (length % turn == 0
                    && ticks.subList(loopStart + turn, ticks.size())
                            .equals(ticks.subList(loopStart, ticks.size() - turn))) {
                return new Score(ticks.subList(0, loopStart + turn), loopStart, open);
            }
        }
        return this;
    }

    private static boolean appendTimed(Machine machine, List<State> states, int clock, List<List<Sound>> ticks) {
        return states.stream().allMatch(state -> {
            double seconds = machine.timerOf(state.id()).map(Transition::after).orElseThrow();
            return append(Line.of(machine, state, clock), machine.ticks(seconds), ticks);
        });
    }

    private static Optional<Score> settle(Machine machine, List<Line> lines, int clock, List<List<Sound>> ticks) {
        long intro = lines.stream().mapToLong(Line::intro).max().orElse(0);
        long cycle = Line.common(lines.stream().mapToLong(Line::cycle));
        if (cycle == 1) {
            cycle = stillLoop(lines.stream().map(line -> line.at(intro)).toList(), machine.tickMs(), clock);
        }
        long loopStart = ticks.size() + intro;
        return append(lines, intro + cycle, ticks)
                ? Optional.of(new Score(ticks, (int) loopStart, 0))
                : Optional.empty();
    }

    /** The loop restarts a repeating envelope, so it is made to last a whole number of its waves, as near as may be. */
    private static int stillLoop(List<Sound> sounds, int tickMs, int clock) {
        Optional<Sound> buzz = sounds.stream().filter(Sound::buzzes).findFirst();
        if (buzz.isEmpty()) {
            return MAX_DWELL;
        }
        double wave = 2000 * Registers.rampSeconds(clock, buzz.get().envelopePeriod()) / Math.max(1, tickMs);
        int best = MAX_DWELL;
        for (int ticks = MAX_DWELL / 2; ticks <= MAX_DWELL + wave; ticks++) {
            if (Math.abs(Math.IEEEremainder(ticks, wave)) < Math.abs(Math.IEEEremainder(best, wave))) {
                best = ticks;
            }
        }
        return best;
    }

    private static boolean append(List<Line> lines, long length, List<List<Sound>> ticks) {
        if (ticks.size() + length > MAX_TICKS) {
            return false;
        }
        for (long tick = 0; tick < length; ) {
            Sound[] sounds = new Sound[CHANNELS];
            long run = length - tick;
            for (int channel = 0; channel < CHANNELS; channel++) {
                Sound sound = lines.get(channel).at(tick);
                run = Math.min(run, lines.get(channel).steadyFor(tick));
                boolean inherits = sound.equals(Sound.UNTOUCHED) && !ticks.isEmpty();
                sounds[channel] =
                        inherits ? ticks.get(ticks.size() - 1).get(channel).held() : sound;
            }
            ticks.addAll(Collections.nCopies((int) run, List.of(sounds)));
            tick += run;
        }
        return true;
    }
}
