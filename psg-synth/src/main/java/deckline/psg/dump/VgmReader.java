package deckline.psg.dump;

import static java.nio.charset.StandardCharsets.UTF_16LE;

import deckline.psg.chip.Registers;
import deckline.psg.stream.RegisterSink;
import deckline.psg.stream.RegisterStream;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/** Reads the first AY or YM chip of a VGM file. */
final class VgmReader {
    static final int END_POINTER = 0x04;
    static final int VERSION = 0x08;
    static final int TAGS_POINTER = 0x14;
    static final int TOTAL_SAMPLES = 0x18;
    static final int LOOP_POINTER = 0x1C;
    static final int LOOP_SAMPLES = 0x20;
    static final int DATA_POINTER = 0x34;
    static final int CLOCK = 0x74;
    static final int CHIP_TYPE = 0x78;
    static final int CHIP_FLAGS = 0x79;
    static final int YM_FAMILY = 0x10;

    static final int WRITE = 0xA0;
    static final int WAIT = 0x61;
    static final int END = 0x66;

    private static final int DATA_BLOCK = 0x67;
    private static final int HALF_CLOCK = 0x10;

    private final byte[] bytes;
    private final long version;
    private long dataStart = 0x40;
    private OptionalLong loop = OptionalLong.empty();
    private boolean otherChips;
    private boolean secondChip;
    private int unknownAt = -1;

    VgmReader(byte[] bytes) {
        this.bytes = bytes;
        version = field(VERSION, 4);
        if (version >= 0x150 && pointer(DATA_POINTER) != 0) {
            dataStart = pointer(DATA_POINTER);
        }
    }

    Dump read() {
        if (pointer(END_POINTER) > bytes.length) {
            throw new BadDumpException("the file is truncated: it has " + bytes.length + " bytes, and its header says "
                    + pointer(END_POINTER));
        }
        long clock = field(CLOCK, 4) & 0x3FFF_FFFF;
        if (clock == 0) {
            throw new BadDumpException("it has no AY or YM chip: it was recorded from other sound chips");
        }
        boolean ym = (field(CHIP_TYPE, 1) & YM_FAMILY) != 0;
        RegisterStream stream =
                Streams.collect(ym && (field(CHIP_FLAGS, 1) & HALF_CLOCK) != 0 ? clock / 2 : clock, this::play);
        List<String> leftOut = new ArrayList<>();
        if (secondChip) {
            leftOut.add("the second AY chip");
        }
        if (otherChips) {
            leftOut.add("other sound chips");
        }
        if (unknownAt >= 0) {
            leftOut.add("everything after an unknown command at byte " + unknownAt);
        }
        return new Dump("VGM %x.%02x".formatted(version >> 8, version & 0xFF), !ym, tags(), stream, loop, leftOut);
    }

    private long play(RegisterSink sink) {
        Cursor in = new Cursor(bytes, dataStart, "its commands");
        long loopAt = pointer(LOOP_POINTER);
        long now = 0;
        while (true) {
            if (in.at() == loopAt) {
                loop = OptionalLong.of(now);
            }
            int command = in.next();
            if (command == WRITE) {
                int register = in.next();
                int value = in.next();
                secondChip |= register >= 0x80;
                if (register < Registers.COUNT) {
                    sink.write(now, register, value);
                }
            } else if (command == WAIT) {
                now += in.little(2);
            } else if (command == 0x62 || command == 0x63) {
                now += command == 0x62 ? 735 : 882;
            } else if (command >> 4 == 7 || command >> 4 == 8) {
                now += (command & 15) + (command >> 4 == 7 ? 1 : 0);
                otherChips |= command >> 4 == 8;
            } else if (command == DATA_BLOCK) {
                in.skip(2);
                in.skip(in.little(4) & 0x7FFF_FFFF);
            } else if (operands(command) > 0) {
                in.skip(operands(command));
                // 0x31 only pans the AY's channels.
                otherChips |= command != 0x31;
            } else {
                unknownAt = command == END ? -1 : in.at() - 1;
                return now;
            }
        }
    }

    /** The bytes that follow another chip's command, or 0 if it is not one. */
    private int operands(int command) {
        return switch (command) {
            case 0x4F, 0x50, 0x94 -> 1;
            case 0x90, 0x91, 0x95 -> 4;
            case 0x92 -> 5;
            case 0x93 -> 10;
            case 0x68 -> 11;
            default ->
                switch (command >> 4) {
                    case 0x3 -> 1;
                    case 0x4 -> version <= 0x160 ? 1 : 2;
                    case 0x5, 0xA, 0xB -> 2;
                    case 0xC, 0xD -> 3;
                    case 0xE, 0xF -> 4;
                    default -> 0;
                };
        };
    }

    private Dump.Tags tags() {
        long at = pointer(TAGS_POINTER);
        if (at == 0 || at > bytes.length || !Cursor.startsWith(bytes, (int) at, "Gd3 ")) {
            return Dump.Tags.NONE;
        }
        Cursor in = new Cursor(bytes, at + 12, "its GD3 tags");
        List<String> texts = new ArrayList<>();
        while (texts.size() < 11) {
            texts.add(in.left() == 0 ? "" : in.text(UTF_16LE, 2));
        }
        return new Dump.Tags(texts.get(0), texts.get(6), texts.get(2).isEmpty() ? texts.get(10) : texts.get(2));
    }

    /** A pointer counts from its own position, and 0 means none. */
    private long pointer(int offset) {
        long relative = field(offset, 4);
        return relative == 0 ? 0 : offset + relative;
    }

    private long field(int offset, int size) {
        return offset + size > dataStart ? 0 : new Cursor(bytes, offset, "the VGM header").little(size);
    }
}
