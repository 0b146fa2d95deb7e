package deckline.engine.deck;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.engine.display.Font;
import deckline.engine.display.Frame;
import deckline.engine.display.Phosphor;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class DeckDisplayTest {
    @Test
    void textClipsAtBothEdgesAndNumbersTruncate() {
        List<String> rows = Carts.start(
                        "(cell-print -2 1.9 1 0 \"abcd\") (cell-print 126 2 1 0 1234) (cell-set 0 73 165 1 0)")
                .frame()
                .text();
        assertThat(rows).hasSize(75).allMatch(row -> row.length() == 128);
        assertThat(rows.get(1)).startsWith("cd ");
        assertThat(rows.get(2)).endsWith(" 12");
        assertThat(rows.get(3)).isBlank();
        assertThat(rows.get(73)).startsWith("░");
    }

    @Test
    void theFirmwaresRowsAreInvertedAndWritesThereAreCounted() {
        Deck deck = Carts.start("(cell-print 0 0 1 0 \"MINE\") (cell-set 0 74 65 1 0)");
        assertThat(deck.frame().text().get(0))
                .contains("OPERATOR", "1000", "TEST CART")
                .doesNotContain("MINE");
        assertThat(deck.frame().bits()[74 * Font.SIZE * Frame.COLUMNS + 60]).isEqualTo((byte) 0xFF);
        assertThat(deck.warnings()).singleElement().asString().contains("dropped: 2");
    }

    @Test
    void halfBlocksAreALayerOverTheCellsThatOnlyNilClears() {
        Frame frame = Carts.start("""
                (half-block-rect -5 0 8 1 0) (half-block-set 1 0 nil) (half-block-rect 127 145 1e9 1e9 t)
                (cell-clear-cart-region) (cell-print 0 1 1 0 "_")""").frame();
        assertThat(frame.text().get(1)).startsWith("_ ▀ ");
        assertThat(frame.text().get(73)).endsWith(" ▄");
        byte[] bits = frame.bits();
        assertThat(bits[11 * Frame.COLUMNS]).isEqualTo((byte) 0xFF);
        assertThat(bits[12 * Frame.COLUMNS]).isZero();
    }

    @Test
    void amberWidensAsTheDecksScreenshotsDo() {
        assertThat(Phosphor.AMBER.rgb()).isEqualTo(0xE0A020);
    }

    @Test
    void eachPresentedFrameTakesFiftyMilliseconds() {
        Deck deck = Carts.start("(defn on-key () (present) (present))");
        deck.send(Input.tap(Key.CAR));
        assertThat(deck.millis()).isEqualTo(100);
    }

    @Test
    void flashingMoreThanThreeTimesASecondIsWarnedOf() {
        List<Boolean> warned = new ArrayList<>();
        for (int flashes = 3; flashes <= 4; flashes++) {
            Deck deck = Carts.start("(dotimes (i " + flashes
                    + ") (half-block-rect 0 0 128 146 t) (present) (half-block-clear) (present))");
            warned.add(!deck.warnings().isEmpty());
        }
        assertThat(warned).containsExactly(false, true);
    }
}
