package deckline.psg.track;

import static deckline.psg.chip.Registers.CHANNELS;
import static deckline.psg.chip.Registers.MAX_VOLUME;
import static deckline.psg.chip.Registers.MIXER;
import static deckline.psg.chip.Registers.VOLUME;

import deckline.psg.chip.Registers;
import deckline.psg.chip.Ym2149;
import deckline.psg.stream.RegisterSink;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The firmware's sound driver: turns calls, and the passing of time, into timed register writes.
 * Time is passed in, as samples. Not thread-safe.
 */
public final class TrackPlayer {
    public static final int HANDLES = 4;

    private static final long NEVER = Long.MAX_VALUE;
    private static final int ALL_CLOSED = 0b111_111;

    private final int clock;
    private final RegisterSink sink;
    private final @Nullable Track[] tracks = new Track[HANDLES];

    /** As the cart wrote them, before any fade. */
    private final int[] registers = new int[Registers.COUNT];

    private long now;
    private @Nullable Track playing;
    private int handle;
    private int row;
    private long startedAt;

    /** From the start of the track to {@link #row}; summed in milliseconds so as not to drift. */
    private long rowMillis;

    private boolean loops;
    private long fadeStart = NEVER;
    private long fadeSamples;
    private int attenuation;

    public TrackPlayer(int clock, RegisterSink sink) {
        this.clock = clock;
        this.sink = sink;
        registers[MIXER] = ALL_CLOSED;
    }

    public static long samples(long millis) {
        return millis * Ym2149.SAMPLE_RATE / 1000;
    }

    public int clock() {
        return clock;
    }

    public long now() {
        return now;
    }

    /** {@code music-current}: the handle that is playing. */
    public OptionalInt current() {
        return playing == null ? OptionalInt.empty() : OptionalInt.of(handle);
    }

    /** The register's value, as last written. */
    public int read(int register) {
        int value = registers[register];
        boolean fades = Registers.isVolume(register) && value <= MAX_VOLUME;
        return fades ? Math.max(0, value - attenuation) : value;
    }

    /** An independent player in the same state, which writes to another sink. */
    public TrackPlayer copy(RegisterSink otherSink) {
        TrackPlayer copy = new TrackPlayer(clock, otherSink);
        System.arraycopy(tracks, 0, copy.tracks, 0, HANDLES);
        System.arraycopy(registers, 0, copy.registers, 0, Registers.COUNT);
        copy.now = now;
        copy.playing = playing;
        copy.handle = handle;
        copy.row = row;
        copy.startedAt = startedAt;
        copy.rowMillis = rowMillis;
        copy.loops = loops;
        copy.fadeStart = fadeStart;
        copy.fadeSamples = fadeSamples;
        copy.attenuation = attenuation;
        return copy;
    }

    /** When the next write is due if no call comes first, or {@link Long#MAX_VALUE}. */
    public long nextWrite() {
        return Math.min(nextRow(), nextFadeStep());
    }

    /** Makes every write that is due up to and including that sample. Time never runs back. */
    public void advanceTo(long sample) {
        for (long due = nextWrite(); due <= sample && due != NEVER; due = nextWrite()) {
            now = due;
            if (due == nextFadeStep()) {
                fadeOneStep();
            } else if (playing != null) {
                playRow(playing);
            }
        }
        now = Math.max(now, sample);
    }

    /** Makes the call now, and returns false if the firmware would refuse it. */
    public boolean call(SoundCall call) {
        if (call instanceof SoundCall.Tone tone) {
            return tone(tone);
        } else if (call instanceof SoundCall.Define define) {
            return define(define.handle(), define.track());
        } else if (call instanceof SoundCall.Play play) {
            return play(play.handle());
        } else if (call instanceof SoundCall.Write write) {
            if (write.register() < 0 || write.register() >= Registers.COUNT) {
                return false;
            }
            write(write.register(), write.value());
        } else if (call instanceof SoundCall.Noise noise) {
            write(Registers.NOISE_PERIOD, clamp(noise.period(), Registers.MAX_NOISE_PERIOD));
        } else if (call instanceof SoundCall.Envelope envelope) {
            writePair(Registers.ENVELOPE_PERIOD, clamp(envelope.period(), Registers.MAX_ENVELOPE_PERIOD));
            write(Registers.ENVELOPE_SHAPE, envelope.shape());
        } else if (call instanceof SoundCall.Fade fade && fade.millis() > 0) {
            fade(fade.millis());
        } else if (call instanceof SoundCall.Silence) {
            silence();
        } else {
            stop();
        }
        return true;
    }

    private boolean tone(SoundCall.Tone tone) {
        int channel = tone.channel();
        if (channel < 0 || channel >= CHANNELS) {
            return false;
        }
        boolean sounds = tone.hertz() > 0;
        if (sounds) {
            long period = Registers.periodOf(clock, tone.hertz());
            writePair(2 * channel, Math.max(1, clamp(period, Registers.MAX_TONE_PERIOD)));
            write(MIXER, registers[MIXER] & ~(1 << channel));
        }
        write(VOLUME + channel, sounds ? clamp(tone.volume(), MAX_VOLUME) : 0);
        return true;
    }

    private boolean define(int slot, Track track) {
        if (slot < 0 || slot >= HANDLES) {
            return false;
        }
        tracks[slot] = track;
        return true;
    }

    private boolean play(int slot) {
        Track track = slot < 0 || slot >= HANDLES ? null : tracks[slot];
        if (track == null) {
            return false;
        }
        playing = track;
        handle = slot;
        row = 0;
        startedAt = now;
        rowMillis = 0;
        loops = track.repeats();
        fadeStart = NEVER;
        attenuation = 0;
        advanceTo(now);
        return true;
    }

    private void playRow(Track track) {
        Track.Row next = track.rows().get(row);
        write(next.register(), next.value());
        // Capped far beyond any session, so that a hostile dwell cannot overflow the clock.
        rowMillis += Math.min((long) next.dwell() * track.tickMillis(), 1L << 40);
        row = row + 1 == track.rows().size() && loops ? track.loopStart() : row + 1;
    }

    private long nextRow() {
        return playing == null || row == playing.rows().size() ? NEVER : startedAt + samples(rowMillis);
    }

    private void fade(int millis) {
        if (playing != null && fadeStart == NEVER) {
            fadeStart = now;
            fadeSamples = samples(millis);
        }
    }

    private long nextFadeStep() {
        return fadeStart == NEVER ? NEVER : fadeStart + fadeSamples * (attenuation + 1) / MAX_VOLUME;
    }

    private void fadeOneStep() {
        if (++attenuation == MAX_VOLUME) {
            stop();
            return;
        }
        for (int register = VOLUME; register < VOLUME + CHANNELS; register++) {
            write(register, registers[register]);
        }
    }

    private void stop() {
        playing = null;
        fadeStart = NEVER;
        attenuation = 0;
        silence();
    }

    private void silence() {
        for (int channel = 0; channel < CHANNELS; channel++) {
            write(VOLUME + channel, 0);
        }
        write(MIXER, ALL_CLOSED);
    }

    private void writePair(int low, int value) {
        write(low, value);
        write(low + 1, value >> 8);
    }

    private void write(int register, int value) {
        registers[register] = Registers.mask(register, value);
        sink.write(now, register, read(register));
    }

    private static int clamp(long value, int most) {
        return (int) Math.max(0, Math.min(most, value));
    }
}
