package deckline.psg.output;

import deckline.psg.chip.Ym2149;
import deckline.psg.stream.RegisterStream;
import deckline.psg.track.SoundCall;
import deckline.psg.track.TrackPlayer;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import javax.sound.sampled.LineUnavailableException;
import org.jspecify.annotations.Nullable;

/**
 * The studio's one sound output. A worker owns the line and runs its own {@link TrackPlayer}, so
 * music keeps time however busy the deck is. The device is open only while something plays.
 *
 * <p>The deck, the audition and the dump player share it. Each is an <i>owner</i>: whichever last
 * called {@link #follow} or {@link #play} is heard. Safe to call from any thread; never blocks.
 */
public final class AudioOut implements AutoCloseable {
    /** Samples rendered at a time: 5.8 ms. */
    public static final int BLOCK = 256;

    private final Speaker.Devices devices;
    private final Monitor monitor = new Monitor();
    private final Playback playback = new Playback(monitor);
    private final Thread worker = new Thread(this::work, "audio-out");
    private final AtomicReference<@Nullable Object> owner = new AtomicReference<>();
    private final AtomicInteger underruns = new AtomicInteger();
    private final List<Consumer<String>> troubleListeners = new CopyOnWriteArrayList<>();
    private volatile String device = "";
    private volatile @Nullable String trouble;
    private volatile int queueSamples;
    private volatile boolean closed;

    private AudioOut(Speaker.Devices devices) {
        this.devices = devices;
    }

    /** An output to this machine's devices. Cheap: nothing is opened until there is a sound. */
    public static AudioOut system() {
        return to(new SystemDevices());
    }

    @SuppressWarnings("ThreadPriorityCheck") // Only a hint, but a late block is heard.
    public static AudioOut to(Speaker.Devices devices) {
        AudioOut out = new AudioOut(devices);
        out.worker.setDaemon(true);
        out.worker.setPriority(Thread.MAX_PRIORITY);
        out.worker.start();
        return out;
    }

    /** Takes the output and carries on from the player's state, which is copied at once. */
    public synchronized void follow(Object who, TrackPlayer player) {
        owner.set(who);
        playback.follow(player);
        LockSupport.unpark(worker);
    }

    /**
     * Sounds a call that {@code player} has just been given. If someone else had the output, it is
     * taken over, and carries on from that player.
     */
    public synchronized void send(Object who, TrackPlayer player, SoundCall call) {
        if (isOwner(who)) {
            playback.send(call);
            LockSupport.unpark(worker);
        } else {
            follow(who, player);
        }
    }

    /** Takes the output and plays a stream once, from a sample within it. */
    public synchronized void play(Object who, RegisterStream stream, long from) {
        owner.set(who);
        playback.play(stream, from);
        LockSupport.unpark(worker);
    }

    /** Falls silent, if {@code who} still has the output. */
    public synchronized void stop(Object who) {
        if (owner.compareAndSet(who, null)) {
            playback.stop();
        }
    }

    public boolean isOwner(Object who) {
        return who.equals(owner.get());
    }

    /** How far a stream has got, while one plays. */
    public OptionalLong streamPosition() {
        long position = playback.dumpPosition();
        return position < 0 ? OptionalLong.empty() : OptionalLong.of(position);
    }

    /** From 0 to 1. */
    public void volume(double level) {
        playback.volume((float) Math.max(0, Math.min(1, level)));
    }

    public double volume() {
        return playback.volume();
    }

    /** Silences the channels whose bits are set. */
    public void mute(int channels) {
        playback.mute(channels);
    }

    public int muted() {
        return playback.muted();
    }

    /** Asks the system, which can be slow. */
    public List<String> deviceNames() {
        return devices.names();
    }

    /** One of {@link #deviceNames}, or "" for the system's default. */
    public void device(String name) {
        device = name;
    }

    public String device() {
        return device;
    }

    /** Why nothing can be heard, if the last attempt to use the device failed. */
    public Optional<String> trouble() {
        return Optional.ofNullable(trouble);
    }

    /** Hears each new {@link #trouble}, or "" when it clears, on the audio thread. */
    public void onTrouble(Consumer<String> listener) {
        troubleListeners.add(listener);
    }

    /** How often the device's queue has run dry while playing. */
    public int underruns() {
        return underruns.get();
    }

    /** The longest that a sound waits in our buffers. */
    public double latencyMillis() {
        return (queueSamples + BLOCK) * 1000.0 / Ym2149.SAMPLE_RATE;
    }

    public Monitor monitor() {
        return monitor;
    }

    @Override
    public void close() {
        closed = true;
        playback.stop();
        LockSupport.unpark(worker);
    }

    private void work() {
        while (!closed) {
            if (playback.isIdle()) {
                LockSupport.park(this);
            } else {
                play(device);
            }
        }
    }

    private void play(String name) {
        try (Speaker speaker = open(name)) {
            if (!feed(speaker, name)) {
                report("The sound device was disconnected, so the studio is silent.");
                feed(new NoSpeaker(), name);
            }
        } catch (RuntimeException failure) {
            // Only this sound is lost: the next one opens the device again.
            playback.abandon();
            report("The sound failed (" + failure + ").");
        }
    }

    /** Plays until it has been idle for two seconds, or the choice of device changes. */
    private boolean feed(Speaker speaker, String name) {
        byte[] block = new byte[2 * BLOCK];
        queueSamples = speaker.capacity();
        int idle = 0;
        boolean fed = false;
        while (idle < 2 * Ym2149.SAMPLE_RATE && name.equals(device)) {
            playback.render(block);
            // A queue that has to be refilled over several blocks has still run dry only once.
            boolean starved = speaker.isStarved();
            if (starved && fed) {
                underruns.incrementAndGet();
            }
            fed = !starved;
            if (!speaker.write(block)) {
                return false;
            }
            idle = playback.isIdle() ? idle + BLOCK : 0;
            if (closed) {
                break;
            }
        }
        return true;
    }

    private Speaker open(String name) {
        try {
            Speaker speaker = devices.open(name);
            report(null);
            return speaker;
        } catch (LineUnavailableException | RuntimeException e) {
            report("No sound device (" + e.getMessage() + "), so the studio is silent.");
            return new NoSpeaker();
        }
    }

    private void report(@Nullable String message) {
        if (!trouble().equals(Optional.ofNullable(message))) {
            trouble = message;
            troubleListeners.forEach(listener -> listener.accept(message == null ? "" : message));
        }
    }
}
