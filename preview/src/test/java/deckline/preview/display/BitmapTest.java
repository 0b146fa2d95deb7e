package deckline.preview.display;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BitmapTest {
    private static final int LIT = 0xFFE0A020;
    private static final int DARK = 0xFF000000;

    private final Bitmap bitmap =
            new Bitmap(8, 2, new byte[] {(byte) 0b1100_0001, (byte) 0b1100_0000}, line -> 0xE0A020);

    @Test
    void aWholeScaleRepeatsPixelsWithNoBlur() {
        int[] pixels = new int[24 * 6];
        bitmap.paint(pixels, 24, 6);
        for (int at = 0; at < pixels.length; at++) {
            int x = at % 24 / 3;
            assertThat(pixels[at]).isEqualTo(x < 2 || (x == 7 && at / 24 < 3) ? LIT : DARK);
        }
    }

    @Test
    void aFilteredFitKeepsALonePixelVisible() {
        int[] pixels = new int[4];
        bitmap.paint(pixels, 4, 1);
        assertThat(pixels).containsExactly(LIT, DARK, DARK, 0xFF705010);
    }
}
