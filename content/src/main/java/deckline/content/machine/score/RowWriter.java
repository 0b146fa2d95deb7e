package deckline.content.machine.score;

import static deckline.psg.chip.Registers.CHANNELS;
import static deckline.psg.chip.Registers.ENVELOPE_PERIOD;
import static deckline.psg.chip.Registers.ENVELOPE_SHAPE;
import static deckline.psg.chip.Registers.MIXER;

import deckline.content.machine.score.Passage.Row;
import deckline.psg.chip.Registers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Turns a score into the fewest rows: a register is written only when it changes and can be heard. */
final class RowWriter {
    private static final int UNKNOWN = -1;
    private static final int TONE = 0b000_001;
    private static final int NOISE = 0b001_000;

    private final Score score;
    private final List<Row> rows = new ArrayList<>();
    private final int[] registers = new int[Registers.COUNT];

    /** Tones open and noise closed, until a voice wants otherwise. */
    private int mixer = 0b111_000;

    private int kept = 0b111_111;

    /** The open channels that the score never sounds. They are hushed once, before the loop, and then left to cues. */
    private final int free;

    RowWriter(Score score) {
        this.score = score;
        free = score.open() & score.silentChannels();
    }

    Passage write() {
        int loopRow = UNKNOWN;
        int loopMixer = 0;
        List<List<Sound>> ticks = score.ticks();
        IntStream.range(0, CHANNELS)
                .filter(this::isFree)
                .forEach(channel -> rows.add(new Row(Registers.VOLUME + channel, 0, 0, 0)));
        for (int tick = 0; tick < ticks.size(); tick++) {
            boolean loops = tick == score.loopStart();
            if (tick == 0 || loops) {
                // The loop is entered from its own end, and from any cue, so it takes nothing for granted.
                Arrays.fill(registers, UNKNOWN);
            }
            loopRow = loops ? rows.size() : loopRow;
            if (loops || score.changesAt(tick)) {
                forgetLent(tick);
                writeTick(ticks.get(tick));
            }
            loopMixer = loops ? mixer & ~kept : loopMixer;
            // Something played once ends on the writes of its last tick, with no wait.
            if (loopRow != UNKNOWN || tick < ticks.size() - 1) {
                waitOneTick();
            }
        }
        return new Passage(rows, loopRow == UNKNOWN ? 0 : rows.size() - loopRow, loopMixer, kept);
    }

    private boolean isFree(int channel) {
        return (free & (1 << channel)) != 0;
    }

    /** A cue may have been on a lent channel, so whatever the song next does there is written whole. */
    private void forgetLent(int tick) {
        for (int channel = 0; channel < CHANNELS && tick > 0; channel++) {
            Sound now = score.ticks().get(tick).get(channel);
            if ((score.open() & (1 << channel)) != 0
                    && !now.equals(score.ticks().get(tick - 1).get(channel).held())) {
                registers[2 * channel] = UNKNOWN;
                registers[2 * channel + 1] = UNKNOWN;
                registers[Registers.VOLUME + channel] = UNKNOWN;
            }
        }
    }

    private void writeTick(List<Sound> sounds) {
        for (int channel = 0; channel < CHANNELS; channel++) {
            tune(channel, sounds.get(channel));
        }
        if (registers[MIXER] != (mixer & ~kept)) {
            writeMixer();
        }
        // Where two voices disagree the first wins, and the problem list says so.
        sounds.stream()
                .filter(sound -> sound.noise() > 0)
                .findFirst()
                .ifPresent(sound -> set(Registers.NOISE_PERIOD, sound.noise()));
        boolean strikes = sounds.stream().anyMatch(sound -> sound.usesEnvelope() && sound.strikes());
        sounds.stream().filter(Sound::usesEnvelope).findFirst().ifPresent(sound -> envelope(sound, strikes));
        for (int channel = 0; channel < CHANNELS; channel++) {
            if (!sounds.get(channel).equals(Sound.UNTOUCHED) && !isFree(channel)) {
                set(Registers.VOLUME + channel, sounds.get(channel).volume());
            }
        }
    }

    private void tune(int channel, Sound sound) {
        int bits = (TONE | NOISE) << channel;
        if (!sound.equals(Sound.UNTOUCHED) && (kept & bits) != 0) {
            kept &= ~bits;
            registers[MIXER] = UNKNOWN;
        }
        if (sound.isAudible()) {
            mixer = (mixer & ~bits) | (((sound.tone() > 0 ? 0 : TONE) | (sound.noise() > 0 ? 0 : NOISE)) << channel);
        }
        if (sound.tone() > 0) {
            setPair(2 * channel, sound.tone());
        }
    }

    private void envelope(Sound sound, boolean strikes) {
        setPair(ENVELOPE_PERIOD, sound.envelopePeriod());
        if (strikes || (sound.buzzes() && registers[ENVELOPE_SHAPE] != sound.shape())) {
            registers[ENVELOPE_SHAPE] = UNKNOWN;
            set(ENVELOPE_SHAPE, sound.shape());
        }
    }

    private void waitOneTick() {
        if (rows.get(rows.size() - 1).dwell() == Score.MAX_DWELL) {
            // Writing the mixer again changes nothing, and gives a row to wait on.
            writeMixer();
        }
        Row last = rows.remove(rows.size() - 1);
        rows.add(new Row(last.register(), last.value(), last.dwell() + 1, last.kept()));
    }

    private void writeMixer() {
        registers[MIXER] = mixer & ~kept;
        rows.add(new Row(MIXER, registers[MIXER], 0, kept));
    }

    private void setPair(int low, int value) {
        set(low, value & 0xFF);
        set(low + 1, value >> 8);
    }

    private void set(int register, int value) {
        if (registers[register] != value) {
            registers[register] = value;
            rows.add(new Row(register, value, 0, 0));
        }
    }
}
