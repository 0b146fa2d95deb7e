package deckline.engine.display;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;

class FontTest {
    @Test
    void theFontAndGeometryGlyphsMatchTheDecksChecksums() throws IOException {
        assertThat(vectors("font|geometry")).hasSize(188).allSatisfy(FontTest::matchesChecksum);
    }

    @Test
    void onlyTheDecksBlankGlyphsAreBlank() throws IOException {
        assertThat(vectors("blank")).isNotEmpty().allSatisfy(FontTest::matchesChecksum);
        assertThat(vectors("drawn"))
                .isNotEmpty()
                .allSatisfy(row -> assertThat(glyph(row)).isNotEqualTo(new byte[8]));
    }

    @Test
    void everyGlyphHasACharacterThatShowsIt() throws IOException {
        assertThat(vectors("font|geometry|drawn")).allSatisfy(row -> {
            int code = CodePage.code(CodePage.character(Integer.decode(row[0])));
            assertThat(glyph(Font.STANDARD, code)).isEqualTo(glyph(row));
        });
    }

    @Test
    void aFontFileReplacesEveryGlyph() {
        byte[] file = new byte[Font.FILE_BYTES];
        file['A' * 8 + 2] = 0x55;
        assertThat(glyph(Font.ofBase64(Font.ofFile(file).toBase64()), 'A')).containsExactly(0, 0, 0x55, 0, 0, 0, 0, 0);
        assertThatIllegalArgumentException().isThrownBy(() -> Font.ofFile(new byte[2047]));
    }

    @Test
    void designersTextIsComposedAndFoldedIntoTheCodePage() {
        assertThat(CodePage.decode(CodePage.encode("Cafe\u0301 “a”\r\n░"))).isEqualTo("Café \"a\" ░");
        assertThat(CodePage.encode("é░")).isEqualTo("\u00D8\u00A5");
        assertThat(CodePage.unshowable("Señor 🙂 ñ\0")).containsExactly("ñ", "🙂", "\0");
    }

    private static void matchesChecksum(String[] row) {
        CRC32 crc = new CRC32();
        crc.update(glyph(row));
        assertThat(crc.getValue()).as(row[0]).isEqualTo(Long.parseLong(row[2], 16));
    }

    private static byte[] glyph(String[] row) {
        return glyph(Font.STANDARD, Integer.decode(row[0]));
    }

    private static byte[] glyph(Font font, int code) {
        byte[] rows = new byte[Font.SIZE];
        for (int y = 0; y < rows.length; y++) {
            rows[y] = (byte) font.row(code, y);
        }
        return rows;
    }

    private static List<String[]> vectors(String kinds) throws IOException {
        try (InputStream in = FontTest.class.getResourceAsStream("glyphs.tsv")) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .map(line -> line.split("\t"))
                    .filter(row -> row[1].matches(kinds))
                    .toList();
        }
    }
}
