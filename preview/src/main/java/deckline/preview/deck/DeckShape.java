package deckline.preview.deck;

import deckline.engine.display.Frame;

/** The ways in which the deck's parts can lie around its screen. A pane takes the one that gives the largest screen. */
enum DeckShape {
    /** Everything in one column. */
    NARROW(16, 440),
    /** The OLED doubles, between the two grids of keys. */
    WIDE(16, 310),
    /** The keys are at the side, and the OLED and the timeline share a row under the screen. */
    SIDE(250, 96),
    /** The OLED is at the side too. */
    LOW(250, 52);

    /** From this width there is room for the keys and the doubled OLED in one row. */
    private static final int ROW_OF_KEYS = 980;

    private final int across;
    private final int down;

    /** What the other parts take from the pane's width and height. */
    DeckShape(int across, int down) {
        this.across = across;
        this.down = down;
    }

    /** The density is the display's physical pixels for each logical one. */
    static DeckShape best(double width, double height, double density) {
        DeckShape best = width >= ROW_OF_KEYS ? WIDE : NARROW;
        for (DeckShape other : new DeckShape[] {SIDE, LOW}) {
            if (other.scale(width, height, density) > best.scale(width, height, density)) {
                best = other;
            }
        }
        return best;
    }

    boolean hasSide() {
        return this == SIDE || this == LOW;
    }

    private double scale(double width, double height, double density) {
        double fit = Math.min((width - across) / Frame.WIDTH, (height - down) / Frame.HEIGHT) * density;
        return fit >= 1 ? Math.floor(fit) : fit;
    }
}
