package deckline.psg.output;

import java.util.List;
import javax.sound.sampled.LineUnavailableException;

/** Somewhere to send 16-bit little-endian mono samples at 44.1 kHz. Used by one thread. */
public interface Speaker extends AutoCloseable {
    /** Queues the samples, and waits while the queue is full. Returns false if the device is gone. */
    boolean write(byte[] samples);

    /** The samples that the queue can hold. */
    int capacity();

    /** Whether the queue has run dry since the last write. */
    boolean isStarved();

    @Override
    void close();

    /** The sound devices of a machine. */
    interface Devices {
        /** The names that {@link #open} accepts, besides "" for the system's default. */
        List<String> names();

        Speaker open(String name) throws LineUnavailableException;
    }
}
