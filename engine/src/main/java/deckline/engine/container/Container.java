package deckline.engine.container;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import deckline.engine.profile.Checksum;
import deckline.engine.profile.DeviceProfile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;

/**
 * A .kn86 file: an 80-byte little-endian header, then its sections.
 *
 * @param name the file's name, for messages
 * @param source the code section, a char a byte, without any terminator
 * @param checksumRules the coverages under which the stored checksum is right
 */
public record Container(
        String name,
        int fileSize,
        int version,
        long cartId,
        String capability,
        int requiredApi,
        int requiredVm,
        Section code,
        Section staticData,
        Section debug,
        long checksum,
        List<Checksum> checksumRules,
        String source) {

    public static final int MAX_BYTES = 16 << 20;
    public static final int CAPABILITY_BYTES = 32;

    private static final String MAGIC = "KN86";
    private static final int FORMAT_VERSION = 2;
    private static final int RUNTIME_VERSION = 0x0100;
    private static final int HEADER_BYTES = 80;
    private static final int VERSION_AT = 0x04;
    private static final int CART_ID_AT = 0x08;
    private static final int CAPABILITY_AT = 0x0C;
    private static final int API_AT = 0x2C;
    private static final int VM_AT = 0x2E;
    private static final int CODE_AT = 0x30;
    private static final int STATIC_AT = 0x38;
    private static final int DEBUG_AT = 0x40;
    private static final int CHECKSUM_AT = 0x48;

    public record Section(int offset, int size) {}

    /** The file for a cart whose source is deck text, a char a byte. */
    public static byte[] write(long cartId, String capability, String source, DeviceProfile.Cartridge rules) {
        byte[] label = capability.getBytes(ISO_8859_1);
        if (label.length > CAPABILITY_BYTES) {
            throw new IllegalArgumentException("capability " + capability + " is longer than 32 bytes");
        }
        Section code = new Section(HEADER_BYTES, source.length() + (rules.codeTerminator() ? 1 : 0));
        byte[] file = new byte[HEADER_BYTES + code.size()];
        ByteBuffer header = littleEndian(file)
                .put(0, MAGIC.getBytes(ISO_8859_1))
                .putShort(VERSION_AT, (short) FORMAT_VERSION)
                .putInt(CART_ID_AT, (int) cartId)
                .put(CAPABILITY_AT, label)
                .putShort(API_AT, (short) RUNTIME_VERSION)
                .putShort(VM_AT, (short) RUNTIME_VERSION)
                .putInt(CODE_AT, code.offset())
                .putInt(CODE_AT + Integer.BYTES, code.size())
                .put(HEADER_BYTES, source.getBytes(ISO_8859_1));
        header.putInt(CHECKSUM_AT, (int) crc(file, code, rules.checksum()));
        return file;
    }

    /** Reads a file as {@link #read(String, byte[])} does, and no more of it than a cart may hold. */
    public static Container read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return read(file.toString(), in.readNBytes(MAX_BYTES + 1));
        }
    }

    /**
     * Reads a cart's structure. Whether a deck would accept it is for {@link #verify}.
     *
     * @throws BadCartException if the file is not a cart, or is cut short
     */
    public static Container read(String name, byte[] file) {
        checkOutline(name, file);
        ByteBuffer header = littleEndian(file);
        int version = header.getChar(VERSION_AT);
        if (version != FORMAT_VERSION) {
            throw new BadCartException(
                    name, VERSION_AT, "container version " + version + "; only version 2 can be read");
        }
        Section code = section(name, header, CODE_AT, "code");
        if (code.size() == 0) {
            throw new BadCartException(name, CODE_AT, "the code section is empty");
        }
        long checksum = Integer.toUnsignedLong(header.getInt(CHECKSUM_AT));
        List<Checksum> rules = new ArrayList<>();
        for (Checksum rule : Checksum.values()) {
            if (crc(file, code, rule) == checksum) {
                rules.add(rule);
            }
        }
        return new Container(
                name,
                file.length,
                version,
                Integer.toUnsignedLong(header.getInt(CART_ID_AT)),
                textUpToZero(file, CAPABILITY_AT, CAPABILITY_BYTES),
                header.getChar(API_AT),
                header.getChar(VM_AT),
                code,
                section(name, header, STATIC_AT, "static"),
                section(name, header, DEBUG_AT, "debug"),
                checksum,
                List.copyOf(rules),
                textUpToZero(file, code.offset(), code.size()));
    }

    /** Whether a zero byte ends the source inside the code section. */
    public boolean terminated() {
        return source.length() < code.size();
    }

    /**
     * Decides whether the cart may run.
     *
     * @param insist whether to accept, with a warning, a cart that the deck would refuse
     * @return a warning, if the checksum does not follow the expected rule
     * @throws BadCartException if the cart needs a newer runtime, or is damaged
     */
    public Optional<String> verify(Checksum expected, boolean insist) {
        Optional<BadCartException> refusal = refusal();
        if (refusal.isPresent()) {
            if (!insist) {
                throw refusal.get();
            }
            return refusal.map(BadCartException::getMessage);
        }
        if (checksumRules.contains(expected)) {
            return Optional.empty();
        }
        return Optional.of(name + ": its checksum covers "
                + checksumRules.get(0).coverage() + ", but the device profile expects " + expected.coverage());
    }

    private Optional<BadCartException> refusal() {
        if (requiredApi > RUNTIME_VERSION) {
            return refusal(API_AT, "the cart needs API version 0x%04X; the deck has 0x0100", requiredApi);
        }
        if (requiredVm > RUNTIME_VERSION) {
            return refusal(VM_AT, "the cart needs VM version 0x%04X; the deck has 0x0100", requiredVm);
        }
        return checksumRules.isEmpty()
                ? refusal(
                        CHECKSUM_AT, "checksum 0x%08X follows no known rule, so the cart is probably corrupt", checksum)
                : Optional.empty();
    }

    private Optional<BadCartException> refusal(int at, String format, long value) {
        return Optional.of(new BadCartException(name, at, String.format(format, value)));
    }

    private static void checkOutline(String name, byte[] file) {
        if (file.length > MAX_BYTES) {
            throw new BadCartException(name, "the file is larger than 16 MiB, the limit for a cart");
        }
        if (!MAGIC.startsWith(new String(file, 0, Math.min(file.length, MAGIC.length()), ISO_8859_1))) {
            throw new BadCartException(name, 0, "not a cart: the magic bytes are not KN86");
        }
        if (file.length < HEADER_BYTES) {
            throw new BadCartException(name, file.length, "the file is truncated inside its 80-byte header");
        }
    }

    private static Section section(String name, ByteBuffer header, int at, String label) {
        long offset = Integer.toUnsignedLong(header.getInt(at));
        long size = Integer.toUnsignedLong(header.getInt(at + Integer.BYTES));
        if (size == 0) {
            return new Section(0, 0);
        }
        if (offset < HEADER_BYTES) {
            throw new BadCartException(
                    name, at, "the " + label + " section starts at byte " + offset + ", inside the header");
        }
        if (offset + size > header.capacity()) {
            throw new BadCartException(
                    name,
                    at,
                    "the " + label + " section ends at byte " + (offset + size) + " of " + header.capacity()
                            + ": the file is truncated or corrupt");
        }
        return new Section((int) offset, (int) size);
    }

    private static long crc(byte[] file, Section code, Checksum rule) {
        CRC32 crc = new CRC32();
        int afterField = CHECKSUM_AT + Integer.BYTES;
        switch (rule) {
            case FILE_ZEROED, FILE_SKIPPED -> {
                crc.update(file, 0, CHECKSUM_AT);
                crc.update(new byte[rule == Checksum.FILE_ZEROED ? Integer.BYTES : 0]);
                crc.update(file, afterField, file.length - afterField);
            }
            case AFTER_HEADER -> crc.update(file, HEADER_BYTES, file.length - HEADER_BYTES);
            case CODE -> crc.update(file, code.offset(), code.size());
            case HEADER -> crc.update(file, 0, CHECKSUM_AT);
        }
        return crc.getValue();
    }

    private static String textUpToZero(byte[] file, int from, int size) {
        int length = 0;
        while (length < size && file[from + length] != 0) {
            length++;
        }
        return new String(file, from, length, ISO_8859_1);
    }

    private static ByteBuffer littleEndian(byte[] file) {
        return ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
    }
}
