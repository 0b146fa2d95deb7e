package deckline.exporters.machine;

import static deckline.psg.chip.Registers.CHANNELS;

import deckline.content.machine.Envelope;
import deckline.content.machine.Machine;
import deckline.content.machine.Pitch;
import deckline.content.machine.State;
import deckline.content.machine.Step;
import deckline.content.machine.Voice;
import deckline.content.machine.score.Cost;
import deckline.content.machine.score.Score;
import deckline.content.machine.score.Sound;
import deckline.psg.chip.Registers;
import deckline.psg.chip.Ym2149;
import deckline.psg.dump.Frames;
import deckline.psg.stream.RegisterStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A register dump from some moment on, taken at a machine's tick and retuned to the deck's clock. */
public final class Stretch {
    private final Machine machine;
    private final int clock;
    private final List<List<Sound>> channels = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());

    public Stretch(RegisterStream stream, double fromSeconds, int tickMs, int clock) {
        this.machine = Machine.of("", tickMs, State.silent(""));
        this.clock = clock;
        Frames frames = new Frames(stream, Math.round(fromSeconds * Ym2149.SAMPLE_RATE), 1000.0 / tickMs);
        int ticks = Math.min(Score.MAX_TICKS, machine.ticks(stream.seconds() - fromSeconds));
        for (int tick = 0; tick < ticks; tick++) {
            frames.advance();
            int[] registers = frames.registers(clock);
            for (int channel = 0; channel < CHANNELS; channel++) {
                channels.get(channel).add(sound(registers, channel, tick == 0 || frames.struck()));
            }
        }
    }

    /** When a stream first makes a sound, in seconds. */
    public static double firstSound(RegisterStream stream) {
        for (int i = 0; i < stream.size(); i++) {
            if (Registers.isVolume(stream.register(i)) && stream.value(i) > 0) {
                return (double) stream.sample(i) / Ym2149.SAMPLE_RATE;
            }
        }
        return 0;
    }

    /** The first {@code seconds} of it, as a state that loops. */
    public State state(String id, double seconds) {
        int ticks = Math.min(machine.ticks(seconds), channels.get(0).size());
        List<Voice> voices =
                channels.stream().map(sounds -> voice(sounds.subList(0, ticks))).toList();
        return State.of(id, voices);
    }

    public Optional<Cost> cost(double seconds) {
        return Cost.of(machine, state("", seconds), clock);
    }

    /** About the longest start of it that takes no more than so many objects, in seconds. */
    public double longestThatFits(int objects) {
        return seconds(TrackRoom.largest(
                channels.get(0).size(),
                ticks -> cost(seconds(ticks))
                        .filter(cost -> cost.fits() && cost.objects() <= objects)
                        .isPresent()));
    }

    private double seconds(int ticks) {
        return machine.seconds(ticks);
    }

    private static Sound sound(int[] registers, int channel, boolean struck) {
        int tone = Registers.toneOn(registers, channel) ? Math.max(1, Registers.tonePeriod(registers, channel)) : 0;
        int noise = Registers.noiseOn(registers, channel) ? Math.max(1, registers[Registers.NOISE_PERIOD]) : 0;
        int volume = registers[Registers.VOLUME + channel];
        return volume < Registers.USE_ENVELOPE
                ? Sound.fixed(tone, noise, volume)
                : new Sound(
                        tone,
                        noise,
                        Registers.USE_ENVELOPE,
                        registers[Registers.ENVELOPE_SHAPE],
                        Math.max(1, Registers.envelopePeriod(registers)),
                        struck);
    }

    private Voice voice(List<Sound> sounds) {
        List<Step> steps = new ArrayList<>();
        int longest = machine.ticks(Step.MAX_SECONDS) - 1;
        for (int start = 0, end = 1; start < sounds.size(); end++) {
            if (end == sounds.size()
                    || end - start == longest
                    || !sounds.get(end).equals(sounds.get(start).held())) {
                steps.add(step(sounds.get(start), seconds(end - start)));
                start = end;
            }
        }
        return steps.stream().allMatch(Step::isRest) ? Voice.SILENT : new Voice(false, 0, steps);
    }

    private Step step(Sound sound, double seconds) {
        Step rest = Step.rest(seconds);
        Pitch pitch = sound.tone() == 0 ? null : Pitch.ofPeriod(sound.tone());
        if (!sound.usesEnvelope()) {
            return sound.isAudible() ? Step.of(pitch, seconds, sound.volume(), sound.noise(), null) : rest;
        }
        double ramp = Math.rint(1e6 * Registers.rampSeconds(clock, sound.envelopePeriod())) / 1e6;
        return Step.of(
                pitch, seconds, rest.volume(), sound.noise(), new Envelope(sound.shape(), ramp, !sound.strikes()));
    }
}
