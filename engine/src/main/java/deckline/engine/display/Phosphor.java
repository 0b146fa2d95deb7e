package deckline.engine.display;

/** The one colour of the main display. */
public enum Phosphor {
    AMBER(0xE504),
    WHITE(0xF79E),
    GREEN(0x3FE6);

    private final int rgb565;

    Phosphor(int rgb565) {
        this.rgb565 = rgb565;
    }

    /** The colour as 0xRRGGBB, widened by shifting, as in the deck's own screenshots. */
    public int rgb() {
        return (rgb565 >> 11) << 19 | (rgb565 >> 5 & 0x3F) << 10 | (rgb565 & 0x1F) << 3;
    }
}
