package deckline.psg.dump;

import deckline.psg.chip.Registers;
import deckline.psg.stream.RegisterSink;
import java.util.List;
import java.util.OptionalLong;

/** Reads a ZX Spectrum .psg file: the registers that change in each frame. */
final class PsgReader {
    /** The file gives no clock, so it is the Spectrum's. */
    static final int CLOCK = 1_773_400;

    static final int FRAMES_PER_SECOND = 50;
    static final int HEADER = 16;
    static final int NEXT_FRAME = 0xFF;

    private static final int FIRST_VERSION_WITH_RATE = 10;
    private static final int SKIP_FRAMES = 0xFE;
    private static final int END = 0xFD;

    private final byte[] bytes;

    PsgReader(byte[] bytes) {
        this.bytes = bytes;
    }

    Dump read() {
        return new Dump(
                "PSG", true, Dump.Tags.NONE, Streams.collect(CLOCK, this::play), OptionalLong.empty(), List.of());
    }

    private long play(RegisterSink sink) {
        boolean bare = new Cursor(bytes, 4, "the PSG header").next() == NEXT_FRAME;
        Cursor in = new Cursor(bytes, new Cursor(bytes, bare ? 4 : HEADER, "the PSG header").at(), "a register write");
        int stated = !bare && (bytes[4] & 0xFF) >= FIRST_VERSION_WITH_RATE ? bytes[5] & 0xFF : 0;
        int rate = stated == 0 ? FRAMES_PER_SECOND : stated;
        long opened = 0;
        while (in.left() > 0) {
            int command = in.next();
            if (command == END) {
                break;
            } else if (command == NEXT_FRAME) {
                opened++;
            } else if (command == SKIP_FRAMES) {
                opened += 4L * in.next();
            } else if (command >= 16) {
                throw new BadDumpException("it is damaged: byte " + (in.at() - 1) + " names register " + command
                        + ", and the chip has 16");
            } else {
                int value = in.next();
                if (command < Registers.COUNT) {
                    sink.write(Streams.sampleOf(Math.max(0, opened - 1), rate), command, value);
                }
            }
        }
        return Streams.sampleOf(opened, rate);
    }
}
