package deckline.psg.stream;

import deckline.psg.chip.Registers;
import deckline.psg.chip.Ym2149;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;

/** An immutable run of timed writes to one chip: a dump, or all that a cart played. */
public final class RegisterStream {
    /** The longest stream that is read or rendered: one hour. */
    public static final long MAX_SAMPLES = 3600L * Ym2149.SAMPLE_RATE;

    private final int clock;
    private final long samples;
    private final int size;

    // Six bytes a write, since an hour's dump can hold tens of millions.
    private final int[] times;
    private final short[] writes;

    private RegisterStream(int clock, long samples, int size, int[] times, short[] writes) {
        this.clock = clock;
        this.samples = samples;
        this.size = size;
        this.times = times;
        this.writes = writes;
    }

    /** The chip's clock, in hertz. */
    public int clock() {
        return clock;
    }

    /** The length, in 44,100ths of a second. */
    public long samples() {
        return samples;
    }

    public double seconds() {
        return (double) samples / Ym2149.SAMPLE_RATE;
    }

    public int size() {
        return size;
    }

    public long sample(int index) {
        return times[index];
    }

    public int register(int index) {
        return writes[index] >> 8;
    }

    public int value(int index) {
        return writes[index] & 0xFF;
    }

    /** Applies the writes before {@code sample} to the registers, and returns the next's index. */
    public int applyBefore(long sample, int[] registers) {
        int index = 0;
        for (; index < size && times[index] < sample; index++) {
            registers[register(index)] = value(index);
        }
        return index;
    }

    /** The same stream, ending sooner. */
    public RegisterStream upTo(long sample) {
        int kept = applyBefore(sample, new int[Registers.COUNT]);
        return new RegisterStream(clock, Math.min(samples, sample), kept, times, writes);
    }

    /** A view of the writes as records. */
    public List<RegisterWrite> writes() {
        return new AbstractList<>() {
            @Override
            public RegisterWrite get(int index) {
                return new RegisterWrite(sample(index), register(index), value(index));
            }

            @Override
            public int size() {
                return size;
            }
        };
    }

    /** Collects writes into a stream. Those past {@link #MAX_SAMPLES} are left out. */
    public static final class Recorder implements RegisterSink {
        private int[] times;
        private short[] writes;
        private int size;

        public Recorder() {
            this(256);
        }

        /** Makes room for that many writes at once. */
        public Recorder(int expected) {
            times = new int[expected];
            writes = new short[expected];
        }

        @Override
        public void write(long sample, int register, int value) {
            if (sample > MAX_SAMPLES) {
                return;
            }
            if (size == times.length) {
                times = Arrays.copyOf(times, size + size / 2 + 16);
                writes = Arrays.copyOf(writes, times.length);
            }
            times[size] = (int) sample;
            writes[size++] = (short) ((register << 8) | Registers.mask(register, value));
        }

        /** The writes so far, cut or extended to {@code samples}. Recording may go on. */
        public RegisterStream stream(int clock, long samples) {
            int kept = size;
            while (kept > 0 && times[kept - 1] > samples) {
                kept--;
            }
            return new RegisterStream(clock, Math.min(samples, MAX_SAMPLES), kept, times, writes);
        }
    }
}
