package deckline.psg.output;

import deckline.psg.chip.Registers;
import deckline.psg.chip.Ym2149;
import deckline.psg.stream.RegisterWrite;
import java.util.ArrayList;
import java.util.List;

/**
 * The recent past of the audio output, for scopes and logs. The audio thread must never wait for a
 * reader, so there is no lock: a reader may see a block that is half replaced, for one frame.
 */
public final class Monitor {
    /** How many samples are kept. */
    public static final int SAMPLES = 8192;

    /** The trace that holds the filtered sum; 0 to 2 are the channels. */
    public static final int MIX = Registers.CHANNELS;

    private static final int WRITES = 1024;

    private final float[][] traces = new float[MIX + 1][SAMPLES];
    private final int[] registers = new int[Registers.COUNT];
    private final long[] writes = new long[WRITES];
    private volatile long samplesSeen;
    private volatile long writesSeen;
    private volatile int clock = Ym2149.DEFAULT_CLOCK;

    /** Samples rendered so far. */
    public long samplesSeen() {
        return samplesSeen;
    }

    /** Writes made so far. */
    public long writesSeen() {
        return writesSeen;
    }

    public int clock() {
        return clock;
    }

    public int[] registers() {
        return registers.clone();
    }

    /** Fills {@code out} with the newest samples of a trace, oldest first. */
    public void trace(int trace, float[] out) {
        long first = samplesSeen - out.length;
        for (int i = 0; i < out.length; i++) {
            out[i] = traces[trace][(int) ((first + i) & (SAMPLES - 1))];
        }
    }

    /** The writes that are still kept, from number {@code first} on. */
    public List<RegisterWrite> writesSince(long first) {
        List<RegisterWrite> list = new ArrayList<>();
        long end = writesSeen;
        for (long i = Math.max(first, end - WRITES); i < end; i++) {
            long write = writes[(int) (i % WRITES)];
            list.add(new RegisterWrite(write >> 16, (int) (write >> 8) & 0xFF, (int) write & 0xFF));
        }
        return list;
    }

    void retune(int hertz) {
        clock = hertz;
    }

    void wrote(int register, int value) {
        long count = writesSeen;
        registers[register] = value;
        writes[(int) (count % WRITES)] = (samplesSeen << 16) | ((long) register << 8) | value;
        writesSeen = count + 1;
    }

    void rendered(Ym2149 chip, float sample) {
        long count = samplesSeen;
        int at = (int) (count & (SAMPLES - 1));
        for (int channel = 0; channel < MIX; channel++) {
            traces[channel][at] = (float) chip.level(channel);
        }
        traces[MIX][at] = sample;
        samplesSeen = count + 1;
    }
}
