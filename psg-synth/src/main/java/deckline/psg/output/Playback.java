package deckline.psg.output;

import deckline.psg.chip.Registers;
import deckline.psg.chip.Ym2149;
import deckline.psg.stream.RegisterStream;
import deckline.psg.track.SoundCall;
import deckline.psg.track.TrackPlayer;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * What the audio thread plays: a live driver or a dump, through one chip, under a gain that is
 * ramped so that no start, stop or change clicks. Any thread may send; one thread renders.
 */
final class Playback {
    /** The gain crosses its whole range in 2 ms. */
    private static final float GAIN_STEP = 500f / Ym2149.SAMPLE_RATE;

    private final Queue<Change> changes = new ConcurrentLinkedQueue<>();
    private final Monitor monitor;
    private final float[] sample = new float[1];
    private Ym2149 chip = new Ym2149(Ym2149.DEFAULT_CLOCK);
    private TrackPlayer player = new TrackPlayer(Ym2149.DEFAULT_CLOCK, this::write);
    private @Nullable RegisterStream dump;
    private int nextWrite;
    private long position;
    private float gain;
    private boolean stopped = true;

    /** The clock once every change has been applied. Only senders use it. */
    private int wantedClock = Ym2149.DEFAULT_CLOCK;

    private volatile long dumpPosition = -1;
    private volatile float volume = 1;
    private volatile int muted;

    /** A change that {@code ducks} waits until the gain has ramped down to nothing. */
    private record Change(boolean ducks, Runnable action) {}

    Playback(Monitor monitor) {
        this.monitor = monitor;
    }

    void volume(float level) {
        volume = level;
    }

    float volume() {
        return volume;
    }

    void mute(int channels) {
        muted = channels;
    }

    int muted() {
        return muted;
    }

    long dumpPosition() {
        return dumpPosition;
    }

    void send(SoundCall call) {
        changes.add(new Change(false, () -> call(call)));
    }

    synchronized void follow(TrackPlayer other) {
        TrackPlayer copy = other.copy(this::write);
        Ym2149 retuned = retune(copy.clock()) ? new Ym2149(copy.clock()) : null;
        changes.add(new Change(retuned != null, () -> adopt(copy, retuned)));
    }

    synchronized void play(RegisterStream stream, long from) {
        int[] registers = new int[Registers.COUNT];
        int first = stream.applyBefore(from, registers);
        retune(stream.clock());
        Ym2149 fresh = new Ym2149(stream.clock());
        Runnable start = () -> {
            halt();
            replaceChip(fresh, stream.clock());
            for (int register = 0; register < Registers.COUNT; register++) {
                write(0, register, registers[register]);
            }
            dump = stream;
            nextWrite = first;
            position = from;
            stopped = false;
        };
        changes.add(new Change(true, start));
    }

    void stop() {
        changes.add(new Change(true, this::halt));
    }

    /** Falls silent at once. For the thread that renders. */
    void abandon() {
        halt();
        gain = 0;
        dumpPosition = -1;
    }

    /** Whether nothing sounds, and nothing will until something is sent. */
    boolean isIdle() {
        return stopped && changes.isEmpty();
    }

    /** Fills the block with 16-bit little-endian samples. */
    void render(byte[] block) {
        chip.mute(muted);
        for (int at = 0; at < block.length; at += 2) {
            boolean ducking = applyChanges();
            float target = ducking || stopped ? 0 : volume;
            gain += Math.max(-GAIN_STEP, Math.min(GAIN_STEP, target - gain));
            advance();
            chip.render(sample, 0, 1);
            monitor.rendered(chip, sample[0]);
            short pcm = Ym2149.pcm(sample[0] * gain);
            block[at] = (byte) pcm;
            block[at + 1] = (byte) (pcm >> 8);
        }
        dumpPosition = dump == null ? -1 : position;
    }

    private boolean applyChanges() {
        for (Change next = changes.peek(); next != null; next = changes.peek()) {
            if (next.ducks() && gain > 0) {
                return true;
            }
            changes.remove().action().run();
        }
        return false;
    }

    private void advance() {
        RegisterStream stream = dump;
        if (stream == null) {
            player.advanceTo(player.now() + 1);
            return;
        }
        for (; nextWrite < stream.size() && stream.sample(nextWrite) <= position; nextWrite++) {
            write(position, stream.register(nextWrite), stream.value(nextWrite));
        }
        stopped |= ++position >= stream.samples();
        if (stopped && gain == 0) {
            halt();
        }
    }

    private void call(SoundCall call) {
        if (dump == null) {
            stopped = false;
            player.call(call);
        }
    }

    /** Notes the clock that is wanted, and returns whether it is a new one. */
    private boolean retune(int clock) {
        boolean differs = clock != wantedClock;
        wantedClock = clock;
        return differs;
    }

    private void adopt(TrackPlayer next, @Nullable Ym2149 retuned) {
        if (retuned != null) {
            replaceChip(retuned, next.clock());
        }
        // Only what differs is written, so that a ringing envelope is not struck again.
        for (int register = 0; register < Registers.COUNT; register++) {
            if (chip.read(register) != next.read(register)) {
                write(0, register, next.read(register));
            }
        }
        player = next;
        dump = null;
        stopped = false;
    }

    private void replaceChip(Ym2149 next, int clock) {
        chip = next;
        chip.mute(muted);
        monitor.retune(clock);
    }

    private void halt() {
        player.call(new SoundCall.Stop());
        dump = null;
        stopped = true;
    }

    @SuppressWarnings("unused") // The time is always now; the parameter makes this a RegisterSink.
    private void write(long time, int register, int value) {
        chip.write(register, value);
        monitor.wrote(register, value);
    }
}
