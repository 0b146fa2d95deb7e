package deckline.engine.display;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.Objects;

/** 256 glyphs of 8x8 pixels: eight bytes a glyph, top row first, high bit on the left. */
public final class Font {
    public static final int SIZE = 8;
    public static final int FILE_BYTES = 256 * SIZE;
    public static final Font STANDARD = new Font(standardGlyphs());

    private final byte[] rows;

    private Font(byte[] rows) {
        this.rows = rows;
    }

    /**
     * The font that a device profile holds: the standard one for empty text.
     *
     * @throws IllegalArgumentException if the text is not a font file in Base64
     */
    public static Font ofBase64(String text) {
        return text.isEmpty() ? STANDARD : ofFile(Base64.getDecoder().decode(text));
    }

    /** The same, for a view that must draw something while the profile's font is in error. */
    public static Font orStandard(String text) {
        try {
            return ofBase64(text);
        } catch (IllegalArgumentException notAFont) {
            return STANDARD;
        }
    }

    /** @throws IllegalArgumentException if the file is the wrong size */
    public static Font ofFile(byte[] file) {
        if (file.length != FILE_BYTES) {
            throw new IllegalArgumentException("a deck font has exactly 2,048 bytes: eight for each of 256 glyphs");
        }
        return new Font(file.clone());
    }

    public String toBase64() {
        return Base64.getEncoder().encodeToString(rows);
    }

    public int row(int code, int y) {
        return rows[code * SIZE + y] & 0xFF;
    }

    private static byte[] standardGlyphs() {
        byte[] rows = new byte[FILE_BYTES];
        try (InputStream in = Objects.requireNonNull(Font.class.getResourceAsStream("glyphs.txt"))) {
            for (String line : new String(in.readAllBytes(), US_ASCII).split("\n", -1)) {
                if (!line.isBlank() && !line.startsWith("#")) {
                    String glyph = line.substring(2).strip();
                    for (int y = 0; y < SIZE; y++) {
                        rows[hexByte(line, 0) * SIZE + y] = (byte) hexByte(glyph, 2 * y);
                    }
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return rows;
    }

    private static int hexByte(String text, int at) {
        return Integer.parseInt(text.substring(at, at + 2), 16);
    }
}
