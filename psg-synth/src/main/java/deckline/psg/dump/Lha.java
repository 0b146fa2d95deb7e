package deckline.psg.dump;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** The one-file LHA archive, with a level 0 header, that most YM files come in. */
final class Lha {
    private static final int HEADER = 22;
    private static final int MAX_BLOCK = 0xFFFF;

    /** 1 January 1980, so that equal tunes give equal files. */
    private static final int DOS_EPOCH = 0x0021_0000;

    private static final int[] CRC = crcTable();

    private Lha() {}

    static boolean wraps(byte[] file) {
        return Cursor.startsWith(file, 2, "-lh");
    }

    /** Real files have junk in the header's length, its sum and the packed size, so none of those is used. */
    static byte[] unpack(byte[] file) {
        Cursor header = new Cursor(file, 11, "the LHA header");
        long size = header.little(4);
        header.skip(5);
        int level = header.next();
        boolean stored = Cursor.startsWith(file, 2, "-lh0-");
        if (level != 0 || !(stored || Cursor.startsWith(file, 2, "-lh5-"))) {
            throw new BadDumpException("its LHA archive is not -lh5- with a level 0 header; unpack it first");
        } else if (size > Dump.MAX_BYTES) {
            throw BadDumpException.tooLarge();
        }
        header.skip(header.next());
        long expected = header.little(2);
        int start = header.at();
        byte[] bytes = stored
                ? Arrays.copyOfRange(file, start, new Cursor(file, start + size, "the LHA data").at())
                : new Lh5(file, start).inflate((int) size);
        if (crc(bytes) != expected) {
            throw new BadDumpException("its LHA data is damaged: the checksum does not match");
        }
        return bytes;
    }

    /** Some players insist on the wrapper. Each byte is written as a literal, so nothing is compressed. */
    static byte[] pack(String name, byte[] bytes) {
        Bits bits = new Bits();
        for (int from = 0; from < bytes.length; from += MAX_BLOCK) {
            int count = Math.min(MAX_BLOCK, bytes.length - from);
            // The lengths' code has the one symbol 10, which gives all 256 literals 8 bits; there are no distances.
            bits.put(count, 16).put(0, 5).put(10, 5).put(256, 9).put(0, 4).put(0, 4);
            for (int i = from; i < from + count; i++) {
                bits.put(bytes[i] & 0xFF, 8);
            }
        }
        byte[] packed = bits.put(0, 7).out.toByteArray();
        int length = HEADER + name.length();
        ByteBuffer file = ByteBuffer.allocate(length + 3 + packed.length).order(ByteOrder.LITTLE_ENDIAN);
        file.put((byte) length)
                .put((byte) 0)
                .put("-lh5-".getBytes(US_ASCII))
                .putInt(packed.length)
                .putInt(bytes.length);
        file.putInt(DOS_EPOCH)
                .put((byte) 0x20)
                .put((byte) 0)
                .put((byte) name.length())
                .put(name.getBytes(US_ASCII));
        file.putShort((short) crc(bytes)).put(packed);
        int sum = 0;
        for (int i = 2; i < 2 + length; i++) {
            sum += file.get(i);
        }
        return file.put(1, (byte) sum).array();
    }

    private static int crc(byte[] bytes) {
        int crc = 0;
        for (byte next : bytes) {
            crc = (crc >> 8) ^ CRC[(crc ^ next) & 0xFF];
        }
        return crc;
    }

    private static int[] crcTable() {
        int[] table = new int[256];
        for (int i = 0; i < table.length; i++) {
            table[i] = i;
            for (int bit = 0; bit < 8; bit++) {
                table[i] = (table[i] >> 1) ^ ((table[i] & 1) * 0xA001);
            }
        }
        return table;
    }

    /** Writes numbers high bit first. */
    private static final class Bits {
        private final ByteArrayOutputStream out = new ByteArrayOutputStream();
        private int pending;
        private int count;

        Bits put(int value, int width) {
            pending = (pending << width) | value;
            for (count += width; count >= 8; count -= 8) {
                out.write(pending >> (count - 8));
            }
            return this;
        }
    }
}
