package deckline.psg.dump;

import deckline.psg.chip.Ym2149;
import deckline.psg.stream.RegisterSink;
import deckline.psg.stream.RegisterStream;
import java.util.function.ToLongFunction;

/** Turns a reader's writes into a stream, within the limits that every format shares. */
final class Streams {
    /** As many as the largest VGM file holds, with a wait after each. They take 96 MiB. */
    private static final int MAX_WRITES = Dump.MAX_BYTES / 4;

    private Streams() {}

    /** Plays the file twice: once to refuse it or size it, and once to keep it. It returns its length in samples. */
    static RegisterStream collect(long clock, ToLongFunction<RegisterSink> file) {
        if (clock < Ym2149.MIN_CLOCK || clock > Ym2149.MAX_CLOCK) {
            throw new BadDumpException("its chip clock is " + clock + " Hz; the synth plays " + Ym2149.MIN_CLOCK
                    + " to " + Ym2149.MAX_CLOCK);
        }
        int[] count = {0};
        long samples = file.applyAsLong((sample, register, value) -> {
            if (++count[0] > MAX_WRITES) {
                throw new BadDumpException(
                        "it makes more than " + MAX_WRITES + " register writes, the limit for a register dump");
            }
        });
        checkLength(samples);
        if (samples == 0) {
            throw new BadDumpException("it holds no sound: its length is 0");
        }
        RegisterStream.Recorder recorder = new RegisterStream.Recorder(count[0]);
        return recorder.stream((int) clock, file.applyAsLong(recorder));
    }

    static void checkLength(long samples) {
        if (samples > RegisterStream.MAX_SAMPLES) {
            throw new BadDumpException("it lasts more than one hour, the limit for a register dump");
        }
    }

    static long sampleOf(long frame, int framesPerSecond) {
        return frame * Ym2149.SAMPLE_RATE / framesPerSecond;
    }
}
