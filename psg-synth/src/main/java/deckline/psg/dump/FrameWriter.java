package deckline.psg.dump;

import static deckline.psg.chip.Registers.ENVELOPE_SHAPE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import deckline.psg.chip.Registers;
import deckline.psg.stream.RegisterStream;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Writes the two formats that are made of frames: YM5 and PSG. */
final class FrameWriter {
    private static final int YM_HEADER = 34;
    private static final int FINEST_RATE = 200;

    private FrameWriter() {}

    /** The lowest of the rates that players know on which the stream fits, or else the highest. */
    static int ymRate(RegisterStream stream) {
        return IntStream.of(50, 60, 100)
                .filter(rate -> Frames.fit(stream, rate))
                .findFirst()
                .orElse(FINEST_RATE);
    }

    static byte[] ym(Dump dump) {
        RegisterStream stream = dump.stream();
        int rate = ymRate(stream);
        int count = Math.max(1, Frames.count(stream.samples(), rate));
        Dump.Tags tags = dump.tags();
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        for (String tag : new String[] {tags.title(), tags.author(), tags.comment()}) {
            text.writeBytes((tag.replace('\0', ' ') + '\0').getBytes(ISO_8859_1));
        }
        ByteBuffer file = ByteBuffer.allocate(YM_HEADER + text.size() + 16 * count + 4);
        file.put("YM5!LeOnArD!".getBytes(ISO_8859_1))
                .putInt(count)
                .putInt(1)
                .putShort((short) 0)
                .putInt(stream.clock());
        file.putShort((short) rate)
                .putInt(Frames.count(dump.loop().orElse(0), rate))
                .putShort((short) 0)
                .put(text.toByteArray());
        Frames frames = new Frames(stream, 0, rate);
        for (int frame = 0; frame < count; frame++) {
            frames.advance();
            int[] registers = frames.registers(stream.clock());
            registers[ENVELOPE_SHAPE] = frames.struck() ? registers[ENVELOPE_SHAPE] : YmReader.NO_WRITE;
            for (int register = 0; register < Registers.COUNT; register++) {
                file.put(file.position() + register * count + frame, (byte) registers[register]);
            }
        }
        return file.put(file.capacity() - 4, "End!".getBytes(ISO_8859_1)).array();
    }

    static byte[] psg(RegisterStream stream) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(Arrays.copyOf("PSG\u001A".getBytes(ISO_8859_1), PsgReader.HEADER));
        Frames frames = new Frames(stream, 0, PsgReader.FRAMES_PER_SECOND);
        int[] last = new int[Registers.COUNT];
        Arrays.fill(last, -1);
        for (int left = Math.max(1, Frames.count(stream.samples(), PsgReader.FRAMES_PER_SECOND)); left > 0; left--) {
            frames.advance();
            int[] registers = frames.registers(PsgReader.CLOCK);
            file.write(PsgReader.NEXT_FRAME);
            for (int register = 0; register < Registers.COUNT; register++) {
                if (register == ENVELOPE_SHAPE ? frames.struck() : registers[register] != last[register]) {
                    file.write(register);
                    file.write(registers[register]);
                }
            }
            last = registers;
        }
        return file.toByteArray();
    }
}
